"""What each game's compiled playout shares: a game as one record, its luck, and its wall.

A move is a number: its kind times 64, plus a tile or whatever else it names.
"""

from typing import Any

import numpy as np

from tilehouse._jit import part, routine
from tilehouse.table.arrays import Record, Records

NOBODY = -1  # in place of a seat, or of a tile
DISCARD, DECLINE, WIN = range(3)  # the kinds of move that every game has
KIND, NAMED = 6, 63  # the shift to a move's kind, and the mask of the rest

_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_HALF = np.uint64(32)


def record(numbers: str = "", /, **arrays: Any) -> np.dtype[np.void]:
    """A type with a whole number for each of the names in `numbers`, and then these fields."""
    return np.dtype([*((name, "i8") for name in numbers.split()), *arrays.items()], align=True)


def game_record(numbers: str, **arrays: Any) -> np.dtype[np.void]:
    """`asked` is `NOBODY` once the game is over, and the tiles left are `wall[front:back]`.

    While a tile is `live`, `turn` is its thrower. `winners` has a bit for each.
    """
    shared = {"luck": "u8", "payments": "4f8", "wall": "160i1"}
    return record(f"asked turn live fed winners east front back {numbers}", **shared, **arrays)


def copies(games: Records, times: int) -> Records:
    """All of them, so many times over. NumPy would copy each field by itself."""
    return np.tile(games.view(np.uint8), times).view(games.dtype)


def lucky(games: Records, random: np.random.Generator) -> Records:
    games["luck"] = random.integers(1 << 63, size=len(games))
    return games


@part
def share(game: Record) -> float:
    """The game's next random number, from 0 up to 1."""
    game.luck = game.luck * _MULTIPLIER + _INCREMENT
    return np.int64(game.luck >> _HALF) / (1 << 32)


@routine
def pick(game: Record, weights: Any) -> int:
    """A place, at random by its weight, or `NOBODY` if none has any."""
    total = 0.0
    for weight in weights:
        total += weight
    left = total * share(game)
    for place in range(len(weights)):
        left -= weights[place]
        if left < 0:
            return place
    return NOBODY


@routine
def shuffle(game: Record) -> None:
    for last in range(game.back - 1, 0, -1):
        other = int(share(game) * (last + 1))
        game.wall[last], game.wall[other] = game.wall[other], game.wall[last]


@routine
def build_wall(game: Record, pool: Any, ahead: int, quantile: float) -> None:
    """From counts of tiles. The one with `ahead` before it is at that quantile of them.

    Worlds that spread their quantiles evenly try each draw about as often as it is likely.
    """
    game.front = game.back = 0
    for tile in range(len(pool)):
        for _ in range(pool[tile]):
            game.wall[game.back] = tile
            game.back += 1
    if game.back:
        chosen, last = int(quantile * game.back), game.back - 1
        tile, game.wall[chosen], game.back = game.wall[chosen], game.wall[last], last
        shuffle(game)
        ahead, game.back = min(ahead, last), last + 1
        game.wall[last] = game.wall[ahead]
        game.wall[ahead] = tile


@part
def dealt_to(place: int, seats: int) -> int:
    """Who is dealt the wall's tile at this place, counted from East."""
    return place // 4 % seats if place < 12 * seats else place % seats


@part
def count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits, count = bits & bits - 1, count + 1
    return count
