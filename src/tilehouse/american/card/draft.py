"""A card as it was typed, right or wrong: what a reader produces and an editor holds."""

from dataclasses import dataclass

from tilehouse.american.card.mistakes import Mistake

FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class DraftLine:
    hand: str = ""  # all the alternatives, with their "or"
    notes: str = ""  # without the parentheses
    mark: str = ""  # X or C
    value: str = ""
    remark: str = ""
    source_line: int = 0


@dataclass(frozen=True, slots=True)
class DraftSection:
    name: str
    lines: tuple[DraftLine, ...] = ()
    source_line: int = 0


@dataclass(frozen=True, slots=True)
class Draft:
    title: str = ""
    sections: tuple[DraftSection, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # in the file's own structure, rather than in a hand
    comments: tuple[str, ...] = ()  # remarks that stood on a line of their own
