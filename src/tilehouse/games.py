"""The one list of games that are played at a table."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from tilehouse.table.hosted import Hosted
from tilehouse.table.seats import MOST_SEATS

# By the kind under which a game is stored, the module that has its `GAME`.
HOMES = {
    "american": "tilehouse.american.hosted",
    "hongkong": "tilehouse.hongkong.hosted",
}


class _Games(Mapping[str, Hosted[Any]]):
    """Each is imported when it is first asked for, so that a start waits for none."""

    def __getitem__(self, kind: str) -> Hosted[Any]:
        return _game_in(HOMES[kind])

    def __iter__(self) -> Iterator[str]:
        return iter(HOMES)

    def __len__(self) -> int:
        return len(HOMES)


GAMES = _Games()


@cache
def _game_in(home: str) -> Hosted[Any]:
    game: Hosted[Any] = import_module(home).GAME
    return game


def wake_bots() -> None:
    """What the bots' worker does as it starts."""
    for game in GAMES.values():
        game.wake_bots()


def wake_experts() -> None:
    """Compile their kernels, which are kept on disk."""
    for game in GAMES.values():
        game.wake_bots(("expert",) * MOST_SEATS)
