"""One thing to read or to answer. Its words belong to the page, which finds them by their keys."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Literal

from tilehouse.american.card import Line
from tilehouse.errors import InvalidInputError, TilehouseError
from tilehouse.hongkong.scoring import Charge, Faan
from tilehouse.solitaire import Board
from tilehouse.table.coach import Suggestion
from tilehouse.table.wall import WallView
from tilehouse.tiles import Tile

Tiles = tuple[Tile, ...]
Facts = Mapping[str, int | str]
# Places among the offers, in the pool, or two by two on the board.
Reply = tuple[int, ...]
Task = Literal["read", "choose", "pick", "board"]


@dataclass(frozen=True)
class Saying:
    """A sentence by its key. `english` is an engine's own wording, for a key that has no other."""

    key: str
    facts: dict[str, int | str]
    tiles: Tiles
    english: str = ""


def say(key: str, tiles: Iterable[Tile] = (), **facts: int | str) -> Saying:
    return Saying(key, facts, tuple(tiles))


def refused(error: TilehouseError) -> Saying:
    return Saying(f"refusal.{error.code}", error.facts, (), str(error))


@dataclass(frozen=True)
class TileRow:
    """`faint` counts along the row, to the tiles that are not there. `named` ones get a caption."""

    label: Saying | None
    groups: tuple[tuple[Tile | None, ...], ...]
    faint: tuple[int, ...]
    named: bool
    small: bool = False


def row(
    label: Saying | str | None,
    groups: Iterable[Iterable[Tile | None]],
    faint: Iterable[int] = (),
    *,
    named: bool = False,
) -> TileRow:
    said = say(f"row.{label}") if isinstance(label, str) else label
    return TileRow(said, tuple(map(tuple, groups)), tuple(faint), named)


@dataclass(frozen=True)
class Scene:
    """What lies on the table."""

    rows: tuple[TileRow, ...] = ()
    line: Line | None = None
    board: Board | None = None
    wall: WallView | None = None
    dice: tuple[int, ...] = ()
    faan: Faan | None = None
    charges: tuple[Charge, ...] = ()


@dataclass(frozen=True)
class Ruling:
    """A board that is neither won nor lost is `open`, and its `hint` is a pair to take next."""

    outcome: Literal["right", "wrong", "open"]
    sayings: tuple[Saying, ...] = ()
    scene: Scene | None = None
    hint: Reply = ()
    advice: tuple[Suggestion, ...] = ()  # the coach's choice, and then the player's if it differs


def ruling(right: bool, *sayings: Saying, scene: Scene | None = None) -> Ruling:
    return Ruling("right" if right else "wrong", sayings, scene)


@dataclass(frozen=True)
class Posed:
    """An exercise without its judge, so that it can leave the process that made it."""

    key: str
    task: Task
    scene: Scene
    _: KW_ONLY
    offers: tuple[TileRow, ...] = ()
    pool: Tiles = ()
    least: int = 0
    most: int = 0
    facts: Facts = field(default_factory=dict)


@dataclass(frozen=True)
class Exercise(Posed):
    judge: Callable[[Reply], Ruling]
    solution: Reply = ()

    @property
    def posed(self) -> Posed:
        return Posed(**{each.name: getattr(self, each.name) for each in fields(Posed)})

    def mark(self, reply: Reply) -> Ruling:
        places = len(self.scene.board.faces if self.scene.board else self.offers or self.pool)
        if len(set(reply)) < len(reply) or not all(0 <= at < places for at in reply):
            message = f"An answer names each of this question's {places} places once at most."
            raise InvalidInputError("bad_answer", message)
        if not self.least <= len(reply) <= self.most:
            message = f"This question takes {self.least} to {self.most} places, not {len(reply)}."
            raise InvalidInputError("bad_answer", message)
        if self.task == "board" and len(reply) % 2:
            raise InvalidInputError("bad_answer", "Tiles leave a board two at a time.")
        return self.judge(reply)


def chosen(pool: Sequence[Tile], reply: Reply) -> Tiles:
    return tuple(pool[at] for at in reply)
