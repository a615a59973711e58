"""A party as it is stored. Fields only ever grow, with defaults. Times are Unix seconds."""

from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct, field

from tilehouse.table.hosted import Wishes
from tilehouse.table.levels import Level

FORMAT = 1
KEPT_LINES = 50

Pace = Literal["unhurried", "steady", "brisk", "fastest"]
Absence = Literal["wait", "bot"]
Note = Literal[
    "joined", "left", "replaced", "seated", "denied", "moved",
    "paused", "resumed", "rematch", "timed_out",
]  # fmt: skip
# Quick phrases and reactions, which each reader's page puts in its own language.
Phrase = Literal[
    "luck", "nice", "close", "moment", "hurry", "thanks", "again", "clap", "laugh", "gasp", "cry"
]


@dataclass  # a view holds it, and Pydantic cannot describe a struct
class Customs:
    """How a table is run, whichever game it plays."""

    pace: Pace = "steady"
    claim_seconds: int | None = None  # the same window for every discard
    turn_seconds: int | None = None
    absence: Absence = "wait"
    bots: Level = "casual"
    coach: bool = False


class Guest(Struct):
    key: int  # what the others know them by
    profile: str
    name: str
    seat: int | None = None
    asks_for: int | None = None
    seat_token_hash: str | None = None
    # A lease, so that a server that dies leaves nobody present for ever.
    here_until: float = 0
    away: bool = False
    wishes: Wishes = field(default_factory=Wishes)
    done: list[str] = field(default_factory=list)  # the latest commands, so a repeat is harmless
    private_changes: int = 0
    score: int = 0  # while they wait for a seat
    left_seat: int | None = None  # the one that they lost, and may come back for


class Line(Struct):
    """Something said, or with `note` something that befell a guest."""

    number: int
    profile: str
    name: str
    text: str = ""
    note: Note | None = None
    phrase: Phrase | None = None


class Held(Struct):
    """An answer to a live discard. It joins the game's log when the window closes."""

    seat: int
    prompt: int
    id: str
    action: dict[str, Any]


class Beat(Struct):
    """The time since the table last asked something new."""

    began: float = 0
    pause_until: float = 0  # nothing happens by itself before this
    deadline: float | None = None  # of the turn timer
    waiting: list[int] = field(default_factory=list)  # the seats that said "Wait"
    ready: list[int] = field(default_factory=list)  # for the next game


class ForGroup(Struct):
    """Whose ledger a table's games go in, and under what."""

    id: str
    sitting: str
    owed: bool = True
    games: int | None = None  # in a tournament, how many are to be played


class Party(Struct):
    id: str
    code: str
    kind: str
    summary: dict[str, Any]  # what an invitation says of the rules
    customs: Customs
    seats: int = 4
    waiting_places: int = 0  # where more play than there are seats
    queue: list[int] = field(default_factory=list)  # the keys of those waiting, longest first
    # While it is one player's game against bots: that profile, and the slot of its table.
    owner: str | None = None
    slot: str | None = None
    invited: bool = False
    revision: int = 0
    # Counted apart from the revision, which would tell a guest that another had answered.
    public_changes: int = 0
    host: int = 0
    guests: list[Guest] = field(default_factory=list)
    arrivals: int = 0
    barred: list[str] = field(default_factory=list)
    seen: dict[str, int] = field(default_factory=dict)  # by profile, the seat of the tiles held
    chat: list[Line] = field(default_factory=list)
    lines_written: int = 0  # so that an erased line's number is not used again
    paused: bool = False
    closed: bool = False
    beat: Beat = field(default_factory=Beat)
    held: list[Held] = field(default_factory=list)
    group: ForGroup | None = None

    def guest(self, profile: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.profile == profile), None)

    def at(self, seat: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    @property
    def players(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.seat is not None]

    @property
    def seating(self) -> dict[int, str]:
        """By seat, each player's profile."""
        return {guest.seat: guest.profile for guest in self.guests if guest.seat is not None}

    @property
    def tournament_games(self) -> int | None:
        return self.group.games if self.group else None

    @property
    def is_open_to_others(self) -> bool:
        return self.invited or not self.owner

    def is_hosted_by(self, profile: str) -> bool:
        return any((guest.profile, guest.key) == (profile, self.host) for guest in self.guests)

    def write(
        self, guest: Guest, text: str = "", note: Note | None = None, phrase: Phrase | None = None
    ) -> None:
        self.lines_written = max([self.lines_written, *(line.number for line in self.chat)]) + 1
        line = Line(self.lines_written, guest.profile, guest.name, text, note, phrase)
        self.chat = [*self.chat, line][-KEPT_LINES:]

    def unseat(self, guest: Guest) -> None:
        """A bot takes the seat. An answer that was acknowledged still stands."""
        self.beat.waiting = [seat for seat in self.beat.waiting if seat != guest.seat]
        self.beat.ready = [seat for seat in self.beat.ready if seat != guest.seat]
        self.queue = [key for key in self.queue if key != guest.key]
        guest.seat = guest.asks_for = guest.seat_token_hash = None

    def take_turns(self, given_up: int, scores: tuple[int, ...]) -> tuple[int, ...]:
        """Seat whoever has waited longest and is here, in place of a bot if there is one.

        Gives the seats' scores, since each follows its player.
        """
        by_key, after = {guest.key: guest for guest in self.guests}, list(scores)
        ready = [by_key[key] for key in self.queue if not by_key[key].away]
        bots = [seat for seat in range(self.seats) if not self.at(seat)]
        for guest, seat in zip(ready, bots or [given_up], strict=False):
            if before := self.at(seat):
                self.unseat(before)
                self.queue.append(before.key)
                before.score = scores[seat]
            self.unseat(guest)
            guest.seat, guest.left_seat, after[seat] = seat, None, guest.score
            self.write(guest, note="seated")
        return tuple(after)

    def remove(self, guest: Guest) -> None:
        """A host who goes hands the table on, to a player if there is one."""
        self.unseat(guest)
        self.guests.remove(guest)
        if not self.guests:
            self.closed = True
        elif guest.key == self.host:
            self.host = min(self.guests, key=lambda other: (other.seat is None, other.away)).key
