"""The daily challenge, and streaks of it. Days are UTC dates, and the caller says what today is."""

import re
from collections.abc import Set
from datetime import date
from typing import NamedTuple

from tilehouse.errors import InvalidInputError, quoted
from tilehouse.solitaire.dealing import Deal, deal

# From Monday.
ROTATION = ("easy", "fortress", "butterfly", "easy", "pyramid", "turtle", "turtle")


class Streak(NamedTuple):
    current: int
    longest: int


def daily_deal(day: date) -> Deal:
    """The challenge for a UTC date, which is the same everywhere."""
    layout = ROTATION[day.weekday()]
    return deal(layout, f"tilehouse|daily|{day.year:04}-{day.month:02}-{day.day:02}|{layout}|v1")


def playable_day(text: str, today: date) -> date:
    """Read the date of a challenge that has already begun."""
    try:
        # fromisoformat alone would also take forms such as 2026-W01-1.
        day = date.fromisoformat(text if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else "")
    except ValueError:
        raise InvalidInputError(
            "bad_date", f"{quoted(text)} is not a date. Write it as YYYY-MM-DD.", date=text[:40]
        ) from None
    if day > today:
        raise InvalidInputError(
            "future_date",
            f"The challenge for {day} is in the future: today is {today} (UTC).",
            date=day.isoformat(),
        )
    return day


def streak(days: Set[date], today: date) -> Streak:
    """Runs of days that count. Today, still unwon, does not break the current run."""
    run_to: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in days):
        run_to[day] = run_to.get(day - 1, 0) + 1
    now = today.toordinal()
    return Streak(run_to.get(now) or run_to.get(now - 1, 0), max(run_to.values(), default=0))
