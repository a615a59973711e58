"""What there is to learn. Progress is stored under these ids, so they never change."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Literal, get_args

from tilehouse.errors import TilehouseError, quoted

if TYPE_CHECKING:
    from tilehouse.learn.exercise import Exercise

Course = Literal["tiles", "solitaire", "american", "hongkong"]
TableGame = Literal["american", "hongkong"]

LESSONS: dict[Course, tuple[str, ...]] = {
    "tiles": ("suits", "honours", "flowers"),
    "solitaire": ("free", "trap", "choosing", "game"),
    "american": ("card", "dragons", "wall", "charleston", "calling", "jokers", "payment"),
    "hongkong": ("wall", "melds", "kongs", "faan", "payment", "rounds"),
}
DRILLS: dict[TableGame, tuple[str, ...]] = {
    "american": ("fit", "call", "passing", "discard"),
    "hongkong": ("waits", "faan", "discard"),
}
TABLE_GAMES: tuple[TableGame, ...] = get_args(TableGame)


@cache
def steps_of(course: Course, lesson: str) -> "tuple[Exercise, ...]":
    if lesson not in LESSONS[course]:
        raise TilehouseError("not_found", f"There is no lesson {quoted(lesson)} in {course}.")
    # Imported late, so that starting the server builds no lesson.
    module = import_module(f"tilehouse.learn.lessons.{course}")
    return tuple(getattr(module, lesson)())


def check_drill(game: TableGame, drill: str) -> None:
    if drill not in DRILLS[game]:
        raise TilehouseError("not_found", f"There is no drill {quoted(drill)} in {game}.")
