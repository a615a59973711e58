"""Cards and hands, drawn for a terminal."""

from collections.abc import Sequence

from rich.text import Text

from tilehouse.american.card import Line
from tilehouse.american.matching import Fill, Place
from tilehouse.tiles import Tile, format_hand

_COLOURS = {"a": "green", "b": "red", "c": "blue", "x": "green", "y": "red", "z": "blue"}


def draw_line(line: Line) -> Text:
    """The hands in the card's colours. The letters stay, for a terminal that shows none."""
    hands = (
        Text(" ").join(Text(str(word), _COLOURS.get(word.suit, "")) for word in pattern.words)
        for pattern in line.patterns
    )
    text = Text(" -or- ").join(hands)
    if line.notes:
        text.append(f" ({'; '.join(note.phrase for note in line.notes)})")
    if line.remark:
        text.append(f" # {line.remark}", "dim")
    return text


def draw_places(places: Sequence[Sequence[Place]]) -> Text:
    """Each group's tiles, with a dot for each that is missing and brackets round an exposure."""
    return Text(" ").join(map(_draw_group, places))


def _draw_group(places: Sequence[Place]) -> Text:
    fills = [place.fill for place in places]
    held = [places[0].tile] * fills.count(Fill.NATURAL) + [Tile.JOKER] * fills.count(Fill.JOKER)
    text = Text(format_hand(held).replace(" ", ""))
    text.append("·" * fills.count(Fill.MISSING), "dim")
    return Text.assemble("[", text, "]") if places[0].exposed else text
