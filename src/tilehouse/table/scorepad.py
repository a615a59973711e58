"""What the score pads of both games share. Seat 0 is the evening's first East."""

from dataclasses import dataclass

from tilehouse.errors import InvalidInputError
from tilehouse.table.refusals import checked_seat


@dataclass(frozen=True)
class PadDeal:
    """Where the evening stands as a hand begins. American has no rounds, matches or pot."""

    number: int
    east: int
    round: str | None = None
    match: int = 1
    begins_match: bool = False
    repeats: int = 0
    pot: int = 0


def check_seats(*seats: int | None) -> None:
    for seat in seats:
        if seat is not None:
            checked_seat(seat)


def check_discarder(winner: int, discarder: int | None) -> None:
    if winner == discarder:
        raise InvalidInputError("wins_own_discard", "Nobody wins on their own discard.")
