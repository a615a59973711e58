"""What a page is sent. Plans stay on the server until help is asked for."""

from datetime import date, datetime
from typing import Self

from pydantic import BaseModel

from tilehouse.server.solitaire.requests import Mode
from tilehouse.solitaire.advice import LastWin
from tilehouse.solitaire.board import GROUPS, Board, Pair, shape_of
from tilehouse.solitaire.codes import sketch_in
from tilehouse.solitaire.events import Dealt
from tilehouse.solitaire.formats.sketch import Sketch
from tilehouse.solitaire.game import Game, Help, Status
from tilehouse.solitaire.grading import Difficulty
from tilehouse.solitaire.layout import Layout
from tilehouse.solitaire.layouts import LAYOUT_IDS, get_layout
from tilehouse.solitaire.portraits import Portrait
from tilehouse.solitaire.verdict import Verdict
from tilehouse.store.solitaire.games import SavedGame
from tilehouse.store.solitaire.results import DayResult, LayoutResults
from tilehouse.tiles.tile import Tile

Positions = tuple[tuple[int, int, int], ...]


class LayoutView(BaseModel):
    """Results are kept under `id`. Requests and links name the layout by `ref`."""

    id: str
    ref: str
    name: str
    author: str
    positions: Positions
    faces: tuple[Tile, ...]

    @classmethod
    def builtin(cls, layout: Layout) -> Self:
        return cls._of(layout.id, layout.id, layout, layout.positions)

    @classmethod
    def portrayed(cls, portrait: Portrait) -> Self:
        sketch = sketch_in(portrait.code)
        return cls._of(portrait.id, portrait.code, sketch, tuple(sketch.places))

    @classmethod
    def dealt(cls, dealt: Dealt) -> Self:
        faces = get_layout(dealt.layout).faces if dealt.layout in LAYOUT_IDS else ()
        about = sketch_in(dealt.code) if dealt.code else Sketch(dealt.name, "", (), faces)
        return cls._of(dealt.layout, dealt.code or dealt.layout, about, dealt.positions)

    @classmethod
    def _of(cls, id: str, ref: str, about: Layout | Sketch, positions: Positions) -> Self:
        name, author, faces = about.name, about.author, about.faces
        return cls(id=id, ref=ref, name=name, author=author, positions=positions, faces=faces)


class DealView(BaseModel):
    layout: LayoutView
    mode: Mode
    difficulty: Difficulty
    seed: str
    dealer: int
    daily: date | None

    @classmethod
    def of(cls, game: Game) -> Self:
        dealt = game.dealt
        return cls(
            layout=LayoutView.dealt(dealt),
            mode="shuffled" if dealt.shuffled else "winnable",
            difficulty=dealt.difficulty,
            seed=dealt.seed,
            dealer=dealt.dealer,
            daily=dealt.daily,
        )


class BlockersView(BaseModel):
    """The tiles that can cover one tile, or close one of its sides."""

    above: tuple[int, ...]
    left: tuple[int, ...]
    right: tuple[int, ...]

    @classmethod
    def of_each_tile(cls, board: Board) -> list[Self]:
        shape = shape_of(board)
        sides = zip(shape.above, shape.left, shape.right, strict=True)
        return [cls(above=above, left=left, right=right) for above, left, right in sides]


class MatchedStep(BaseModel):
    pair: Pair


class LaidStep(BaseModel):
    """The deal or a reshuffle."""

    faces: tuple[Tile, ...]


class StateView(BaseModel):
    """The board is `steps` applied up to and including `at`. Later steps can be redone."""

    sequence: int
    turn: int
    status: Status
    steps: list[MatchedStep | LaidStep]
    at: int
    moved: bool
    elapsed_ms: int
    help: Help
    aided: bool

    @classmethod
    def of(cls, saved: SavedGame) -> Self:
        game = saved.game
        return cls(
            sequence=saved.sequence,
            turn=game.turn,
            status=game.status,
            steps=[
                MatchedStep(pair=step.pair) if step.pair else LaidStep(faces=step.board.faces)
                for step in game.steps
            ],
            at=game.at,
            moved=game.moved,
            elapsed_ms=game.elapsed_ms,
            help=game.help,
            aided=game.help.any,
        )


class GameView(BaseModel):
    """Two faces match when their `groups` are equal."""

    id: str
    deal: DealView
    blockers: list[BlockersView]
    groups: dict[str, int]
    state: StateView

    @classmethod
    def of(cls, saved: SavedGame) -> Self:
        return cls(
            id=saved.id,
            deal=DealView.of(saved.game),
            blockers=BlockersView.of_each_tile(saved.game.board),
            groups={tile.value: group for tile, group in GROUPS.items()},
            state=StateView.of(saved),
        )


class HelpView(BaseModel):
    """`verdict` is on the board as it stood, or on the deal if no `last_win` could be found."""

    state: StateView
    verdict: Verdict
    pair: Pair | None
    last_win: LastWin | None


class UnfinishedView(BaseModel):
    deal: DealView
    remaining: list[int]
    elapsed_ms: int


class DailyView(BaseModel):
    """`rotation` holds each weekday's layout, from Monday."""

    today: date
    next_at: datetime
    next_in_ms: int
    rotation: list[str]
    days: list[DayResult]
    streak: int
    longest_streak: int


class OverviewView(BaseModel):
    unfinished: UnfinishedView | None
    daily: DailyView
    results: list[LayoutResults]
