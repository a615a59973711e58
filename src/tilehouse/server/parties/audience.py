"""The sockets that this process has to one party. They hold no facts, so they can vanish."""

import asyncio
from dataclasses import dataclass, field

from tilehouse.server.parties.live import LiveParty
from tilehouse.server.parties.pacing import Presence, seconds_to_next_look
from tilehouse.server.parties.views import PartyView, Views, version_for


@dataclass(eq=False)
class Listener:
    """One socket. It keeps only the latest news, so a slow reader holds nobody up."""

    profile: str
    holding: bool
    news: PartyView | str | None = None  # a view, or the code of a fault
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    def hear(self, news: PartyView | str) -> None:
        self.news = news
        self.has_news.set()


class Audience:
    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self.gone: set[str] = set()  # the profiles whose sockets have closed since the last look
        self.resuming = False
        self.is_private = False  # as last told: a game against bots, with nobody invited
        self.fault: str | None = None
        self.due = asyncio.Event()  # it is time to look at the table
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def presence(self) -> Presence:
        here = {each.profile for each in self.listeners}
        return Presence(here, {each.profile for each in self.listeners if not each.holding})

    @property
    def is_untold(self) -> bool:
        return not all(isinstance(each.news, PartyView) for each in self.listeners)

    def hold(self, listener: Listener, holding: bool) -> None:
        if listener.holding and not holding:
            self.resuming = True
            self.due.set()
        listener.holding = holding

    def tell(self, live: LiveParty) -> None:
        """A party that has just been committed or read."""
        views, self.is_private = Views(live), not live.party.is_open_to_others
        for listener in self.listeners:
            last, profile = listener.news, listener.profile
            if not isinstance(last, PartyView) or last.version != version_for(live.party, profile):
                listener.hear(views.of(profile))
        self.look_in(seconds_to_next_look(live, self.presence))

    def report(self, fault: str) -> None:
        self.fault = fault
        for listener in self.listeners:
            listener.hear(fault)

    def look_in(self, seconds: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(seconds, self.due.set)
