"""What a page is sent: its own seat's view, and what the rules say of that view."""

from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel

from tilehouse.hongkong.engine import HONG_KONG, HandView, State
from tilehouse.hongkong.faces import Wind
from tilehouse.hongkong.patterns import PATTERNS
from tilehouse.hongkong.rules.documents import as_document
from tilehouse.hongkong.scoring import Faan
from tilehouse.hongkong.sight import Sight, WinningTile
from tilehouse.store.tables import Table
from tilehouse.tiles import Tile


class PatternName(BaseModel):
    name: str
    chinese: str
    family: str


PATTERN_NAMES = {key: PatternName(**pattern._asdict()) for key, pattern in PATTERNS.items()}


@dataclass(slots=True)
class HongKongMoment:
    """`waits_after` has the waits that each discard would leave, where it leaves any.

    `complete` is the player's hand with the live or drawn tile, if that completes it. A strict
    table leaves all three to the player, and says only whether the hand is `completed`.
    """

    number: int
    sequence: int
    view: HandView
    waits: list[WinningTile]
    waits_after: dict[Tile, list[WinningTile]]
    complete: Faan | None
    completed: bool

    @classmethod
    def of(cls, table: Table[State]) -> Self:
        return cls.seen(table, HONG_KONG.view(table.state, table.owner_seat))

    @classmethod
    def seen(cls, table: Table[State], view: HandView) -> Self:
        rules = table.state.rules
        moment = cls(table.number, table.saved.sequence, view, [], {}, None, completed=False)
        if view.seat is None or view.result:
            return moment
        sight = Sight(view, rules)
        faan = sight.faan_now()
        moment.completed = faan is not None
        if rules.strict:
            return moment
        moment.complete = faan
        if len(view.rack) % 3 == 1:
            moment.waits = sight.waits(view.rack, sight.me.melds)
        else:
            moment.waits_after = sight.waits_after_discards()
        return moment


class HongKongTable(BaseModel):
    """`seats` has each bot's level, and null for the player. `rules` has the shape of a file."""

    id: str
    seats: tuple[str | None, ...]
    rules: dict[str, Any]
    patterns: dict[str, PatternName]
    moment: HongKongMoment

    @classmethod
    def of(cls, table: Table[State]) -> Self:
        return cls(
            id=table.id,
            seats=table.seats,
            rules=as_document(table.state.rules),
            patterns=PATTERN_NAMES,
            moment=HongKongMoment.of(table),
        )


class HongKongSummary(BaseModel):
    table: str
    rules: str
    round: Wind
    number: int
    score: int
    started: bool
    over: bool

    @classmethod
    def of(cls, table: Table[State]) -> Self:
        result = HONG_KONG.view(table.state, None).result
        return cls(
            table=table.id,
            rules=table.state.rules.name,
            round=table.state.opened.round,
            number=table.number,
            score=table.state.scores[table.owner_seat],
            started=table.number > 1 or table.saved.sequence > 0,
            over=result is not None and result.next is None,
        )
