"""A whole game, read from its log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from typing import Any, Self

from tilehouse.store.history.kinds import GAMES, RECORDS
from tilehouse.store.log import Record


@dataclass(frozen=True)
class PastGame:
    kind: str
    seat: int  # its player's
    ended_at: datetime
    opening: Any
    actions: Sequence[Sequence[Any]]  # the events of each
    imported: bool = False

    @classmethod
    def read(
        cls,
        kind: str,
        seat: int,
        ended_at: datetime,
        opening: Record,
        actions: Sequence[Sequence[Record]],
    ) -> Self:
        records = RECORDS[kind]
        read = [[records.event.validate_python(event) for event in events] for events in actions]
        return cls(kind, seat, ended_at, records.opening.validate_python(opening), read)

    def written(self) -> tuple[Record, list[list[Record]]]:
        records = RECORDS[self.kind]
        actions = [
            [records.event.dump_python(it, mode="json") for it in each] for each in self.actions
        ]
        return records.opening.dump_python(self.opening, mode="json"), actions

    def states(self) -> Iterator[Any]:
        """Before each action, and then the last."""
        game = GAMES[self.kind]
        return accumulate(self.actions, game.apply, initial=game.begin(self.opening))

    def state_at(self, step: int) -> Any:
        game = GAMES[self.kind]
        return game.replay(self.opening, (event for each in self.actions[:step] for event in each))
