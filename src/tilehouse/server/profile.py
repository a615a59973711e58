"""Routes for the anonymous profile: getting one, moving it, exporting it and erasing it."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tilehouse.server.context import Profile, Site, ThisSite
from tilehouse.server.limits import address_of
from tilehouse.server.requests import Secret
from tilehouse.store.export import export_profile
from tilehouse.store.profiles import (
    create_link,
    create_profile,
    erase_profile,
    find_profile,
    follow_link,
)

# Browsers keep a cookie for 400 days at most, so every visit renews it.
_COOKIE_SECONDS = 400 * 24 * 3600

router = APIRouter(prefix="/profile")


@router.post("", status_code=204)
def ensure_profile(request: Request, response: Response, site: ThisSite) -> None:
    """Give this browser a profile, unless it has one."""
    token = request.cookies.get(site.cookie, "")
    if find_profile(site.engine, token) is None:
        if not site.reach.is_own(request):
            site.limits.profiles.spend(address_of(request))
        token = create_profile(site.engine, site.now())
    _set_cookie(request, response, site, token)


@router.post("/link")
def make_profile_link(site: ThisSite, profile: Profile) -> Secret:
    """What lets one more browser into this profile, once and within a day."""
    return Secret(secret=create_link(site.engine, profile, site.now()))


@router.put("", status_code=204)
def follow_profile_link(request: Request, response: Response, site: ThisSite, link: Secret) -> None:
    """Give this browser the profile that a link was made for, in place of its own."""
    site.limits.guesses.spend(address_of(request))
    _set_cookie(request, response, site, follow_link(site.engine, link.secret, site.now()))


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
    erase_profile(site.engine, profile, site.parties)
    response.delete_cookie(site.cookie)


def _set_cookie(request: Request, response: Response, site: Site, token: str) -> None:
    # A proxy may not say that it ended TLS, but the browser's own Origin does.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(site.cookie, token, _COOKIE_SECONDS, secure=secure, httponly=True)
