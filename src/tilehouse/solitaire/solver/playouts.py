"""Random games, which win most winnable boards sooner than a search could start."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehouse._jit import kernel, wide
from tilehouse.solitaire.solver.puzzle import ABOVE, FREE_LOADS, GROUP_COUNT, Ints, Puzzle, Tiles

# Places in `Playouts.counters`.
RANDOM, BEST, WORK, PLAYABLE = range(4)


class Playouts(NamedTuple):
    counters: NDArray[np.int64]
    best: Tiles  # the longest game so far, which removed `counters[BEST]` tiles
    order: Tiles  # the game in progress
    load: Ints
    free: Tiles  # each group's free tiles, at the start of its range
    free_count: Ints  # by group
    left: Ints  # by group
    playable: Tiles  # the groups that have two free tiles


def new_playouts(puzzle: Puzzle) -> Playouts:
    count = len(puzzle.load)
    return Playouts(
        counters=np.zeros(4, np.int64),
        best=np.empty(count, np.uint16),
        order=np.empty(count, np.uint16),
        load=np.empty(count, np.int32),
        free=np.empty(count, np.uint16),
        free_count=np.empty(GROUP_COUNT, np.int32),
        left=np.empty(GROUP_COUNT, np.int32),
        playable=np.empty(GROUP_COUNT, np.uint16),
    )


def longest_game(games: Playouts) -> Tiles:
    return games.best[: games.counters[BEST]]


@kernel
def play_games(puzzle: Puzzle, games: Playouts, work: int) -> int:
    """Play until a game is won or the work is done. Returns the work spent."""
    counters = games.counters
    counters[WORK] = 0
    while counters[WORK] < work and counters[BEST] < len(puzzle.load):
        removed = _play_game(puzzle, games)
        if removed > counters[BEST]:
            counters[BEST] = removed
            for place in range(removed):
                games.best[place] = games.order[place]
    spent: int = counters[WORK]
    return spent


@kernel
def _play_game(puzzle: Puzzle, games: Playouts) -> int:
    counters = games.counters
    counters[PLAYABLE] = 0
    counters[WORK] += GROUP_COUNT + len(puzzle.load)
    for group in range(GROUP_COUNT):
        games.free_count[group] = 0
        games.left[group] = puzzle.group_start[group + 1] - puzzle.group_start[group]
    for tile in range(len(puzzle.load)):
        games.load[tile] = puzzle.load[tile]
        if _is_free(puzzle.load[tile]):
            _add_free(puzzle, games, tile)

    removed = 0
    while counters[PLAYABLE]:
        place = _choose_group(games)
        group = games.playable[place]
        games.order[removed] = _take_free(puzzle, games, group)
        games.order[removed + 1] = _take_free(puzzle, games, group)
        if games.free_count[group] < 2:
            counters[PLAYABLE] -= 1
            games.playable[place] = games.playable[counters[PLAYABLE]]
        for _ in range(2):
            tile = games.order[removed]
            removed += 1
            for link in range(puzzle.link_start[tile], puzzle.link_start[tile + 1]):
                other = puzzle.blocked[link]
                load = games.load[other]
                games.load[other] = load - puzzle.burden[link]
                if _is_free(games.load[other]) and not _is_free(load):
                    _add_free(puzzle, games, wide(other))
            counters[WORK] += 8 + puzzle.link_start[tile + 1] - puzzle.link_start[tile]
    return removed


@kernel
def _choose_group(games: Playouts) -> int:
    """A place in `playable`. A group that is wholly free goes first, as that cannot be wrong."""
    count = games.counters[PLAYABLE]
    games.counters[WORK] += count
    for place in range(count):
        group = games.playable[place]
        if games.free_count[group] == games.left[group]:
            return place
    chosen: int = _random(games) * count >> 16
    return chosen


@kernel
def _take_free(puzzle: Puzzle, games: Playouts, group: int) -> int:
    """Draw one of the group's free tiles, favouring those that block many."""
    start = puzzle.group_start[group]
    last = start + games.free_count[group] - 1
    chosen, highest = last, -1
    if games.free_count[group] < games.left[group]:
        games.counters[WORK] += games.free_count[group]
        for place in range(start, last + 1):
            tile = games.free[place]
            links = puzzle.link_start[tile + 1] - puzzle.link_start[tile]
            score = (links + 1) * _random(games)
            if score > highest:
                chosen, highest = place, score
    taken: int = games.free[chosen]
    games.free[chosen] = games.free[last]
    games.free_count[group] -= 1
    games.left[group] -= 1
    return taken


@kernel
def _add_free(puzzle: Puzzle, games: Playouts, tile: int) -> None:
    group = puzzle.group[tile]
    games.free[puzzle.group_start[group] + games.free_count[group]] = tile
    games.free_count[group] += 1
    if games.free_count[group] == 2:
        games.playable[games.counters[PLAYABLE]] = group
        games.counters[PLAYABLE] += 1


@kernel
def _is_free(load: int) -> bool:
    return FREE_LOADS >> min(load, ABOVE) & 1 == 1


@kernel
def _random(games: Playouts) -> int:
    """Sixteen bits from a linear congruential generator."""
    state: int = (games.counters[RANDOM] * 1_664_525 + 1_013_904_223) & 0xFFFF_FFFF
    games.counters[RANDOM] = state
    return state >> 16
