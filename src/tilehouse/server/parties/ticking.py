"""One look at a table on behalf of its sockets: who is here, what is due, and what to tell them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tilehouse.server.context import Site
from tilehouse.server.parties.pacing import Answer, Question, move_on, next_due
from tilehouse.server.parties.presence import call_roll
from tilehouse.server.parties.sitting import Sitting
from tilehouse.server.parties.views import PartyView, Version, version_for

# Another process may have changed the table.
_LONGEST_SLEEP = 5


@dataclass(frozen=True)
class Tick:
    news: dict[str, tuple[Version, str]]  # by profile, a version and its message
    sleep: float
    question: Question | None


def tick(
    site: Site,
    party_id: str,
    told: Mapping[str, Version],
    gone: Collection[str] = (),
    answer: Answer | None = None,
    *,
    waking: bool = False,
) -> Tick:
    """`told` has the version that each connected profile was last sent."""
    sitting = Sitting(site, site.parties.load(party_id))
    call_roll(sitting, told, gone, waking=waking)
    news, due = _news(sitting, told), next_due(sitting)
    if due is not None and due <= sitting.now:
        if question := move_on(sitting, answer):
            return Tick(news, _LONGEST_SLEEP, question)
        news, due = _news(sitting, told), next_due(sitting)
    times = [guest.here_until for guest in sitting.party.guests if not guest.away]
    soonest = min([sitting.now + _LONGEST_SLEEP, *times, *([] if due is None else [due])])
    return Tick(news, max(0, soonest - site.now().timestamp()), None)


def _news(sitting: Sitting, told: Mapping[str, Version]) -> dict[str, tuple[Version, str]]:
    return {
        profile: (version, f'{{"party":{PartyView.of(sitting, profile).model_dump_json()}}}')
        for profile, last in told.items()
        if (version := version_for(sitting.party, profile)) != last
    }
