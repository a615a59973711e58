"""An evening with all its sums done, as a page shows it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from pydantic import BaseModel

from tilehouse.american import scorepad as american
from tilehouse.hongkong import scorepad as hongkong
from tilehouse.hongkong.rules.documents import from_document
from tilehouse.server.evenings.changes import JOKERLESS
from tilehouse.server.evenings.model import Evening, EveningEntry, PadKind, PadRules
from tilehouse.store.evenings import StoredEvening
from tilehouse.table.scorepad import PadDeal
from tilehouse.table.seats import add_scores

Reckoned = hongkong.ReckonedHand | american.ReckonedGame


class EveningRow(BaseModel):
    entry: EveningEntry
    reckoned: Reckoned
    totals: tuple[int, ...]


class EveningSummary(BaseModel):
    """`next` is the deal to come."""

    id: str
    game: PadKind
    started_at: datetime
    names: list[str]
    totals: tuple[int, ...]
    next: PadDeal


class EveningSheet(EveningSummary):
    rules: PadRules
    rows: list[EveningRow]

    @classmethod
    def of(cls, stored: StoredEvening, evening: Evening | None = None) -> Self:
        """As it is stored, or as `evening` has changed it."""
        evening = evening or Evening.model_validate(stored.document)
        every, following = _reckon(evening)
        rows = []
        totals: tuple[int, ...] = (0, 0, 0, 0)
        for entry, reckoned in zip(evening.entries, every, strict=True):
            totals = add_scores(totals, reckoned.payments)
            rows.append(EveningRow(entry=entry, reckoned=reckoned, totals=totals))
        return cls(
            id=stored.id,
            game=evening.game,
            started_at=stored.started_at,
            names=evening.names,
            totals=totals,
            next=following,
            rules=evening.rules,
            rows=rows,
        )


def _reckon(evening: Evening) -> tuple[Sequence[Reckoned], PadDeal]:
    outcomes = [entry.outcome for entry in evening.entries]
    if evening.game == "hongkong":
        hands = (each for each in outcomes if isinstance(each, hongkong.PadHand))
        return hongkong.reckon(hands, from_document(evening.rules))
    games = (each for each in outcomes if isinstance(each, american.PadGame))
    return american.reckon(games, always_double_jokerless=evening.rules[JOKERLESS])
