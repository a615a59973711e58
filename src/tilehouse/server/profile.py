"""Routes for the anonymous profile: getting one, exporting it and erasing it."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tilehouse.server.context import Profile, ThisSite
from tilehouse.store.export import export_profile
from tilehouse.store.profiles import create_profile, erase_profile, find_profile

# Browsers keep a cookie for 400 days at most, so every visit renews it.
_COOKIE_SECONDS = 400 * 24 * 3600

router = APIRouter(prefix="/profile")


@router.post("", status_code=204)
def ensure_profile(request: Request, response: Response, site: ThisSite) -> None:
    """Give this browser a profile, unless it has one."""
    token = request.cookies.get(site.cookie, "")
    if find_profile(site.engine, token) is None:
        token = create_profile(site.engine, site.now())
    secure = request.url.scheme == "https"
    response.set_cookie(site.cookie, token, _COOKIE_SECONDS, secure=secure, httponly=True)


@router.get("/export")
def export(site: ThisSite, profile: Profile) -> JSONResponse:
    """Download everything that is kept about this profile."""
    now = site.now()
    name = f"tilehouse-{now.date()}.json"
    return JSONResponse(
        export_profile(site.engine, profile, now),
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@router.delete("", status_code=204)
def erase(response: Response, site: ThisSite, profile: Profile) -> None:
    """Erase this profile and all its games, for good."""
    erase_profile(site.engine, profile)
    response.delete_cookie(site.cookie)
