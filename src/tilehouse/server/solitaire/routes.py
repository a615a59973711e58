"""Solitaire's routes."""

from anyio import to_thread
from fastapi import APIRouter

from tilehouse.server.context import QUEUED, Profile, ThisSite
from tilehouse.server.solitaire import playing
from tilehouse.server.solitaire.helping import give_help
from tilehouse.server.solitaire.layouts import routes as layout_routes
from tilehouse.server.solitaire.overview import overview_of
from tilehouse.server.solitaire.requests import ActionRequest, HelpRequest, OpenGame
from tilehouse.server.solitaire.views import GameView, HelpView, LayoutView, OverviewView, StateView
from tilehouse.solitaire.layouts import builtin_layouts

router = APIRouter(prefix="/solitaire")
router.include_router(layout_routes.router)


@router.get("/layouts")
def layouts() -> list[LayoutView]:
    return [LayoutView.builtin(layout) for layout in builtin_layouts()]


@router.get("/overview")
def overview(site: ThisSite, profile: Profile) -> OverviewView:
    return overview_of(site, profile)


@router.post("/games")
async def open_game(site: ThisSite, profile: Profile, request: OpenGame) -> GameView:
    def work() -> GameView:
        return GameView.of(playing.open_game(site, profile, request))

    if not playing.is_slow(request):
        return await to_thread.run_sync(work)
    with site.limits.thinking.place_for(profile):
        return await site.workshop.aside(work)


@router.get("/games/{game}")
def load_game(site: ThisSite, profile: Profile, game: str) -> GameView:
    return GameView.of(site.solitaire.load(profile, game))


@router.post("/games/{game}/actions")
def act(site: ThisSite, profile: Profile, game: str, request: ActionRequest) -> StateView:
    return StateView.of(playing.act(site, profile, game, request))


@router.post("/games/{game}/help", dependencies=QUEUED)
async def ask_for_help(
    site: ThisSite, profile: Profile, game: str, request: HelpRequest
) -> HelpView:
    return await to_thread.run_sync(give_help, site, profile, game, request, limiter=site.thinking)
