"""Boards and solutions, drawn for a terminal."""

from collections.abc import Sequence

from rich.text import Text

from tilehouse.solitaire import Board, Layout

_SHADES = "░▒▓█"
_PREVIEW_LINES = 40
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


def draw_layout(layout: Layout, columns: int) -> Text:
    """The layout from above, a line for each row of tiles, in a shade for each level."""
    right, bottom, top = map(max, zip(*layout.positions, strict=True))
    shrink = max(1, (right + 2) / columns, (bottom + 2) / (2 * _PREVIEW_LINES))
    heights: dict[tuple[int, int], int] = {}
    for x, y, level in layout.positions:
        for half in (0, 1):
            cell = int((x + half) / shrink), int(y / shrink / 2)
            heights[cell] = max(level, heights.get(cell, 0))
    shades = {at: _SHADES[level * 3 // max(top, 3)] for at, level in heights.items()}
    wide, tall = (max(axis) + 1 for axis in zip(*shades, strict=True))
    lines = ("".join(shades.get((x, y), " ") for x in range(wide)).rstrip() for y in range(tall))
    return Text("\n".join(lines), "yellow")


def list_moves(board: Board, solution: Sequence[tuple[int, int]]) -> str:
    return "  ".join(f"{board.faces[first]}:{first}+{second}" for first, second in solution)
