"""What one seat may know. Every field is named here on purpose; nothing is copied and blanked."""

from dataclasses import dataclass

from tilehouse.american.engine import events
from tilehouse.american.engine.actions import Action
from tilehouse.american.engine.happenings import Happening, SeenDraw
from tilehouse.american.engine.play import listed_actions
from tilehouse.american.engine.state import SPECTATOR, Phase, State, Thrown, sorted_rack
from tilehouse.american.matching import Exposure
from tilehouse.american.options import LastWall
from tilehouse.table.dice import Roll
from tilehouse.table.seats import Direction
from tilehouse.table.wall import WallView
from tilehouse.tiles import Tile


# A view is made anew for each reader, and a frozen class takes several times as long to fill.
@dataclass(slots=True)
class Player:
    rack_size: int  # tiles set out for a pass count until it is complete
    exposures: tuple[Exposure, ...]
    dead: bool
    score: int


@dataclass(frozen=True)
class Passing:
    """Where the Charleston stands. The vote and the courtesy pass belong to it too."""

    charleston: int  # 1 or 2; 2 during the vote, and 0 for the courtesy pass
    number: int  # 1 to 3 within that Charleston; 0 for the courtesy pass
    direction: Direction
    size: int  # a pass is this many tiles, none a joker or a blank, or fewer where it may be blind
    blind_allowed: bool
    answered: tuple[int, ...]
    given: tuple[Tile, ...]
    offered: int | None  # my own offer for the courtesy pass


@dataclass(frozen=True)
class Result:
    ending: events.Won | events.EndedUnpaid
    penalties: tuple[events.Challenged, ...]
    payments: tuple[int, ...]  # each seat's gain or loss, penalties included
    racks: tuple[tuple[Tile, ...], ...]
    tile: Tile | None = None  # that won, unless the hand was complete before play began


@dataclass(slots=True)
class View:
    seat: int | None
    options: events.Options
    east: int
    east_rolls: tuple[Roll, ...]
    dice: tuple[int, ...]
    wall: WallView
    phase: Phase
    passing: Passing | None
    rack: tuple[Tile, ...]  # sorted; with the drawn tile, and without those set out for a pass
    received: tuple[Tile, ...]  # in the latest pass, until the first discard
    drawn: Tile | None  # after an exchange or a swap, the tile taken
    players: tuple[Player, ...]
    discards: tuple[Thrown, ...]  # without the live one, and those that were called
    live_discard: Thrown | None
    turn: int | None  # while a discard is live, still its thrower
    amendable: int | None  # among the exposures of the seat whose turn it is
    prompt: int | None
    actions: tuple[Action, ...]  # without passes of tiles, which `passing` describes
    happenings: tuple[Happening, ...]
    result: Result | None
    last_wall: LastWall  # "plain" until a hot or a cold one is being drawn
    kitty: int


def view(state: State, seat: int | None) -> View:
    """The game from a seat, or with `None` as a spectator sees it."""
    playing = state.phase in ("turn", "claim")
    before_play = state.source in ("deal", "charleston") and not state.window and not state.ending
    rack: tuple[Tile, ...] = ()
    received: tuple[Tile, ...] = ()
    prompt = None
    if seat is not None:
        rack = state.racks[seat]
        if given := state.charleston.given[seat]:
            rack = sorted_rack(rack, give=given)
        received = state.charleston.received[seat] if before_play else ()
        prompt = state.prompts.id_for(seat) if seat in state.prompts.waiting else None
    return View(
        seat=seat,
        options=state.opened.options,
        east=state.opened.east,
        east_rolls=state.opened.east_rolls,
        dice=state.opened.dice,
        wall=state.wall.view,
        phase=state.phase,
        passing=None if playing or state.ending else _passing(state, seat),
        rack=rack,
        received=received,
        drawn=state.drawn if seat == state.turn else None,
        players=tuple(
            Player(len(state.racks[each]), state.exposures[each], each in state.dead, score)
            for each, score in enumerate(state.scores)
        ),
        discards=state.discards,
        live_discard=Thrown(state.window.seat, state.window.tile) if state.window else None,
        turn=state.turn if playing else None,
        amendable=None if state.called_from is None else len(state.exposures[state.turn]) - 1,
        prompt=prompt,
        actions=() if seat is None else tuple(listed_actions(state, seat)),
        happenings=state.seen[SPECTATOR if seat is None else seat],
        result=_result(state, state.ending) if state.ending else None,
        last_wall=state.last_wall,
        kitty=state.kitty,
    )


def _passing(state: State, seat: int | None) -> Passing:
    now, courtesy = state.charleston, state.phase in ("courtesy_offer", "courtesy_pass")
    return Passing(
        charleston=0 if courtesy else now.passes // 3 + 1,
        number=0 if courtesy else now.passes % 3 + 1,
        direction=state.direction,
        size=max(now.sizes) if seat is None else now.sizes[seat],
        blind_allowed=state.blind_allowed,
        answered=tuple(each for each in state.seats if each not in state.prompts.waiting),
        given=() if seat is None else now.given[seat],
        offered=None if seat is None else now.offers[seat],
    )


def _result(state: State, ending: events.Won | events.EndedUnpaid) -> Result:
    seen = state.seen[SPECTATOR]
    penalties = tuple(each for each in seen if isinstance(each, events.Challenged) and each.penalty)
    tile = _winning_tile(state, ending) if isinstance(ending, events.Won) else None
    return Result(ending, penalties, state.payments, state.racks, tile)


def _winning_tile(state: State, won: events.Won) -> Tile | None:
    if won.source == "exchange":
        return Tile.JOKER
    moves = (events.Discarded,) if won.source == "discard" else (SeenDraw, events.Swapped)
    return next((it.tile for it in reversed(state.seen[won.seat]) if isinstance(it, moves)), None)
