"""A layout as a file describes it, before anything is checked."""

from collections.abc import Iterable
from dataclasses import dataclass

from tilehouse.errors import InvalidInputError
from tilehouse.tiles.tile import Tile

Place = tuple[int, int, int]


@dataclass(frozen=True)
class Sketch:
    """`places` may be lazy and endless, and may raise. A fault there spoils this layout alone."""

    name: str
    author: str
    places: Iterable[Place]
    faces: tuple[Tile, ...] = ()


def mistake(problem: str) -> InvalidInputError:
    return InvalidInputError("bad_layout", problem)


def mistake_at(line: int, problem: str) -> InvalidInputError:
    return InvalidInputError("bad_layout", f"Line {line}: {problem}.", line=line)
