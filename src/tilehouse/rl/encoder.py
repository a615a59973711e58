"""Putting a view and its actions into numbers, as far as the games agree."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilehouse.table.moves import Discarded
from tilehouse.table.seats import MOST_SEATS
from tilehouse.tiles import Tile

MOST_SETS = 4  # of one player's melds or exposures

Tiles = tuple[Tile, ...]
Counts = NDArray[np.uint8]
Parts = dict[str, Counts]


class Encoder(ABC):
    """It is given views alone. Seats are counted from the viewer's, in the order of play.

    A *step* is an action or a piece of one, and `picked` is the tiles of the pieces taken so far.
    """

    name: str
    columns: Mapping[Tile, int]
    steps: Sequence[Any]  # by number

    def __init__(self) -> None:
        self.numbers = {step: number for number, step in enumerate(self.steps)}

    @abstractmethod
    def sets(self, player: Any) -> Iterable[Tiles]:
        """The tiles of each meld or exposure."""

    def legal(self, view: Any, picked: Tiles) -> dict[int, Any]:
        return {self.number(view, picked, action): action for action in view.actions}

    def number(self, view: Any, picked: Tiles, action: Any) -> int:
        """Of the next step towards an action."""
        return self.numbers[action]

    def taken(self, view: Any, picked: Tiles, step: Any) -> tuple[Any | None, Tiles]:
        """The action that a step completes, or else what is now picked."""
        return step, ()

    def parts(self, view: Any, picked: Tiles) -> Parts:
        width, live = len(self.columns), view.live_discard
        discards, order = np.zeros((2, MOST_SEATS, width), np.uint8)
        sets = np.zeros((MOST_SEATS, MOST_SETS, width), np.uint8)
        for thrown in view.discards:
            discards[place(view, thrown.seat), self.columns[thrown.tile]] += 1
        throws = (each for each in view.happenings if isinstance(each, Discarded))
        for count, throw in enumerate(throws, 1):
            order[place(view, throw.seat), self.columns[throw.tile]] = count
        for at, player in enumerate(players(view)):
            for slot, tiles in enumerate(self.sets(player)):
                sets[at, slot] = self.count(tiles)
        return {
            "rack": self.count(view.rack) - self.count(picked),
            "drawn": self.count([view.drawn] if view.drawn else []),
            "live_discard": self.count([live.tile] if live else []),
            "discards": discards,
            "discard_order": order,
            "sets": sets,
            "rack_sizes": by_seat([player.rack_size for player in players(view)]),
            "east": one_of(range(MOST_SEATS), place(view, view.east)),
            "turn": one_of(
                range(MOST_SEATS), None if view.turn is None else place(view, view.turn)
            ),
            "wall": counts(view.wall.left),
        }

    def count(self, tiles: Iterable[Tile]) -> Counts:
        row = np.zeros(len(self.columns), np.uint8)
        for tile in tiles:
            row[self.columns[tile]] += 1
        return row


def place(view: Any, seat: int) -> int:
    return int(seat - view.seat) % len(view.players)


def players(view: Any) -> Sequence[Any]:
    return (*view.players[view.seat :], *view.players[: view.seat])


def counts(*values: Any) -> Counts:
    return np.array(values, np.uint8)


def by_seat(values: Sequence[int]) -> Counts:
    """With zeros for the seats that a short table lacks."""
    return counts(*values, *[0] * (MOST_SEATS - len(values)))


def one_of(choices: Iterable[object], chosen: object) -> Counts:
    return counts(*(choice == chosen for choice in choices))
