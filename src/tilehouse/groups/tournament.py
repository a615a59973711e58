"""A tournament. It is stored, so fields only ever grow, with defaults."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from tilehouse.groups.ledger import MemberStanding, counting, standings
from tilehouse.groups.results import GroupResult
from tilehouse.groups.seating import TABLE, Round, without

GAMES_A_ROUND = 4
MOST_ENTRANTS = 100
MOST_ROUNDS = 12


@dataclass
class Tournament:
    """`round` is the one in play. Rounds and tables are counted from 1."""

    id: str
    name: str
    online: bool
    players: list[int]
    seating: list[Round]
    round: int = 1
    over: bool = False
    dropped: list[int] = field(default_factory=list)

    def sitting(self, round: int, table: int) -> str:
        """What a table's results are filed under. If it loses a player, it is another table."""
        return f"{self.id}.{round}.{table}.{len(self.seating[round - 1][table - 1])}"

    def table_of(self, player: int) -> int | None:
        tables = enumerate(self.seating[self.round - 1], 1)
        return next((number for number, table in tables if player in table), None)

    def drop(self, player: int, *, this_round: bool) -> None:
        """Their scores so far stand. Nobody changes table in the round that is in play."""
        if player not in self.players or player in self.dropped:
            return
        self.dropped.append(player)
        self.seating[self.round :] = [without(it, player) for it in self.seating[self.round :]]
        for table in self.seating[self.round - 1]:
            if this_round and player in table and len(table) == TABLE:
                table.remove(player)

    def scored(self, results: Iterable[GroupResult]) -> list[GroupResult]:
        """Each table's first games, for those who were drawn to sit there."""
        drawn = {
            self.sitting(round, number): table
            for round, tables in enumerate(self.seating, 1)
            for number, table in enumerate(tables, 1)
        }
        games, scored = Counter[str](), []
        for result in counting(results):
            games[result.sitting] += result.kind == "game"
            if (table := drawn.get(result.sitting)) and games[result.sitting] <= GAMES_A_ROUND:
                players = tuple(it if it in table else None for it in result.players)
                scored.append(replace(result, players=players))
        return scored

    def standings(self, results: Iterable[GroupResult]) -> list[MemberStanding]:
        return standings(self.scored(results), among=self.players)
