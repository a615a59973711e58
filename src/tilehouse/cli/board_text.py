"""Boards and solutions, drawn for a terminal."""

from collections.abc import Sequence

from rich.text import Text

from tilehouse.solitaire import Board

_COLOURS = {"m": "red", "p": "blue", "s": "green", "z": "bold", "f": "magenta", "F": "magenta"}


def draw_board(board: Board) -> Text:
    """Each level as a grid, with a line for each half tile at which a row begins."""
    text = Text()
    laid = sorted(zip(board.positions, board.faces, strict=True), key=lambda at: at[0][::-1])
    level, row, column = None, None, 0
    for position, face in laid:
        if position.level != level:
            level, row = position.level, None
            text.append(f"\n\nLevel {level}" if text else f"Level {level}", "dim")
        if position.y != row:
            row, column = position.y, 0
            text.append("\n")
        text.append(" " * (2 * position.x - column))
        text.append(f"[{face:>2}]", _COLOURS[face.suit])
        column = 2 * position.x + 4
    return text


def list_moves(board: Board, solution: Sequence[tuple[int, int]]) -> str:
    return "  ".join(f"{board.faces[first]}:{first}+{second}" for first, second in solution)
