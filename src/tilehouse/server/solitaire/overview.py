"""A profile's standing: the game to continue, the calendar and the statistics."""

from datetime import UTC, datetime, time, timedelta

from tilehouse.server.context import Site
from tilehouse.server.solitaire.views import DailyView, DealView, OverviewView, UnfinishedView
from tilehouse.solitaire.daily import ROTATION, streak
from tilehouse.store.solitaire.results import day_results, layout_results


def overview_of(site: Site, profile: str) -> OverviewView:
    return OverviewView(
        unfinished=_unfinished(site, profile),
        daily=_daily(site, profile),
        results=layout_results(site.engine, profile),
    )


def _unfinished(site: Site, profile: str) -> UnfinishedView | None:
    if (saved := site.solitaire.last_played(profile)) is None:
        return None
    game = saved.game
    return UnfinishedView(
        deal=DealView.of(game), remaining=game.board.remaining(), elapsed_ms=game.elapsed_ms
    )


def _daily(site: Site, profile: str) -> DailyView:
    now = site.now()
    days = day_results(site.engine, profile)
    current, longest = streak({result.day for result in days if result.in_streak}, now.date())
    next_at = datetime.combine(now.date() + timedelta(days=1), time(), UTC)
    return DailyView(
        today=now.date(),
        next_at=next_at,
        next_in_ms=(next_at - now) // timedelta(milliseconds=1),
        rotation=list(ROTATION),
        days=days,
        streak=current,
        longest_streak=longest,
    )
