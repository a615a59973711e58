"""What a page is told of a table. Every field is named here on purpose."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from tilehouse.server.parties.live import LiveParty
from tilehouse.server.parties.pacing import is_held_up, is_running
from tilehouse.server.parties.seating import in_charge
from tilehouse.store.parties.model import Customs, Guest, Note, Party, Phrase
from tilehouse.store.tables import Table
from tilehouse.table.amounts import Amount
from tilehouse.table.hosted import Facts, Hosted, Step

# Changes that everyone saw, then those that were news to this guest alone.
Version = tuple[int, int]


@dataclass(slots=True)
class GuestView:
    key: int
    name: str
    seat: int | None
    asks_for: int | None
    away: bool
    score: int  # while they are in the queue
    left_seat: int | None  # the one that they lost to a bot or to another


@dataclass(slots=True)
class ChatLine:
    number: int
    name: str
    mine: bool
    text: str
    note: Note | None
    phrase: Phrase | None


@dataclass(slots=True)
class Countdown:
    total_ms: int
    left_ms: int


@dataclass(slots=True)
class PlayView:
    """`moment` is the game's own. `pause` is a live discard's, and `timer` the turn timer.

    `claimed` says that this guest's own claim is waiting for the window to close.
    On a socket, the moment's view may lack its first `omitted` happenings.
    """

    table: str
    running: bool
    is_last: bool
    pause: Countdown | None
    timer: Countdown | None
    waiting: tuple[int, ...]
    ready: tuple[int, ...]
    moment: Any
    claimed: bool
    omitted: int


@dataclass(slots=True)
class PartyView:
    """Of two views, the later has the higher `version`. Only guests get `chat` and `play`.

    A table is `own` while it is one player's game against bots. Others can find it once `invited`.
    """

    version: Version
    me: int | None
    barred: bool
    chat: list[ChatLine]
    play: PlayView | None
    code: str
    kind: str
    seats: int
    waiting_places: int
    queue: tuple[int, ...]  # the keys of those who wait for a turn, longest first
    summary: Facts
    customs: Customs
    guests: list[GuestView]
    host: int
    in_charge: int | None
    own: bool
    invited: bool
    group: str | None
    tournament: bool
    started: bool
    paused: bool
    closed: bool


@dataclass(slots=True)
class PartySummary:
    code: str
    kind: str
    players: list[str]
    hosting: bool

    @classmethod
    def of(cls, party: Party, profile: str) -> Self:
        names = [each.name for each in party.players]
        return cls(party.code, party.kind, names, party.is_hosted_by(profile))


@dataclass(slots=True)
class OwnTable:
    """How a player's table against bots stands. `facts` are the game's own."""

    kind: str
    table: str
    number: int
    score: Amount
    started: bool
    over: bool
    facts: Facts

    @classmethod
    def of(cls, game: Hosted[Any], table: Table) -> Self:
        return cls(
            kind=game.kind,
            table=table.id,
            number=table.number,
            score=table.state.scores[table.seats.index(None)],
            started=table.number > 1 or table.saved.sequence > 0,
            over=not game.engine.prompts(table.state) and game.is_last(table.state),
            facts=game.standing(table.state),
        )


def version_for(party: Party, profile: str) -> Version:
    guest = party.guest(profile)
    return party.public_changes, guest.private_changes if guest else 0


class Views:
    """Of a party at one moment. What everyone is told is made once, when it is first wanted."""

    def __init__(self, live: LiveParty) -> None:
        self._live = live

    def of(self, profile: str) -> PartyView:
        party, table = self._live.party, self._live.table
        guest = party.guest(profile)
        return PartyView(
            version=version_for(party, profile),
            me=guest.key if guest else None,
            barred=profile in party.barred,
            chat=[
                ChatLine(
                    line.number,
                    line.name,
                    line.profile == profile,
                    line.text,
                    line.note,
                    line.phrase,
                )
                for line in (party.chat if guest else ())
            ],
            play=self._play(table, guest) if table and guest else None,
            **self._of_party,
        )

    def _play(self, table: Table, guest: Guest) -> PlayView:
        live = self._live
        view, answer = live.engine.view(table.state, guest.seat), live.held_by(guest.seat)
        if answer:  # nothing more is asked, though the log lags
            view = replace(view, prompt=None, actions=())
        step = Step(table.saved.id, table.number, table.saved.sequence)
        return PlayView(
            table=table.id,
            moment=live.game.moment(step, table.state, view, guest.wishes),
            claimed=bool(answer) and live.game.is_claim(answer),
            omitted=0,
            **self._of_play,
        )

    @cached_property
    def _of_party(self) -> dict[str, Any]:
        party, chief = self._live.party, in_charge(self._live)
        return {
            "code": party.code,
            "kind": party.kind,
            "seats": party.seats,
            "waiting_places": party.waiting_places,
            "queue": tuple(party.queue),
            "summary": party.summary,
            "customs": party.customs,
            "guests": [
                GuestView(g.key, g.name, g.seat, g.asks_for, g.away, g.score, g.left_seat)
                for g in party.guests
            ],
            "host": party.host,
            "in_charge": chief.key if chief else None,
            "own": party.owner is not None,
            "invited": party.is_open_to_others,
            "group": party.group.id if party.group else None,
            "tournament": bool(party.tournament_games),
            "started": self._live.table is not None,
            "paused": party.paused,
            "closed": party.closed,
        }

    @cached_property
    def _of_play(self) -> dict[str, Any]:
        live = self._live
        beat, running = live.party.beat, is_running(live.party)

        def countdown(end: float | None) -> Countdown | None:
            if end is None or not running:
                return None
            return Countdown(round(1000 * (end - beat.began)), round(1000 * max(0, end - live.now)))

        # Among friends it runs regardless, or it would show who has a claim.
        counting = (
            live.is_counting_down() and not is_held_up(live) if live.party.owner else live.in_window
        )
        return {
            "running": running,
            "is_last": not live.prompts and live.is_last,
            "pause": countdown(beat.pause_until if counting else None),
            "timer": countdown(beat.deadline),
            "waiting": tuple(beat.waiting),
            "ready": tuple(beat.ready),
        }
