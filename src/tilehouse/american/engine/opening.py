"""Opening a game: the first East, the wall and its break."""

from dataclasses import replace

from tilehouse.american.engine.events import Opened, Options
from tilehouse.american.engine.state import State
from tilehouse.table.dice import roll, roll_for_east
from tilehouse.table.seats import neighbour
from tilehouse.tiles import Tile
from tilehouse.tiles.sets import PLAIN_FACES, copies_in_set
from tilehouse.tiles.stream import Stream

FACES = (*PLAIN_FACES, Tile.FLOWER, Tile.JOKER)
TILES = tuple(tile for tile in FACES for _ in range(copies_in_set(tile)))

_DICE = 2


def first_opening(card: str, options: Options, chance: Stream) -> Opened:
    """A table's first game, on a card given as text."""
    east, rolls = roll_for_east(chance, _DICE)
    return Opened(options, card, _shuffled(chance), roll(chance, _DICE), east, east_rolls=rolls)


def next_opening(state: State, chance: Stream) -> Opened:
    """The game after this one: East passes to the right, whoever won, and the scores carry on."""
    return replace(
        state.opened,
        wall=_shuffled(chance),
        dice=roll(chance, _DICE),
        east=neighbour(state.opened.east, "right"),
        scores=state.scores,
        east_rolls=(),
    )


def _shuffled(chance: Stream) -> tuple[Tile, ...]:
    tiles = list(TILES)
    chance.shuffle(tiles)
    return tuple(tiles)
