"""Who owes an answer. Several seats may at once."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from tilehouse.table.copying import interned


@dataclass(frozen=True)
class Prompt:
    """One question to one seat. No other prompt of the game has its `id`."""

    seat: int
    id: int


_prompt = interned(Prompt)


class Prompts(NamedTuple):
    waiting: tuple[int, ...] = ()
    # Counted for each seat, so that an id says nothing of what the others were asked.
    asked: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def open(self) -> tuple[Prompt, ...]:
        waiting, asked = self
        prompts: tuple[Prompt, ...] = ()
        for seat in waiting:
            prompts += (_prompt(seat, 4 * asked[seat] + seat),)
        return prompts

    def id_for(self, seat: int) -> int:
        """The id of the seat's latest prompt."""
        return 4 * self.asked[seat] + seat

    def ask(self, seats: Collection[int]) -> "Prompts":
        """Put a new question to these seats, and to nobody else."""
        asked = [*self.asked]
        for seat in seats:
            asked[seat] += 1
        return _make((tuple(seats), tuple(asked)))

    def ask_again(self, seat: int) -> "Prompts":
        """Give one seat a new prompt, so that a repeat of its last action is seen to be stale."""
        return Prompts(self.waiting, self.ask([seat]).asked)

    def without(self, seat: int) -> "Prompts":
        return _make((_without(self.waiting, seat), self.asked))


# A named tuple's own constructor is Python code, and every action calls it.
_make = partial(tuple.__new__, Prompts)


@cache
def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(each for each in seats if each != seat)
