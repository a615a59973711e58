"""Guided first games. Each has a table beside the player's usual one, played by the same routes."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter

from tilehouse.errors import IllegalActionError
from tilehouse.learn.catalogue import TableGame
from tilehouse.learn.first_games import american_first_game, hongkong_first_game
from tilehouse.server.american.views import AmericanTable
from tilehouse.server.context import Profile, Site, ThisSite
from tilehouse.server.hongkong.views import HongKongTable
from tilehouse.server.learn.requests import Progress
from tilehouse.server.requests import Request, Token
from tilehouse.server.tables import fresh_chance
from tilehouse.store.conflicts import until_saved, writing
from tilehouse.store.history.history import mark_borrowed
from tilehouse.store.tables import Table
from tilehouse.tiles.stream import Stream

router = APIRouter(prefix="/first-games")

_SEATS = (None, "beginner", "beginner", "beginner")


class OpenFirstGame(Request):
    """The first game is returned as it stands, unless `leaving` names its table."""

    leaving: Token | None = None


def first_game_slot(game: TableGame) -> str:
    return f"first-{game}"


@router.post("/american")
def open_first_american_game(
    site: ThisSite, profile: Profile, request: OpenFirstGame
) -> AmericanTable:
    return AmericanTable.of(_sit(site, profile, "american", american_first_game, request.leaving))


@router.post("/hongkong")
def open_first_hongkong_game(
    site: ThisSite, profile: Profile, request: OpenFirstGame
) -> HongKongTable:
    return HongKongTable.of(_sit(site, profile, "hongkong", hongkong_first_game, request.leaving))


@router.put("/{game}/finished", status_code=204)
def finish_first_game(
    site: ThisSite, profile: Profile, progress: Progress, game: TableGame
) -> None:
    """Save as progress that the first game has been played to its end."""
    table = site.tables_of(game).current(profile, first_game_slot(game))
    if table is None or (table.number == 1 and table.state.ending is None):
        raise IllegalActionError("game_not_over", "This game is not over yet.")
    progress.reach(f"game/{game}", 1, site.now())


def _sit(
    site: Site, profile: str, game: TableGame, deal: Callable[[Stream], object], leaving: str | None
) -> Table[Any]:
    tables, slot = site.tables_of(game), first_game_slot(game)

    def attempt() -> Table[Any]:
        current = tables.current(profile, slot)
        if current and current.id != leaving:
            return current
        opening = deal(fresh_chance())
        with writing(site.engine) as connection:
            table = tables.open(profile, _SEATS, opening, site.now(), current, connection, slot)
            # Its rack was chosen, so it must not flatter the statistics.
            mark_borrowed(connection, table.saved.id, "guided", table.owner_seat)
        return table

    site.bots.start()
    return until_saved(attempt)
