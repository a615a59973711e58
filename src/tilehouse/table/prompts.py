"""Who owes an answer. Several seats may at once."""

from collections.abc import Collection
from dataclasses import dataclass

from tilehouse.table.seats import SEATS


@dataclass(frozen=True)
class Prompt:
    """One question to one seat. No other prompt of the game has its `id`."""

    seat: int
    id: int


@dataclass(frozen=True)
class Prompts:
    waiting: tuple[int, ...] = ()
    # Counted for each seat, so that an id says nothing of what the others were asked.
    asked: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def open(self) -> tuple[Prompt, ...]:
        return tuple(Prompt(seat, self.id_for(seat)) for seat in self.waiting)

    def id_for(self, seat: int) -> int:
        """The id of the seat's latest prompt."""
        return 4 * self.asked[seat] + seat

    def ask(self, seats: Collection[int]) -> "Prompts":
        """Put a new question to these seats, and to nobody else."""
        return Prompts(tuple(seats), tuple(self.asked[seat] + (seat in seats) for seat in SEATS))

    def ask_again(self, seat: int) -> "Prompts":
        """Give one seat a new prompt, so that a repeat of its last action is seen to be stale."""
        return Prompts(self.waiting, self.ask([seat]).asked)

    def without(self, seat: int) -> "Prompts":
        return Prompts(tuple(each for each in self.waiting if each != seat), self.asked)
