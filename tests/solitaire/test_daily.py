from datetime import date

import pytest

from tilehouse.errors import InvalidInputError
from tilehouse.solitaire import daily_deal, deal
from tilehouse.solitaire.daily import playable_day, streak

TODAY = date(2026, 3, 2)


def test_each_weekday_has_its_layout():
    week = [daily_deal(date(2026, 3, day)).layout.id for day in range(2, 9)]  # from a Monday
    assert week == ["easy", "fortress", "butterfly", "easy", "pyramid", "turtle", "turtle"]


def test_the_seed_names_the_date_and_the_layout():
    assert daily_deal(TODAY) == deal("easy", "tilehouse|daily|2026-03-02|easy|v1")


def test_today_and_earlier_days_can_be_played_but_not_tomorrow():
    assert playable_day("2026-03-02", TODAY) == TODAY
    assert playable_day("1999-12-31", TODAY) == date(1999, 12, 31)
    with pytest.raises(InvalidInputError, match="in the future"):
        playable_day("2026-03-03", TODAY)


@pytest.mark.parametrize("text", ["", "2026-02-30", "01/02/2026", "20260101", "2026-W01-1"])
def test_a_date_is_written_one_way(text):
    with pytest.raises(InvalidInputError, match="YYYY-MM-DD"):
        playable_day(text, TODAY)


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [
        ([], 0, 0),
        (["02-28", "03-01", "03-02"], 3, 3),
        (["02-28", "03-01"], 2, 2),
        (["02-27", "02-28"], 0, 2),
        (["02-26", "02-27", "02-28", "03-02"], 1, 3),
    ],
)
def test_a_streak_runs_to_today_or_yesterday(days, current, longest):
    assert streak({date.fromisoformat(f"2026-{day}") for day in days}, TODAY) == (current, longest)
