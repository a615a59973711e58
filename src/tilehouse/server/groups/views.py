"""What a page is told of a group. No profile's id is ever among it."""

from bisect import bisect_left
from dataclasses import MISSING, dataclass, field, make_dataclass
from typing import Annotated, Literal, Self

from msgspec.structs import fields
from pydantic import GetPydanticSchema

from tilehouse.games import GAMES
from tilehouse.groups import ledger
from tilehouse.groups.debts import MemberDebt, balances, fewest_payments
from tilehouse.groups.ledger import BestHand, MemberStanding
from tilehouse.groups.results import GroupResult
from tilehouse.store.groups.model import Group, Member, Role, Season
from tilehouse.store.groups.pads import StoredPad
from tilehouse.store.parties.model import Party
from tilehouse.table.amounts import Amount
from tilehouse.table.hosted import Facts
from tilehouse.table.seats import MOST_PLAYERS

HERE_SECONDS = 45

_CHARTED, _BEST = 4, 5

# Pydantic cannot describe a struct, but can a dataclass with the same fields.
_DESCRIBED = make_dataclass(
    "GroupResult",
    [
        (it.name, it.type, field(default=MISSING if it.required else it.default))
        for it in fields(GroupResult)
    ],
)

Span = Literal["evening", "season", "all"]


@dataclass(frozen=True)
class GroupSummary:
    id: str
    title: str
    kind: str
    members: int

    @classmethod
    def of(cls, group: Group) -> Self:
        return cls(group.id, group.charter.name, group.charter.kind, len(group.roll))


@dataclass(frozen=True)
class GroupInvitation:
    """All that its link shows. `id` is given only to a member, and `name` to one who has left."""

    id: str | None
    title: str
    kind: str
    organiser: str
    unclaimed: list[str]
    name: str | None

    @classmethod
    def of(cls, group: Group, profile: str) -> Self:
        me, charter = group.of(profile), group.charter
        organiser = next(it.name for it in group.roll if it.role == "organiser")
        unclaimed = [] if me else [it.name for it in group.roll if not it.profile]
        id = group.id if me and me.belongs else None
        return cls(id, charter.name, charter.kind, organiser, unclaimed, me.name if me else None)


@dataclass(frozen=True)
class MemberView:
    key: int
    name: str
    role: Role
    claimed: bool
    here: bool


@dataclass(frozen=True)
class GroupTable:
    code: str
    players: list[str]
    mine: bool


@dataclass(frozen=True)
class GroupPad:
    id: str
    players: list[str]


@dataclass(frozen=True)
class TournamentSummary:
    id: str
    title: str
    over: bool


@dataclass(frozen=True)
class GroupView:
    """`revision` rises with any change to its ledger or tournaments.

    `sizes` are the numbers that its game can seat at one table. `pads` are the last day's.
    """

    id: str
    revision: int
    title: str
    kind: str
    summary: Facts
    link: str
    me: int
    members: list[MemberView]
    sizes: list[int]
    tables: list[GroupTable]
    pads: list[GroupPad]
    tournaments: list[TournamentSummary]

    @classmethod
    def of(
        cls, group: Group, me: Member, tables: list[Party], pads: list[StoredPad], now: float
    ) -> Self:
        charter, game = group.charter, GAMES[group.charter.kind]
        usual, drawn = game.usual_rules(), tuple(f"{it.id}." for it in charter.tournaments)
        return cls(
            group.id,
            group.revision,
            charter.name,
            charter.kind,
            charter.summary,
            group.link,
            me.key,
            [
                MemberView(
                    it.key, it.name, it.role, bool(it.profile), now - it.seen_at < HERE_SECONDS
                )
                for it in group.members
            ],
            [count for count in range(1, MOST_PLAYERS + 1) if game.for_players(usual, count)],
            [
                GroupTable(it.code, [each.name for each in it.players], mine)
                for it in tables
                if (mine := bool(it.guest(str(me.profile))))
                or (it.group and not it.group.sitting.startswith(drawn))
            ],
            [
                GroupPad(it.id, group.names_of(it.pad.players))
                for it in pads
                if not it.pad.sitting.startswith(drawn)
            ],
            [TournamentSummary(it.id, it.name, it.over) for it in charter.tournaments],
        )


@dataclass(frozen=True)
class Book:
    """Points and money each have one. `chart` follows the leaders, `stride` results at a step."""

    money: bool
    standings: list[MemberStanding]
    stride: int
    chart: list[list[Amount]]


@dataclass(frozen=True)
class Owing:
    money: bool
    debts: list[MemberDebt]


@dataclass(frozen=True)
class LedgerView:
    """Of one evening or season, by its `number` from 0, or of all time.

    `results` are the latest of its `count`. What is `owing` is always that of all time.
    """

    evenings: list[float]
    seasons: list[Season]
    number: int
    books: list[Book]
    best: list[BestHand]
    owing: list[Owing]
    count: int
    results: list[Annotated[GroupResult, GetPydanticSchema(lambda _, of: of(_DESCRIBED))]]

    @classmethod
    def of(
        cls, group: Group, every: list[GroupResult], span: Span, number: int | None, most: int
    ) -> Self:
        # A game that is struck out keeps its evening, where it can be put back.
        evenings, seasons = (
            ledger.evenings_begun(it for it in every if it.kind != "paid"),
            group.charter.seasons,
        )
        starts = {"evening": evenings, "season": [it.began for it in seasons], "all": []}[span]
        cuts = [
            0,
            *(bisect_left(every, it, key=lambda result: result.at) for it in starts[1:]),
            len(every),
        ]
        number = len(cuts) - 2 if number is None else min(number, len(cuts) - 2)
        within = every[cuts[number] : cuts[number + 1]]
        counted, books, owing = ledger.counting(within), [], []
        for money in (False, True):
            if results := [it for it in counted if it.money == money]:
                standings = ledger.standings(results)
                leaders = [it.member for it in standings[:_CHARTED]]
                books.append(Book(money, standings, *ledger.running_totals(results, leaders)))
            if debts := fewest_payments(balances(it for it in every if it.money == money)):
                owing.append(Owing(money, debts))
        best = ledger.best_hands(counted, _BEST)
        return cls(
            evenings, seasons, number, books, best, owing, len(within), within[: -most - 1 : -1]
        )
