"""Judging small Solitaire boards at once, without waking the solver."""

from collections.abc import Iterator
from functools import lru_cache

from tilehouse.learn.exercise import Reply, Saying, say
from tilehouse.solitaire import Board
from tilehouse.solitaire.board import Pair, groups_of


def drawn(*levels: str) -> Board:
    """A board from its levels, bottom first. Rows end in `/`, and a `.` is a gap.

    Each level lies half a tile to the right of the one below, so that what it covers still shows.
    """
    found = {
        (2 * x + level, 2 * y, level): face
        for level, rows in enumerate(levels)
        for y, faces in enumerate(rows.split("/"))
        for x, face in enumerate(faces.split())
        if face != "."
    }
    return Board(found, found.values())


def pairs_in(reply: Reply) -> Iterator[Pair]:
    return zip(reply[::2], reply[1::2], strict=True)


def copies_left(board: Board, tile: int) -> list[int]:
    groups = groups_of(board)
    return [other for other in board.remaining() if groups[other] == groups[tile]]


def is_safe(board: Board, pair: Pair) -> bool:
    """Whether every tile of its kind that is left is free, so that none can be stranded."""
    return all(map(board.is_free, copies_left(board, pair[0])))


def frees(board: Board, pair: Pair) -> int:
    after = board.play(pair)
    return sum(after.is_free(tile) and not board.is_free(tile) for tile in after.remaining())


@lru_cache(maxsize=20_000)
def best_pair(board: Board) -> Pair | None:
    """Of the pairs that still win, a safe one, or else the one that frees most."""
    pairs = sorted(board.matches(), key=lambda pair: -frees(board, pair))
    safe = [pair for pair in pairs if is_safe(board, pair)]
    return next((pair for pair in safe[:1] or pairs if can_be_won(board.play(pair))), None)


def can_be_won(board: Board) -> bool:
    return board.is_cleared or best_pair(board) is not None


def way_to_win(board: Board) -> Reply:
    pair = best_pair(board)
    return (*pair, *way_to_win(board.play(pair))) if pair else ()


def reason_for(board: Board, pair: Pair) -> Saying:
    face = [board.faces[pair[0]]]
    if is_safe(board, pair):
        return say("tip.four" if len(copies_left(board, pair[0])) > 2 else "tip.last", face)
    freed = frees(board, pair)
    return say("tip.frees", face, count=freed) if freed else say("tip.keeps", face)
