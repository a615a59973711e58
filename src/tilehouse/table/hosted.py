"""All that a server needs to know of a game, to host it, store it and look back on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, cast

from tilehouse.errors import IllegalActionError
from tilehouse.table.amounts import Amount, total_of
from tilehouse.table.claims import ClaimWindow
from tilehouse.table.coach import Coach
from tilehouse.table.game import Bot, Game
from tilehouse.table.levels import Level
from tilehouse.table.moves import Thrown
from tilehouse.table.scorepad import PadRules, ScorePad
from tilehouse.table.seats import MOST_SEATS, SEATS
from tilehouse.table.wall import Wall
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

Tiles = tuple[Tile, ...]
Levels = tuple[str | None, ...]  # each seat's bot, or None for a person
Facts = dict[str, str | int | bool]


class TableState(Protocol):
    """What the state of every game has. `seen` is each seat's happenings."""

    @property
    def racks(self) -> tuple[Tiles, ...]: ...
    @property
    def discards(self) -> tuple[Thrown, ...]: ...
    @property
    def window(self) -> ClaimWindow[Any] | None: ...
    @property
    def wall(self) -> Wall: ...
    @property
    def scores(self) -> tuple[Amount, ...]: ...
    @property
    def seen(self) -> Sequence[tuple[Any, ...]]: ...


State = TypeVar("State", bound=TableState)


@dataclass
class Wishes:
    """Which discards a player wants play to stop for. Nobody else may learn them."""

    pinned: tuple[int, ...] = ()
    always_ask: bool = False


class Step(NamedTuple):
    """Where a table stands: the id of its game, that game's number, and its latest action."""

    game: str
    number: int
    sequence: int


@dataclass(frozen=True)
class OtherWinner:
    seat: int
    worth: int


@dataclass(frozen=True)
class GameSummary:
    """How a game ended. It is stored, so fields only ever grow, with defaults."""

    title: str  # of the card or the rules
    payments: tuple[Amount, ...]
    winner: int | None = None
    discarder: int | None = None
    worth: int | None = None  # the line's value, or the faan
    line: str | None = None
    also_won: tuple[OtherWinner, ...] = ()  # on the same discard
    money: bool = False  # the payments are not points

    def won_by(self, seat: int) -> int | None:
        """What the seat's hand was worth, if it won."""
        if seat == self.winner:
            return self.worth or 0
        return next((it.worth for it in self.also_won if it.seat == seat), None)


class Hosted(ABC, Generic[State]):
    """`rules` is the text that a table keeps of its card or rules. It holds no state of its own."""

    kind: str
    engine: Game[Any, State, Any, Any, Any]

    # Dataclasses, or unions of them that `kind` tells apart. The first two are what is stored.
    opening_type: Any
    event_type: Any
    action_type: Any
    asked_type: Any
    table_type: Any
    advice_type: Any = None

    scorepad: ScorePad[Any, Any] | None = None
    """For evenings with real tiles."""

    format = 1
    """Of its stored events, which may only grow."""

    pause_seconds: float = 1
    """How long a discard stays live among friends, at the steady pace, if nobody has a claim."""

    dwell: ClassVar[Mapping[str, float]] = {"drew": 1, "discarded": 1, "other": 3}
    """How many steps of their pace a lone player is given to take in each kind of happening."""

    ranges: ClassVar[Mapping[str, Container[float]]] = {
        **dict.fromkeys(("seat", "east", "discarder", "winner"), range(MOST_SEATS)),
        "dice": range(1, 7),
    }
    """The fields of its events that hold a seat, a count or money, with their bounds."""

    # Dealing

    @abstractmethod
    def settle(self, asked: Any, card_text: Callable[[str | None], str]) -> str:
        """The rules that a host asks for. `card_text` gives one of their cards, by its id."""

    @abstractmethod
    def rules_of(self, state: State) -> str: ...

    @abstractmethod
    def describe(self, rules: str) -> Facts:
        """What an invitation says."""

    def seats(self, rules: str) -> int:
        return len(SEATS)

    def for_players(self, rules: str, count: int) -> str | None:
        """The same rules for that many at one table, if the game can be played so."""
        return rules if count == self.seats(rules) else None

    def for_a_round(self, rules: str) -> str:
        """The same rules for a tournament's round, in which each player is East once."""
        return rules

    def with_east(self, opening: Any, east: int) -> Any:
        """A first opening for a tournament, whose draw says who is East."""
        return opening

    def pad_rules(self, rules: str) -> PadRules:
        """The same rules, as its score pad takes them."""
        return {}

    @abstractmethod
    def first_opening(self, rules: str, chance: Stream) -> Any: ...

    @abstractmethod
    def next_opening(self, state: State, chance: Stream) -> Any: ...

    def is_last(self, state: State) -> bool:
        """Whether the game that has ended ends the match too."""
        return False

    # Taking turns, where more play than there are seats

    def waiting_places(self, rules: str) -> int:
        return 0

    def seat_given_up(self, state: State) -> int:
        """After the game that has ended, to whoever has waited longest."""
        raise NotImplementedError

    def with_scores(self, opening: Any, scores: tuple[int, ...]) -> Any:
        """The next opening, for those who now have the seats."""
        raise NotImplementedError

    # Playing

    @abstractmethod
    def is_claim(self, action: Any) -> bool:
        """Whether, in a window, it asks for the tile."""

    def has_claim(self, state: State, seat: int, wishes: Wishes, *, alone: bool) -> bool:
        """Whether play should wait for the seat's answer to the window."""
        return any(map(self.is_claim, self.engine.actions(state, seat)))

    def counts_down(self, state: State) -> bool:
        """Whether a lone player may want a discard that play does not stop for."""
        return True

    @abstractmethod
    def bot(self, state: State, level: Level) -> Bot[Any, Any]: ...

    def bots_turns(self, state: State, levels: Levels, seed: str) -> list[Sequence[Any]]:
        """The events of each bot's action, until there is something new for people to see."""
        engine, chance, seen = self.engine, Stream(seed), len(state.seen[-1])
        turns: list[Sequence[Any]] = []
        while len(state.seen[-1]) == seen:
            seat = next((it.seat for it in engine.prompts(state) if levels[it.seat]), None)
            if seat is None:
                break
            action = self.bot(state, cast(Level, levels[seat]))(engine.view(state, seat), chance)
            turns.append(engine.decide(state, seat, action, chance))
            state = engine.apply(state, turns[-1])
        return turns

    def wake_bots(self, levels: Levels = ("strong", "beginner", "casual", "strong")) -> None:
        """Play a game, which loads all that these bots need, so that no table waits for it."""
        rules = self.usual_rules()
        state = self.engine.begin(self.first_opening(rules, Stream("wake")))
        while turns := self.bots_turns(state, levels, "wake"):
            state = self.engine.apply(state, (event for events in turns for event in events))

    @abstractmethod
    def usual_rules(self) -> str: ...

    # Showing

    @abstractmethod
    def moment(self, step: Step, state: State, view: Any, wishes: Wishes) -> Any:
        """A dataclass of the step's `number` and `sequence`, the `view`, and help with it."""

    @abstractmethod
    def table(self, id: str, seats: Levels, state: State, moment: Any) -> Any:
        """A `table_type`: the moment, with what never changes at this table."""

    def standing(self, state: State) -> Facts:
        """What a list of tables says, beside the score."""
        return {}

    # Coaching, which a game need not have

    def advise(self, state: State, seat: int) -> Any:
        """An `advice_type`. Only the seat's view may reach the coach."""
        raise IllegalActionError("coach_off", "This game has no coach.")

    def choice_in(self, events: Sequence[Any]) -> tuple[int, Any] | None:
        """The seat and the action behind one action's events, if `coach` can judge it."""
        return None

    def coach(self, state: State, seat: int) -> Coach[Any]:
        raise NotImplementedError

    # Looking back

    @abstractmethod
    def is_ending(self, event: Mapping[str, Any]) -> bool:
        """Whether a stored event, or a stored opening, ends its game."""

    @abstractmethod
    def summary(self, state: State) -> GameSummary: ...

    def adds_up(self, state: State) -> bool:
        """Whether what was won in a game that has ended is what was lost."""
        return not total_of(self.summary(state).payments)

    @abstractmethod
    def box(self, state: State) -> Tiles:
        """Every tile that the game is played with."""

    @abstractmethod
    def shown(self, state: State) -> Iterable[Iterable[Tiles]]:
        """Each seat's groups that lie face up."""

    @abstractmethod
    def turn(self, state: State) -> int | None: ...

    @abstractmethod
    def self_drawn(self, before: State, won: State) -> Tile | None:
        """The tile that won, if it was nobody's discard."""

    def lines(self, state: State) -> tuple[str, ...]:
        """The names of the card's lines, in a game that has one."""
        return ()
