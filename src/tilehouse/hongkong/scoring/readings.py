"""The ways in which concealed tiles make a complete hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from tilehouse.hongkong.faces import FACES, ORPHANS, SUITS
from tilehouse.hongkong.melds import CHOW_PARTNERS, starts_chow
from tilehouse.hongkong.rules import Rules
from tilehouse.tiles import Tile

Faces = tuple[int, ...]

_ORPHAN_TILES = frozenset(FACES[face] for face in ORPHANS)


class Reading(NamedTuple):
    """Each meld or pair is named by its lowest face."""

    chows: Faces = ()
    pungs: Faces = ()
    pairs: Faces = ()
    form: Literal["melds", "seven_pairs", "thirteen_orphans"] = "melds"


def may_be_complete(tiles: Sequence[Tile]) -> bool:
    """A quick test that nearly every hand fails, by holding a single tile that no chow can use."""
    held = set(tiles)
    for tile in reversed(tiles):  # honours come last, and are the likeliest
        for _, one, other in CHOW_PARTNERS[tile]:
            if one in held and other in held:
                break
        else:
            if tiles.count(tile) == 1:
                return held <= _ORPHAN_TILES
    return True


def readings(held: Sequence[int], rules: Rules) -> list[Reading]:
    """For counts of 2, 5, 8, 11 or 14 tiles. An incomplete hand has none."""
    held, found = tuple(held), []
    if sum(sum(held[suit]) % 3 > 0 for suit in SUITS) == 1:
        for parts in product(*(_suit_readings(held[suit], suit.start) for suit in SUITS)):
            chows, pungs, pairs = (sum(each, ()) for each in zip(*parts, strict=True))
            found.append(Reading(chows, pungs, pairs))
    if held.count(2) == 7 and rules.plays("seven_pairs"):
        pairs = tuple(face for face, copies in enumerate(held) if copies)
        found.append(Reading(pairs=pairs, form="seven_pairs"))
    orphans = held.count(1) == 12 and sum(held[face] for face in ORPHANS) == 14
    if orphans and rules.plays("thirteen_orphans"):
        found.append(Reading(pairs=(held.index(2),), form="thirteen_orphans"))
    return found


@lru_cache(maxsize=20_000)
def _suit_readings(held: Faces, first: int) -> tuple[tuple[Faces, Faces, Faces], ...]:
    size = sum(held) % 3
    return () if size == 1 else tuple(sorted({*_split(list(held), first, size == 2)}))


def _split(held: list[int], first: int, with_pair: bool) -> Iterator[tuple[Faces, Faces, Faces]]:
    rank = next((rank for rank, copies in enumerate(held) if copies), None)
    if rank is None:
        yield (), (), ()
        return
    face = first + rank

    def rest(*taken: int, with_pair: bool) -> Iterator[tuple[Faces, Faces, Faces]]:
        left = [copies - taken.count(at) for at, copies in enumerate(held)]
        return _split(left, first, with_pair) if min(left) >= 0 else iter(())

    for chows, pungs, pairs in rest(rank, rank, rank, with_pair=with_pair):
        yield chows, (face, *pungs), pairs
    if starts_chow(face):
        for chows, pungs, pairs in rest(rank, rank + 1, rank + 2, with_pair=with_pair):
            yield (face, *chows), pungs, pairs
    if with_pair:
        for chows, pungs, _ in rest(rank, rank, with_pair=False):
            yield chows, pungs, (face,)
