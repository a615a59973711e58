"""Putting a game between bots into a profile's history."""

from datetime import UTC, datetime

from tests.coach.moments import played


def store_game(tables, profile, kind, seed=0, leave_out=0):
    """The profile has seat 0. Gives the table."""
    (opening, steps), now = played(kind, seed), datetime.now(UTC)
    table = tables.open(profile, (None, *["casual"] * 3), opening, now, tables.current(profile))
    kept = steps[: len(steps) - leave_out]
    return tables.append(table, {f"stored{at}": step[2] for at, step in enumerate(kept)}, now)
