"""The routes of the history page."""

import json
from dataclasses import replace
from typing import Annotated, Literal

from anyio import to_thread
from fastapi import APIRouter, Query, Response
from pydantic import Base64Bytes, BaseModel, Field, StrictInt

from tilehouse.errors import IllegalActionError, InvalidInputError
from tilehouse.games import GAMES
from tilehouse.server.context import ThisSite, own
from tilehouse.server.parties.host import ThisHost
from tilehouse.server.parties.live import Deal
from tilehouse.server.parties.opening import sit_alone
from tilehouse.server.requests import Kind, Request, Token
from tilehouse.store.history.history import FinishedGame, History
from tilehouse.store.history.names import names_in
from tilehouse.store.history.records import read_record, write_record
from tilehouse.store.history.solitaire import FinishedSolitaire, finished_solitaire
from tilehouse.store.history.statistics import TableStatistics, statistics
from tilehouse.table.levels import Level
from tilehouse.table.past import Grade, PastGame, Replay, Slip, grade_of, replay_of, slips_in

PAGE = 50
# A review comes in parts, so that a page can show its progress.
_ACTIONS_A_PART = 60

router = APIRouter(prefix="/history")

SeatAsked = Annotated[int | None, Query(ge=0, description="By default, the player's own.")]


class HistoryPage(BaseModel):
    games: list[FinishedGame | FinishedSolitaire]
    total: int


class ReviewPart(BaseModel):
    """Ask again from `next`, until it is null."""

    slips: list[Slip]
    next: int | None


class PlayOn(Request):
    """`step` counts the actions to keep. This leaves the player's present table of that game."""

    step: Annotated[StrictInt, Field(ge=0)]
    seat: Annotated[StrictInt, Field(ge=0)]
    bots: Level = "strong"


class RecordFile(Request):
    contents: Base64Bytes


class ImportedGame(BaseModel):
    id: str


Mine = Annotated[History, own(History)]


@router.get("")
def list_history(
    mine: Mine,
    game: Kind | Literal["solitaire"] | None = None,
    skip: Annotated[int, Query(ge=0)] = 0,
) -> HistoryPage:
    """Newest first."""
    every: list[FinishedGame | FinishedSolitaire] = [*mine.finished()]
    every += finished_solitaire(mine.engine, mine.profile)
    kept = [each for each in every if game in (None, each.game)]
    kept.sort(key=lambda each: (each.ended_at, each.id), reverse=True)
    page = kept[skip:][:PAGE]
    names = names_in(mine.engine, [each.id for each in page])
    named = [replace(it, names=names[it.id]) if isinstance(it, FinishedGame) else it for it in page]
    return HistoryPage(games=named, total=len(kept))


@router.get("/statistics")
def table_statistics(mine: Mine) -> list[TableStatistics]:
    return statistics(mine.finished(), GAMES)


@router.post("/records")
async def import_record(site: ThisSite, mine: Mine, file: RecordFile) -> ImportedGame:
    def add() -> str:
        return mine.add(site.bots.run(read_record, file.contents))

    return ImportedGame(id=await site.think(mine.profile, add, site.bots))


@router.get("/games/{game}")
def replay_game(mine: Mine, game: Token, seat: SeatAsked = None) -> Replay:
    past = mine.load(game)
    names = names_in(mine.engine, [game])[game] if past.origin == "friends" else None
    return replace(replay_of(past, _seat(past, seat)), names=names)


@router.delete("/games/{game}", status_code=204)
def remove_imported_game(mine: Mine, game: Token) -> None:
    mine.remove_imported(game)


@router.get("/games/{game}/record", response_class=Response)
def export_record(mine: Mine, game: Token) -> Response:
    past = mine.load(game)
    name = f"tilehouse-{past.game.kind}-{past.ended_at:%Y-%m-%d-%H%M}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(json.dumps(write_record(past)), media_type="application/json", headers=headers)


@router.get("/games/{game}/review")
async def review_game(
    site: ThisSite,
    mine: Mine,
    game: Token,
    seat: SeatAsked = None,
    start: Annotated[int, Query(ge=0)] = 0,
) -> ReviewPart:
    def review() -> ReviewPart:
        past, end = mine.load(game), start + _ACTIONS_A_PART
        judged = _seat(past, seat)
        state, actions = past.state_at(start), past.actions[start:end]
        slips = site.workshop.run(slips_in, past.game, state, actions, start, judged)
        return ReviewPart(slips=slips, next=end if end < len(past.actions) else None)

    return await site.think(mine.profile, review, site.workshop)


@router.get("/games/{game}/grade")
async def grade_game(site: ThisSite, mine: Mine, game: Token) -> Grade:
    def grade() -> Grade:
        past = mine.load(game)
        return site.workshop.run(grade_of, past.game, past.state_at(0), past.actions, past.seat)

    return await site.think(mine.profile, grade, site.workshop)


@router.post("/games/{game}/play-on", status_code=204)
async def play_on(host: ThisHost, mine: Mine, game: Token, asked: PlayOn) -> None:
    past = await to_thread.run_sync(mine.load, game)
    if asked.step >= len(past.actions):
        raise IllegalActionError("nothing_to_play", "The game was over by then.")
    seats = tuple(None if it == _seat(past, asked.seat) else asked.bots for it in past.seats)
    deal, played = Deal(past.opening, seats, "played_on"), past.actions[: asked.step]
    await sit_alone(host, mine.profile, past.game.kind, lambda: deal, lambda _: True, played=played)


def _seat(past: PastGame, asked: int | None) -> int:
    if asked is not None and asked not in past.seats:
        raise InvalidInputError("no_such_seat", f"This table has {len(past.seats)} seats.")
    return past.seat if asked is None else asked
