"""A named arrangement of positions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tilehouse.errors import InvalidInputError
from tilehouse.solitaire.shape import Position, Shape, checked_positions
from tilehouse.tiles.sets import PLAIN_FACES
from tilehouse.tiles.tile import Tile


@dataclass(frozen=True, init=False)
class Layout:
    """Positions to deal onto. `faces`, if given, are dealt in fours in place of the full set.

    Positions are moved to the origin and sorted, so the same arrangement always gives the same
    deals, however it was written down.
    """

    id: str
    name: str
    faces: tuple[Tile, ...] = field(repr=False)
    _shape: Shape = field(repr=False)

    def __init__(
        self, id: str, name: str, positions: Iterable[Sequence[int]], faces: Iterable[Tile] = ()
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
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "faces", tuple(face for face in PLAIN_FACES if face in chosen))
        object.__setattr__(self, "_shape", shape)

    @property
    def positions(self) -> tuple[Position, ...]:
        return self._shape.positions


def layout_shape(layout: Layout) -> Shape:
    """The layout's blockers, for the rest of Tilehouse."""
    return layout._shape
