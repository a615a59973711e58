"""A group's ledger: a row for each result."""

from collections.abc import Iterable
from operator import attrgetter

import msgspec
import sqlalchemy as sa

from tilehouse.groups.results import GroupResult
from tilehouse.store.conflicts import put
from tilehouse.store.damage import readable
from tilehouse.store.groups.groups import Visit, members_of, touch, written
from tilehouse.store.parties.model import Party
from tilehouse.store.schema import group_results
from tilehouse.table.hosted import GameSummary

_RESULT = msgspec.json.Decoder(GroupResult)
_FAULTS = ValueError, TypeError, msgspec.MsgspecError


def results_of(visit: Visit, *which: sa.ColumnElement[bool]) -> list[GroupResult]:
    """The oldest first. One that cannot be read is set aside."""
    rows = sa.select(group_results.c.document).filter_by(group_id=visit.group.id).where(*which)
    try:
        found = [*map(_RESULT.decode, visit.connection.scalars(rows).all())]
    except _FAULTS:
        by_id = {
            id: text for text, id in visit.connection.execute(rows.add_columns(group_results.c.id))
        }
        if visit.locked:  # setting aside commits, which would give up the lock
            found = [*filter(None, map(_if_whole, by_id.values()))]
        else:
            found = [
                *readable(visit.connection, visit.profile, "result", by_id, _RESULT.decode).values()
            ]
    return sorted(found, key=attrgetter("at"))


def _if_whole(text: str) -> GroupResult | None:
    try:
        return _RESULT.decode(text)
    except _FAULTS:
        return None


def at_sittings(visit: Visit, start: str) -> list[GroupResult]:
    return results_of(visit, group_results.c.sitting.startswith(start, autoescape=True))


def find_result(visit: Visit, id: str) -> GroupResult | None:
    return next(iter(results_of(visit, group_results.c.id == id)), None)


def save_results(connection: sa.Connection, group: str, results: Iterable[GroupResult]) -> None:
    for result in results:
        put(connection, group_results, **row_of(group, result))


def row_of(group: str, result: GroupResult) -> dict[str, str]:
    return {
        "group_id": group,
        "id": result.id,
        "sitting": result.sitting,
        "document": written(result),
    }


def enter_game(
    connection: sa.Connection, party: Party, game: str, summary: GameSummary, now: float
) -> None:
    """A game that has just ended at a group's table."""
    if (place := party.group) is None:
        return
    touch(connection, place.id)
    keys = {
        it.profile: it.key for it in members_of(connection, place.id) if it.belongs and it.profile
    }
    seating = party.seating
    if party.tournament_games:  # whoever was dealt the tiles, so that getting up dodges no loss
        seating |= {seat: it for it, seat in reversed(party.seen.items()) if it in keys}
    players = tuple(keys.get(seating.get(seat, "")) for seat in range(party.seats))
    if any(key is not None for key in players):
        worths = ((seat, summary.won_by(seat)) for seat in range(party.seats))
        wins = tuple((seat, worth) for seat, worth in worths if worth is not None)
        result = GroupResult(game, now, players, summary.payments, wins, summary.line or "")
        result.money, result.owed, result.sitting = summary.money, place.owed, place.sitting
        save_results(connection, place.id, [result])
