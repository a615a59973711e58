"""A party and its game, loaded to be changed together and committed as one."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import partial
from random import SystemRandom
from typing import Any, NamedTuple, Self

import sqlalchemy as sa

from tilehouse.groups.tournament import GAMES_A_ROUND
from tilehouse.server.context import Site
from tilehouse.store import log
from tilehouse.store.groups.results import enter_game
from tilehouse.store.parties.model import Beat, Guest, Pace, Party
from tilehouse.store.parties.parties import credit, enrol, next_revision
from tilehouse.store.tables import Origin, Table, extended, mark_borrowed, reader
from tilehouse.table.hosted import Levels, Wishes
from tilehouse.table.prompts import Prompt
from tilehouse.tiles.stream import Stream


class Timing(NamedTuple):
    share: float  # among friends, of the game's usual pause on a discard
    bot: float  # among friends, a bot's seconds for a move
    live: float  # alone, the seconds of a discard that the player may want
    step: float  # alone, the seconds to take in a plain move


PACES: dict[Pace, Timing] = {
    "unhurried": Timing(1.7, 1.4, 3.6, 1.2),
    "steady": Timing(1, 0.8, 2, 0.7),
    "brisk": Timing(0.55, 0.4, 1, 0.32),
    "fastest": Timing(0.04, 0, 0.12, 0),
}
# Choosing a pass, or reading a result, takes longer than a turn.
_SLOW_TURNS = 3


class Deal(NamedTuple):
    """With `seats` it opens a new table. `origin` says that it was not dealt blind."""

    opening: Any
    seats: Levels | None = None
    origin: Origin | None = None


def fresh_chance() -> Stream:
    return Stream(secrets.token_hex(32))


class LiveParty:
    """`table` is as it was last committed, and `state` is its game with the changes since."""

    def __init__(self, site: Site, party: Party, table: Table | None, rules: str = "") -> None:
        self.site, self.party, self.table, self._rules = site, party, table, rules
        self._tables = site.tables_of(party.kind)
        self.game, self.engine = self._tables.game, self._tables.game.engine
        self.state: Any = table.state if table else None
        self.now = site.now().timestamp()
        self.changed = False
        self.newcomer: str | None = None
        self._actions: dict[str, Sequence[Any]] = {}
        self._deal: Deal | None = None
        self._ceded_by: str | None = None

    @classmethod
    def load(cls, site: Site, party: Party) -> Self:
        """Its `party` is a later one than it was given, if that has been overtaken."""
        while True:
            table = site.tables_of(party.kind).current(party.owner or party.id, party.slot)
            # A commit between the two reads would pair a party with a game that it never saw.
            if site.parties.is_latest(party):
                return cls(site, party, table, "" if table else site.parties.rules(party))
            party = site.parties.load(party.id)

    @property
    def prompts(self) -> Sequence[Prompt]:
        return () if self.state is None else self.engine.prompts(self.state)

    @property
    def in_window(self) -> bool:
        return self.state is not None and self.state.window is not None

    @property
    def is_last(self) -> bool:
        """Whether the game that has ended ends the match, or a tournament's round."""
        games = self.party.tournament_games
        return bool(games and self.table and self.table.number >= games) or self.game.is_last(
            self.state
        )

    def is_asked(self, seat: int | None) -> bool:
        return any(prompt.seat == seat for prompt in self.prompts)

    def held_by(self, seat: int | None) -> Any:
        """The seat's answer to the live discard, if it has given one."""
        given = next((held.action for held in self.party.held if held.seat == seat), None)
        return given and reader(self.game.action_type).validate_python(given)

    def level_at(self, seat: int) -> str:
        """Of the bot that plays the seat, or that would."""
        party = self.party
        return (party.owner and self.table and self.table.seats[seat]) or party.customs.bots

    def play(self, events: Sequence[Any], action_id: str | None = None) -> None:
        # Numbered, so that no id that a guest chooses can clash with one in the log.
        before = self.table.saved.sequence if self.table and not self._deal else 0
        name = f"{before + len(self._actions) + 1}:{action_id or secrets.token_hex(8)}"
        self._actions[name[:64]] = events
        asked, known, party = self.prompts, len(self.state.seen[-1]), self.party
        self.state = self.engine.apply(self.state, events)
        after = self.prompts
        party.held = [held for held in party.held if Prompt(held.seat, held.prompt) in after]
        if afresh := not any(prompt in after for prompt in asked):
            party.beat = Beat()
        if afresh or party.owner:
            self.restart_clock(self.state.seen[-1][known:])

    def deal_first(self) -> None:
        """A new match, under the same rules."""
        party, table = self.party, self.table
        rules = self.game.rules_of(self.state) if table else self._rules
        alone = tuple(None if party.at(it) else self.level_at(it) for it in range(party.seats))
        seats = alone if party.owner else (None,) * party.seats
        for guest in party.guests:
            guest.score = 0
        opening = self.game.first_opening(rules, fresh_chance())
        if left := party.tournament_games:
            # East goes round from the first seat, also if the round's first table was closed.
            opening = self.game.with_east(opening, (GAMES_A_ROUND - left) % party.seats)
        self.deal(Deal(opening, seats))

    def deal_next(self) -> None:
        game, opening = self.game, self.game.next_opening(self.state, fresh_chance())
        if self.party.queue:
            scores = self.party.take_turns(game.seat_given_up(self.state), self.state.scores)
            opening = game.with_scores(opening, scores)
        self.deal(Deal(opening))

    def deal(self, deal: Deal) -> None:
        party = self.party
        self._deal, self.state = deal, self.engine.begin(deal.opening)
        party.held, party.beat, party.paused = [], Beat(), False
        party.seen = {profile: seat for seat, profile in party.seating.items()}
        for guest in party.guests:
            guest.wishes = Wishes(always_ask=guest.wishes.always_ask)
        self.restart_clock()

    def cede(self) -> None:
        """The table is no longer one player's own, so its games must be out of their reach."""
        party = self.party
        self._ceded_by, party.owner, party.slot = party.owner, None, None
        if party.closed:  # nobody has played with them, so they keep it
            self._ceded_by = self.table = self.state = None

    def restart_clock(self, news: Sequence[Any] | None = None) -> None:
        """Give everyone their whole time again. Nothing hidden has any bearing on it."""
        customs, beat = self.party.customs, self.party.beat
        timing = PACES[customs.pace]
        if self.party.owner:
            pause = self._pause_alone(timing, news)
        elif self.in_window:
            usual = self.game.pause_seconds * timing.share * SystemRandom().uniform(0.8, 1.2)
            pause = customs.claim_seconds or usual
        else:
            pause = timing.bot
        beat.began, beat.pause_until, beat.deadline = self.now, self.now + pause, None
        if customs.turn_seconds:
            turns = 1 if self.in_window or len(self.prompts) == 1 else _SLOW_TURNS
            beat.deadline = max(self.now + turns * customs.turn_seconds, beat.pause_until)

    def is_counting_down(self) -> bool:
        """Whether a lone player is being given time to want the live discard."""
        asked = any(self.is_asked(guest.seat) for guest in self.party.players)
        return asked and self.in_window and self.game.counts_down(self.state)

    def _pause_alone(self, timing: Timing, news: Sequence[Any] | None) -> float:
        if self.is_counting_down():
            return timing.live
        dwell = self.game.dwell
        # An answer that shows nothing needs no time, but passed tiles leave before others arrive.
        plain = 1 if news is None else 0 if self.in_window else 0.5
        return timing.step * max(
            (dwell.get(it.kind, dwell["other"]) for it in news or ()), default=plain
        )

    def mark(self, *, shown_to: Guest | None = None, shown: bool = True) -> None:
        """Say that there is a change to commit. One `shown_to` a guest is news to nobody else."""
        self.changed = True
        if shown_to:
            shown_to.private_changes += 1
        elif shown:
            self.party.public_changes += 1

    async def commit(self) -> str:
        """Gives the party as it was written. If another change got there first: `ConflictError`."""
        table, now, rows = self.table, self.site.now(), list[log.Row]()
        if table and self._actions and not self._deal:
            table, rows = extended(table, self._actions, self.state, now)
        revision = next_revision(self.party, now)
        saving = self.site.committer.submit(revision, rows, partial(self._write_rest, table))
        self.table = await asyncio.wrap_future(saving)
        self.party.revision += 1
        return revision["state"]

    def _write_rest(self, table: Table | None, within: sa.Connection) -> Table | None:
        """What is rarer than a move, in the same transaction."""
        party, deal = self.party, self._deal
        if self.newcomer:
            enrol(within, party, self.newcomer)
        if table and self._ceded_by:
            self._tables.hand_over(within, table, party.id, over=not self.prompts)
            if not self.prompts:
                credit(within, table.saved.id, {table.seats.index(None): self._ceded_by})
        if deal:
            table = self._write_deal(table, deal, within)
        if table and (self._actions or deal) and not (self.prompts or party.owner):
            credit(within, table.saved.id, party.seating)
            if party.group:
                enter_game(within, party, table.saved.id, self.game.summary(self.state), self.now)
        return table

    def _write_deal(self, table: Table | None, deal: Deal, within: sa.Connection) -> Table:
        party, now = self.party, self.site.now()
        owner = party.owner or party.id
        if deal.seats or not table:
            table = self._tables.open(
                within, owner, party.slot, deal.seats or (), deal.opening, now
            )
        else:
            table = self._tables.deal(within, owner, table, deal.opening, now)
        if deal.origin:
            mark_borrowed(within, table.saved.id, deal.origin, table.seats.index(None))
        table, rows = extended(table, self._actions, self.state, now)
        log.write(within, rows)
        return table
