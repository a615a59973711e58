"""Looking back on a finished game, step by step, with every hand open."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from typing import Any

from tilehouse.table.amounts import Amount
from tilehouse.table.coach import Coach, Suggestion
from tilehouse.table.hosted import GameSummary, Hosted, TableState, Tiles
from tilehouse.table.moves import Decline, Thrown
from tilehouse.table.wall import WallView


@dataclass(frozen=True)
class PastGame:
    game: Hosted[Any]
    seat: int  # its player's
    ended_at: datetime
    opening: Any
    actions: Sequence[Sequence[Any]]  # the events of each
    origin: str | None = None  # unless it was dealt at its player's own table
    stored: tuple[int, Any, Any] | None = None  # its format, opening and actions, as first written

    def states(self) -> Iterator[Any]:
        """Before each action, and then the last."""
        engine = self.game.engine
        return accumulate(self.actions, engine.apply, initial=engine.begin(self.opening))

    def state_at(self, step: int) -> Any:
        events = (event for each in self.actions[:step] for event in each)
        return self.game.engine.replay(self.opening, events)

    @property
    def seats(self) -> range:
        return range(len(self.state_at(0).racks))


@dataclass(frozen=True)
class OpenTable:
    racks: tuple[Tiles, ...]
    shown: tuple[tuple[Tiles, ...], ...]  # each seat's exposures, or melds and bonus tiles
    discards: tuple[Thrown, ...]
    live_discard: Thrown | None
    wall: WallView
    turn: int | None
    scores: tuple[Amount, ...]


@dataclass(frozen=True)
class ReplayFrame:
    step: int  # how many actions came before it
    table: OpenTable
    told: tuple[Any, ...]  # the game's own happenings, as the seat saw them
    last: Thrown | None  # the latest discard, or in the end the winning tile and whose it was


@dataclass(frozen=True)
class Replay:
    game: str
    imported: bool
    own_seat: int
    seat: int
    east: int
    dice: tuple[int, ...]
    steps: int
    summary: GameSummary
    lines: tuple[str, ...]  # the names of a card's lines
    frames: tuple[ReplayFrame, ...]
    names: dict[int, str] | None = None  # by seat, if it was played among friends


@dataclass(frozen=True)
class Slip:
    """A decision that the coach would have made otherwise. `step` counts the actions before it."""

    step: int
    chosen: Suggestion
    better: Suggestion


@dataclass(frozen=True)
class Grade:
    """Of a seat's `decisions`, the `sound` ones were the coach's or nearly as good."""

    decisions: int
    sound: int


def laid_open(game: Hosted[Any], state: TableState) -> OpenTable:
    return OpenTable(
        racks=state.racks,
        shown=tuple(tuple(filter(None, groups)) for groups in game.shown(state)),
        discards=state.discards,
        live_discard=Thrown(state.window.seat, state.window.tile) if state.window else None,
        wall=state.wall.view,
        turn=game.turn(state),
        scores=state.scores,
    )


def has_every_tile(game: Hosted[Any], state: TableState) -> bool:
    table = laid_open(game, state)
    thrown = [each.tile for each in (*table.discards, table.live_discard) if each]
    groups = [state.wall.left, *table.racks, *(group for seat in table.shown for group in seat)]
    held = (tile for group in groups for tile in group)
    return Counter([*thrown, *held]) == Counter(game.box(state))


def replay_of(past: PastGame, seat: int) -> Replay:
    """A frame for the deal, and for each action that showed the seat something."""
    game, frames, known, last = past.game, list[ReplayFrame](), 0, None
    states = [*past.states()]
    summary = game.summary(states[-1])
    for step, state in enumerate(states):
        table, before = laid_open(game, state), states[max(0, step - 1)]
        if step and state is states[-1] and summary.winner is not None:
            drawn = None if before.window else game.self_drawn(before, state)
            last = Thrown(summary.winner, drawn) if drawn else laid_open(game, before).live_discard
        elif table.live_discard or len(state.discards) > len(before.discards):
            last = table.live_discard or table.discards[-1]
        if not step or len(state.seen[seat]) > known:
            frames.append(ReplayFrame(step, table, state.seen[seat][known:], last))
        known = len(state.seen[seat])
    return Replay(
        game=game.kind,
        imported=past.origin == "imported",
        own_seat=past.seat,
        seat=seat,
        east=past.opening.east,
        dice=past.opening.dice,
        steps=len(past.actions),
        summary=summary,
        lines=game.lines(states[-1]),
        frames=tuple(frames),
    )


def slips_in(
    game: Hosted[Any], state: object, actions: Sequence[Sequence[object]], first: int, seat: int
) -> list[Slip]:
    """Judge the seat's share of these actions, each on what it could see at the time."""
    return [
        Slip(step, chosen, coach.suggest(coach.yardstick(action)))
        for step, coach, action in _decisions(game, state, actions, first, seat)
        if (chosen := coach.slip(action))
    ]


def grade_of(
    game: Hosted[Any], state: object, actions: Sequence[Sequence[object]], seat: int
) -> Grade:
    """Letting a discard go by is left out, since that is so seldom a real choice."""
    judged = _decisions(game, state, actions, 0, seat)
    close = [coach.is_close(it) for _, coach, it in judged if not isinstance(it, Decline)]
    return Grade(len(close), sum(close))


def _decisions(
    game: Hosted[Any], state: object, actions: Sequence[Sequence[object]], first: int, seat: int
) -> Iterator[tuple[int, Coach[Any], object]]:
    for step, events in enumerate(actions, first):
        chooser, action = game.choice_in(events) or (None, None)
        if chooser == seat and len(game.engine.actions(state, seat)) > 1:
            yield step, game.coach(state, seat), action
        state = game.engine.apply(state, events)
