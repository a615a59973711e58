"""A game as it stands, built up from its events."""

from dataclasses import astuple, dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Literal, assert_never

from tilehouse.solitaire import events
from tilehouse.solitaire.board import Board, Pair, present_on, shape_of, with_present
from tilehouse.solitaire.codes import code_of
from tilehouse.solitaire.dealing import DEALER_VERSION, Deal
from tilehouse.solitaire.layouts import LAYOUT_IDS
from tilehouse.solitaire.plans import Plan
from tilehouse.solitaire.shape import Shape, as_mask

Status = Literal["playing", "won", "left"]

_PLANS_KEPT = 4
_shared_shape = lru_cache(maxsize=64)(Shape)


@dataclass(frozen=True)
class Help:
    """Help taken. Nothing ever lowers these."""

    hints: int = 0
    reshuffles: int = 0
    rewinds: int = 0
    solutions: int = 0
    checks: int = 0  # moves checked for the notice that one has lost the game

    @property
    def any(self) -> bool:
        return any(astuple(self))


@dataclass(frozen=True)
class Step:
    """A board, and how it came about: by a `pair`, or by laying out faces with this `plan`."""

    board: Board
    pair: Pair | None = None
    plan: Plan | None = None


@dataclass(frozen=True)
class Game:
    dealt: events.Dealt
    steps: tuple[Step, ...]  # the deal, then each move; those past `at` are undone
    at: int = 0
    turn: int = 0  # counts changes to the board, so that an action can name the one it answers
    elapsed_ms: int = 0
    help: Help = Help()
    plans: tuple[Plan, ...] = ()  # the solver's latest wins, newest first
    moved: bool = False
    status: Status = "playing"

    @property
    def board(self) -> Board:
        return self.steps[self.at].board

    @property
    def laid_at(self) -> int:
        """The step at which the present faces were laid out: the deal or the last reshuffle."""
        return max(index for index in range(self.at + 1) if self.steps[index].pair is None)

    @property
    def is_completed(self) -> bool:
        return self.status == "won" or (self.status == "left" and self.moved)


def dealt_from(deal: Deal, daily: date | None = None) -> events.Dealt:
    return events.Dealt(
        layout=deal.layout.id,
        name=deal.layout.name,
        shuffled=deal.shuffled,
        seed=deal.seed,
        dealer=DEALER_VERSION,
        daily=daily,
        positions=tuple((x, y, level) for x, y, level in deal.board.positions),
        faces=deal.board.faces,
        plan=deal.solution,
        difficulty=deal.difficulty,
        code="" if deal.layout.id in LAYOUT_IDS else code_of(deal.layout),
    )


def begin(dealt: events.Dealt) -> Game:
    board = Board(_shared_shape(dealt.positions), dealt.faces)
    return Game(dealt, (Step(board, plan=dealt.plan),))


def evolve(game: Game, event: events.Event) -> Game:
    """Apply a fact, asking no rule."""
    match event:
        case events.Matched(pair):
            left = present_on(game.board) & ~as_mask(pair)
            return _moved(game, Step(with_present(game.board, left), pair=pair))
        case events.Reshuffled(faces, plan):
            board = with_present(Board(shape_of(game.board), faces), present_on(game.board))
            return _moved(game, Step(board, plan=plan))
        case events.Undone(steps):
            return replace(game, at=game.at - steps, turn=game.turn + 1)
        case events.Redone():
            return replace(game, at=game.at + 1, turn=game.turn + 1)
        case events.Restarted():
            return replace(game, steps=game.steps[:1], at=0, turn=game.turn + 1, elapsed_ms=0)
        case events.Helped(kind):
            return replace(game, help=replace(game.help, **{kind: getattr(game.help, kind) + 1}))
        case events.Planned(plan):
            return replace(game, plans=(plan, *game.plans)[:_PLANS_KEPT])
        case events.Timed(elapsed_ms):
            return replace(game, elapsed_ms=elapsed_ms)
        case events.Won():
            return replace(game, status="won")
        case events.Left():
            return replace(game, status="left")
        case _:
            assert_never(event)


def _moved(game: Game, step: Step) -> Game:
    steps = (*game.steps[: game.at + 1], step)
    return replace(game, steps=steps, at=game.at + 1, turn=game.turn + 1, moved=True)
