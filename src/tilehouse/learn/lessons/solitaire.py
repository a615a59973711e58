"""Free tiles, the match that loses, and which pair to take."""

from collections.abc import Callable, Iterator

from tilehouse.learn.boards import (
    best_pair,
    can_be_won,
    copies_left,
    drawn,
    frees,
    is_safe,
    pairs_in,
    reason_for,
    way_to_win,
)
from tilehouse.learn.exercise import Exercise, Reply, Ruling, Scene, ruling, say
from tilehouse.solitaire import Board, Layout, deal

# Narrow enough for large tiles on an upright phone.
_FIRST_LAYOUT = [
    *((x, y, 0) for y in range(0, 8, 2) for x in range(0, 12, 2)),
    *((x, y, 1) for y in (1, 3, 5) for x in (3, 5, 7)),
    *((x, 3, 2) for x in (4, 6)),
    (5, 3, 3),
]


def free() -> Iterator[Exercise]:
    yield _clear("sides", drawn("5p 7z 3s 3s 7z 5p"))
    yield _clear("covered", drawn("1m 9s 9s 1m", "6z . 6z"))
    yield _clear("flowers", drawn("1f 8p 5f / 7f 8p 3f"))


def trap() -> Iterator[Exercise]:
    board = drawn("5p 7z 5p 7z / 5p . . 5p")

    def lose(reply: Reply) -> Ruling:
        return ruling(not can_be_won(board.play(reply)))

    losing = next(pair for pair in board.matches() if lose(pair).outcome == "right")
    yield _on("lose", board, lambda reply: _after(2, reply, lose), losing)
    yield _clear("win", board)
    yield _clear("again", drawn("2s 9m 2s 9m . 4z / 4z 1p 4z 1p . 2s / 2s . . . . 4z"))


def choosing() -> Iterator[Exercise]:
    board = drawn("3s 6p 9m 3s / 3s 9m 6p 3s / 6p . . 6p")
    four = next(copies_left(board, pair[0]) for pair in board.matches() if is_safe(board, pair))

    def all_four(reply: Reply) -> Ruling:
        board.play(*pairs_in(reply))
        if {*reply} <= {*four}:
            return _after(len(four), reply, lambda _: ruling(True))
        return ruling(False, say("tip.notAllFree", [board.faces[reply[-1]]]))

    yield _on("four", board, all_four, tuple(four))

    stacked = drawn("2p 8m 8m 2p . / 2p 6z 2p . 6z", "6z . 6z")
    best = max(stacked.matches(), key=lambda pair: frees(stacked, pair))

    def most(reply: Reply) -> Ruling:
        freed = frees(stacked, (reply[0], reply[1]))
        return ruling(freed == frees(stacked, best), say("tip.freed", count=freed))

    yield _on("most", stacked, lambda reply: _after(2, reply, most), best)
    yield _clear("both", stacked)


def game() -> Iterator[Exercise]:
    board = deal(Layout("first-game", "First game", _FIRST_LAYOUT), "first game").board
    yield _clear("play", board, guided=True)


def _on(key: str, board: Board, judge: Callable[[Reply], Ruling], solution: Reply) -> Exercise:
    most = len(solution) if len(solution) == 2 else len(board.faces)
    return Exercise(key, "board", Scene(board=board), judge, solution, most=most)


def _after(taken: int, reply: Reply, judge: Callable[[Reply], Ruling]) -> Ruling:
    return judge(reply) if len(reply) >= taken else Ruling("open")


def _clear(key: str, board: Board, *, guided: bool = False) -> Exercise:
    def judge(reply: Reply) -> Ruling:
        now = board.play(*pairs_in(reply))
        if now.is_cleared:
            return ruling(True)
        if (pair := best_pair(now)) is None:
            return ruling(False, say("tip.lost" if now.matches() else "tip.stuck"))
        return Ruling("open", (reason_for(now, pair),), hint=pair) if guided else Ruling("open")

    return _on(key, board, judge, way_to_win(board))
