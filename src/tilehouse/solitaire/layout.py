"""A named arrangement of positions."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tilehouse.errors import InvalidInputError
from tilehouse.solitaire.shape import Position, Shape, checked_positions
from tilehouse.tiles.sets import PLAIN_FACES
from tilehouse.tiles.tile import Tile

MAX_NAME = 200

# What would break a line of a file, drive a terminal, or fail to encode.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff]+")


@dataclass(frozen=True, init=False)
class Layout:
    """Positions to deal onto. `faces`, if given, are dealt in fours in place of the full set.

    Positions are moved to the origin and sorted, so the same arrangement always gives the same
    deals, however it was written down.
    """

    id: str
    name: str
    author: str
    faces: tuple[Tile, ...] = field(repr=False)
    _shape: Shape = field(repr=False)

    def __init__(
        self,
        id: str,
        name: str,
        positions: Iterable[Sequence[int]],
        faces: Iterable[Tile] = (),
        author: str = "",
    ) -> None:
        given = checked_positions(positions)
        if not given:
            raise InvalidInputError("empty_layout", "A layout needs at least two tiles.")
        chosen = set(faces)
        if not chosen <= set(PLAIN_FACES):
            raise InvalidInputError(
                "bad_layout_faces", "A layout's own faces must be suit tiles, winds or dragons."
            )
        left, top = min(at.x for at in given), min(at.y for at in given)
        shape = Shape(sorted((x - left, y - top, level) for x, y, level in given))
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "name", one_line(name) or one_line(id))
        object.__setattr__(self, "author", one_line(author))
        object.__setattr__(self, "faces", tuple(face for face in PLAIN_FACES if face in chosen))
        object.__setattr__(self, "_shape", shape)

    @property
    def positions(self) -> tuple[Position, ...]:
        return self._shape.positions


def layout_shape(layout: Layout) -> Shape:
    """The layout's blockers, for the rest of Tilehouse."""
    return layout._shape


def size_of(layout: Layout) -> tuple[float, float, int]:
    """Tiles wide, tiles tall and levels."""
    x, y, level = map(max, zip(*layout.positions, strict=True))
    return x / 2 + 1, y / 2 + 1, level + 1


def one_line(text: str) -> str:
    """A name or a credit as plain text, cut short if it is long."""
    return _NOT_TEXT.sub(" ", text).strip()[:MAX_NAME].rstrip()
