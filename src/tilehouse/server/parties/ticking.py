"""One look at a table on behalf of its sockets: who is here, what is due, and what to tell them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from anyio import to_thread

from tilehouse.server.context import Site
from tilehouse.server.parties.pacing import Answer, Question, move_on, next_due
from tilehouse.server.parties.presence import call_roll, keeps_time
from tilehouse.server.parties.sitting import Sitting
from tilehouse.server.parties.views import UNTOLD, PartyView, Version, version_for

# Word of another process's change may have been lost.
_LONGEST_SLEEP = 5
_TRUSTED_SECONDS = 2
# Any process may do what is due, but all except one hold back, so that the work is done once.
STANDBY_SECONDS = 0.5


@dataclass(frozen=True)
class Tick:
    news: dict[str, tuple[Version, str]]  # by profile, a version and its view's JSON
    sleep: float
    question: Question | None


async def tick(
    site: Site,
    party_id: str,
    told: Mapping[str, Version],
    gone: Collection[str] = (),
    answer: Answer | None = None,
    *,
    waking: bool = False,
    doubtful: bool = False,
) -> Tick:
    """`told` has the version that each connected profile was last sent.

    Memory is `doubtful` if another process may have changed the table.
    """
    sitting = None if waking or doubtful else Sitting.remembered(site, party_id, _TRUSTED_SECONDS)
    sitting = sitting or await load(site, party_id)
    call_roll(sitting, told, gone, waking=waking)
    await sitting.committed()
    news, due = _news(sitting, told), _due(sitting, told)
    if due is not None and due <= sitting.now:
        if question := move_on(sitting, answer):
            return Tick(news, _LONGEST_SLEEP, question)
        await sitting.committed()
        news, due = _news(sitting, told), _due(sitting, told)
    times = [guest.here_until for guest in sitting.party.guests if not guest.away]
    soonest = min([sitting.now + _LONGEST_SLEEP, *times, *([] if due is None else [due])])
    return Tick(news, max(0, soonest - site.now().timestamp()), None)


async def load(site: Site, party_id: str) -> Sitting:
    return await to_thread.run_sync(
        lambda: Sitting(site, site.parties.load(party_id)), limiter=site.at_tables
    )


def _due(sitting: Sitting, here: Collection[str]) -> float | None:
    due = next_due(sitting)
    return due if due is None or keeps_time(sitting, here) else due + STANDBY_SECONDS


def _news(sitting: Sitting, told: Mapping[str, Version]) -> dict[str, tuple[Version, str]]:
    return {
        profile: (version, PartyView.of(sitting, profile, brief=last != UNTOLD).as_json())
        for profile, last in told.items()
        if (version := version_for(sitting.party, profile)) != last
    }
