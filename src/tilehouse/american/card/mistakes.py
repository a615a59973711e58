"""What can be wrong with a card."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from tilehouse.errors import InvalidInputError


class Code(StrEnum):
    """Every kind of mistake, with the names of its facts."""

    UNREADABLE_FILE = "unreadable_file"  # reason: binary, workbook, sheets or quote
    NEWER_FORMAT = "newer_format"  # format
    OVER_LIMIT = "over_limit"  # what, limit
    EMPTY_CARD = "empty_card"
    BAD_COLUMNS = "bad_columns"  # column
    BAD_HEADING = "bad_heading"  # text
    UNKNOWN_SYMBOL = "unknown_symbol"  # word
    TILE_COUNT = "tile_count"  # hand, count
    MISSING_SUIT = "missing_suit"  # word
    MISSING_CHOICE = "missing_choice"  # symbol
    UNKNOWN_NOTE = "unknown_note"  # note
    MISFIT_NOTE = "misfit_note"  # note, reason: twice, few, unused, odd, even, dragons or partial
    SUIT_COUNT = "suit_count"  # note, hand, count
    IMPOSSIBLE_HAND = "impossible_hand"
    BAD_MARK = "bad_mark"  # text
    BAD_VALUE = "bad_value"  # text


@dataclass(frozen=True, slots=True)
class Mistake:
    line: int  # of the file, or the sheet's row; 0 when it concerns the whole card
    code: Code
    message: str
    facts: tuple[tuple[str, str | int], ...] = ()

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


def mistake(line: int, code: Code, message: str, **facts: str | int) -> Mistake:
    return Mistake(line, code, message, tuple(facts.items()))


def over_limit(line: int, what: str, limit: int, message: str) -> Mistake:
    """`message` has a {} where the limit goes."""
    return mistake(line, Code.OVER_LIMIT, message.format(f"{limit:,}"), what=what, limit=limit)


class CardError(InvalidInputError):
    """A card that cannot be played on, with everything that is wrong with it."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(dict.fromkeys(mistakes), key=lambda found: found.line))
        super().__init__("bad_card", "\n".join(map(str, self.mistakes)), count=len(self.mistakes))

    def __reduce__(self) -> tuple[type["CardError"], tuple[tuple[Mistake, ...]]]:
        return CardError, (self.mistakes,)
