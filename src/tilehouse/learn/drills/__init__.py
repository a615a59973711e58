"""Endless questions. Each follows from a card or a rules file and a seed, so none is stored.

They need NumPy and the coach, so a server runs them in the experts' worker.
"""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module

from tilehouse.errors import TilehouseError
from tilehouse.learn.catalogue import TableGame
from tilehouse.learn.exercise import Exercise, Posed, Reply, Ruling
from tilehouse.tiles.stream import Stream

_TRIES = 200


@lru_cache(maxsize=64)
def question(game: TableGame, drill: str, text: str, seed: str) -> Exercise:
    """The game's module can `read` the text. A drill's maker gives None for an unclear deal."""
    module = import_module(f"tilehouse.learn.drills.{game}")
    make: Callable[[object, Stream], Exercise | None] = getattr(module, drill)
    rules, chance = module.read(text), Stream(seed)
    for _ in range(_TRIES):
        if exercise := make(rules, chance):
            return exercise
    raise TilehouseError("no_question", "This drill finds nothing to ask under these rules.")


def pose(game: TableGame, drill: str, text: str, seed: str) -> Posed:
    return question(game, drill, text, seed).posed


def mark(game: TableGame, drill: str, text: str, seed: str, reply: Reply) -> tuple[Ruling, Reply]:
    """The ruling, and a right answer."""
    exercise = question(game, drill, text, seed)
    return exercise.mark(reply), exercise.solution
