"""A search through positions, for boards with few faces and few free tiles.

Those are lost for want of partners, and the learning search cannot count: it would refute every
pairing in turn, although they all lead to the same few positions.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

import numpy as np

from tilehouse.solitaire.board import Pair
from tilehouse.solitaire.shape import Position, as_mask, tiles_in
from tilehouse.solitaire.solver.puzzle import ABOVE, LEFT, RIGHT, Puzzle, moves_of
from tilehouse.solitaire.verdict import Answer, Verdict

MAX_TILES = 100
MAX_POSITIONS = 200_000
WORK_PER_POSITION, WORK_PER_TILE = 2_000, 100


def exhaustive_search(puzzle: Puzzle, positions: Sequence[Position]) -> Iterator[int | Answer]:
    """Yields the work of each position, then the answer, or just ends if the board is too big."""
    present = (1 << len(puzzle.load)) - 1
    piles = _piles(puzzle, positions)
    if _lacks_partners(piles, present):
        yield Answer(Verdict.UNSOLVABLE)
        return
    if len(puzzle.load) > MAX_TILES:
        return

    rules = _Rules(puzzle)
    seen: set[tuple[int, bytes]] = set()
    path: list[Pair] = []
    untried = [rules.moves(present)[1]]
    while present and untried and len(seen) < MAX_POSITIONS:
        if move := next(untried[-1], None):
            after = present ^ as_mask(move)
            essence, moves = rules.moves(after)
            if essence not in seen and not _lacks_partners(piles, after):
                seen.add(essence)
                present = after
                path.append(move)
                untried.append(moves)
            yield WORK_PER_POSITION + WORK_PER_TILE * (after.bit_count() + len(piles))
        else:
            untried.pop()
            present ^= as_mask(path.pop() if path else ())
    if not present:
        yield Answer(Verdict.SOLVABLE, moves_of(puzzle, np.array(path, np.uint16).ravel()))
    elif not untried:
        yield Answer(Verdict.UNSOLVABLE)


def _groups(puzzle: Puzzle) -> list[int]:
    return [(1 << end) - (1 << start) for start, end in pairwise(puzzle.group_start.tolist())]


def _piles(puzzle: Puzzle, positions: Sequence[Position]) -> list[tuple[int, int]]:
    """Sets of matching tiles that lie over one point, each with its whole group."""
    piles: defaultdict[tuple[int, int, int], int] = defaultdict(int)
    for tile, origin in enumerate(puzzle.origin.tolist()):
        x, y, _ = positions[origin]
        for dx, dy in ((0, 0), (0, 1), (1, 0), (1, 1)):
            piles[x + dx, y + dy, puzzle.group.item(tile)] |= 1 << tile
    groups = _groups(puzzle)
    return list({(pile, groups[at[2]]) for at, pile in piles.items() if pile.bit_count() > 1})


def _lacks_partners(piles: list[tuple[int, int]], present: int) -> bool:
    """No two tiles of a pile are ever free together, so each needs a partner outside it."""
    return any(
        2 * (pile & present).bit_count() > (group & present).bit_count() for pile, group in piles
    )


class _Rules:
    """Which tiles block which, with sets of tiles as ints."""

    def __init__(self, puzzle: Puzzle) -> None:
        count = len(puzzle.load)
        self.groups = [group for group in _groups(puzzle) if group]
        self.blocks = [0] * count
        self.blockers = [dict.fromkeys((ABOVE, LEFT, RIGHT), 0) for _ in range(count)]
        for tile, (start, end) in enumerate(pairwise(puzzle.link_start.tolist())):
            for link in range(start, end):
                other = puzzle.blocked.item(link)
                self.blocks[tile] |= 1 << other
                self.blockers[other][puzzle.burden.item(link)] |= 1 << tile

    def moves(self, present: int) -> tuple[tuple[int, bytes], Iterator[Pair]]:
        """What decides this position's fate, and the moves worth trying from it.

        Spare tiles are free and block nothing, so only their number in each group matters.
        """
        free = spare = 0
        for tile in tiles_in(present):
            by = self.blockers[tile]
            if not (present & by[ABOVE] or (present & by[LEFT] and present & by[RIGHT])):
                free |= 1 << tile
                if not present & self.blocks[tile]:
                    spare |= 1 << tile
        spares = bytes((spare & group).bit_count() for group in self.groups)
        return (present ^ spare, spares), self._pairs(present, free, spare)

    def _pairs(self, present: int, free: int, spare: int) -> Iterator[Pair]:
        for group in self.groups:
            if group & present == group & free != 0:  # wholly free, so any pair will do
                yield next(combinations(tiles_in(group & free), 2))
                return
        for group in self.groups:
            # Two spares free nothing, and can wait until their group is wholly free.
            spares = group & spare
            tiles = tiles_in((group & free ^ spares) | (spares & -spares))
            yield from combinations(
                sorted(tiles, key=lambda tile: -(self.blocks[tile] & present).bit_count()), 2
            )
