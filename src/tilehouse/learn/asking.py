"""The kinds of question that lessons and drills are made of."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import TypeVar

from tilehouse.errors import IllegalActionError
from tilehouse.learn.exercise import (
    Exercise,
    Reply,
    Ruling,
    Saying,
    Scene,
    TileRow,
    Tiles,
    chosen,
    refused,
    row,
    ruling,
    say,
)
from tilehouse.tiles import Tile
from tilehouse.tiles.notation import parse_tiles

T = TypeVar("T")


def tiles(text: str) -> Tiles:
    return tuple(parse_tiles(text))


def groups(text: str) -> tuple[Tiles, ...]:
    """A group for each word."""
    return tuple(map(tiles, text.split()))


def showing(*rows: TileRow) -> Scene:
    return Scene(rows)


def words(key: str, **facts: int | str) -> TileRow:
    return row(say(key, (), **facts), ())


def read(key: str, scene: Scene, **facts: int | str) -> Exercise:
    return Exercise(key, "read", scene, lambda _: ruling(True), facts=facts)


def choose(
    key: str,
    scene: Scene,
    offers: Iterable[tuple[TileRow, T]],
    judge: Callable[[T], Ruling],
    **facts: int | str,
) -> Exercise:
    """One of some offers. Each stands for a value, which `judge` may refuse as an engine does."""
    shown, values = zip(*offers, strict=True)

    def mark(reply: Reply) -> Ruling:
        return _unless_refused(judge, values[reply[0]])

    solution = _first_right(mark, combinations(range(len(shown)), 1))
    return Exercise(
        key, "choose", scene, mark, solution, offers=shown, least=1, most=1, facts=facts
    )


def choose_number(
    key: str,
    scene: Scene,
    answer: int,
    others: Iterable[int],
    *why: Saying,
    after: Scene | None = None,
    **facts: int | str,
) -> Exercise:
    offers = [(words("learn.number", count=each), each) for each in sorted({answer, *others})]

    def judge(number: int) -> Ruling:
        return ruling(number == answer, *why, scene=after)

    return choose(key, scene, offers, judge, answer=answer, **facts)


def choose_words(
    key: str, scene: Scene, answer: str, keys: Iterable[str], after: Scene | None = None
) -> Exercise:
    offers = [(words(each), each) for each in keys]
    return choose(key, scene, offers, lambda each: ruling(each == answer, scene=after))


def pick(
    key: str,
    scene: Scene,
    pool: Sequence[Tile],
    judge: Callable[[Tiles], Ruling],
    least: int = 1,
    most: int = 1,
) -> Exercise:
    """Some tiles of the pool. There may be many right answers."""

    def mark(reply: Reply) -> Ruling:
        return _unless_refused(judge, chosen(pool, reply))

    solution = _first_right(mark, combinations(range(len(pool)), most))
    return Exercise(key, "pick", scene, mark, solution, pool=tuple(pool), least=least, most=most)


def pick_all(
    key: str, scene: Scene, pool: Sequence[Tile], wanted: Callable[[Tile], bool]
) -> Exercise:
    solution = tuple(at for at, tile in enumerate(pool) if wanted(tile))

    def mark(reply: Reply) -> Ruling:
        if strays := dict.fromkeys(pool[at] for at in reply if at not in solution):
            return ruling(False, say("learn.notThese", strays))
        if missed := len(solution) - len(reply):
            return ruling(False, say("learn.more", count=missed))
        return ruling(True)

    most = len(pool) if len(solution) > 1 else 1
    return Exercise(key, "pick", scene, mark, solution, pool=tuple(pool), least=1, most=most)


def _unless_refused(judge: Callable[[T], Ruling], answer: T) -> Ruling:
    try:
        return judge(answer)
    except IllegalActionError as error:
        return ruling(False, refused(error))


def _first_right(mark: Callable[[Reply], Ruling], replies: Iterable[Reply]) -> Reply:
    return next(reply for reply in replies if mark(reply).outcome == "right")
