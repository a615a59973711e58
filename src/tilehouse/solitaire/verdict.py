"""What is known about whether a board can be won."""

from dataclasses import dataclass
from enum import StrEnum

from tilehouse.solitaire.board import Pair


class Verdict(StrEnum):
    SOLVABLE = "solvable"  # a solution was found, and replayed through the rules
    UNSOLVABLE = "unsolvable"  # proved
    UNKNOWN = "unknown"  # the budget ran out first


@dataclass(frozen=True)
class Answer:
    """A verdict, with the moves that clear the board when it is solvable."""

    verdict: Verdict
    solution: tuple[Pair, ...] | None = None
