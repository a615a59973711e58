"""All that a friends' table needs to know of a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, TypeAdapter, ValidationError

from tilehouse.server.context import Site
from tilehouse.store.parties.model import Wishes
from tilehouse.store.tables import Table, Tables
from tilehouse.tiles.stream import Stream

Opening = TypeVar("Opening")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
T = TypeVar("T")

Levels = tuple[str | None, ...]  # each seat's bot, or None for a person
Summary = dict[str, str | int | bool]


class Adapter(ABC, Generic[Opening, State, Action, Event]):
    pause_seconds: float
    """How long a discard stays live at the steady pace, if nobody has a claim."""

    actions: TypeAdapter[Action]
    decline: Action
    bots_turns: Callable[[State, Sequence[str | None], str], list[Sequence[Event]]]

    @abstractmethod
    def tables(self, site: Site) -> Tables[Opening, State, Event]: ...

    @abstractmethod
    def settle_rules(self, site: Site, profile: str, asked: dict[str, Any]) -> tuple[str, Summary]:
        """The table's own copy of the rules that a host asks for, and what an invitation says."""

    @abstractmethod
    def first_opening(self, rules: str, chance: Stream) -> Opening: ...

    @abstractmethod
    def next_opening(self, state: State, chance: Stream) -> Opening: ...

    def is_last(self, state: State) -> bool:
        """Whether the game that has ended ends the match too."""
        return False

    @abstractmethod
    def in_window(self, state: State) -> bool:
        """Whether a tile is open to claims."""

    @abstractmethod
    def is_claim(self, action: Action) -> bool:
        """Whether, in a window, it asks for the tile."""

    @abstractmethod
    def has_claim(self, state: State, seat: int, wishes: Wishes) -> bool:
        """Whether play should wait for the seat's answer to the window."""

    @abstractmethod
    def moment(
        self, table: Table[State], seat: int | None, wishes: Wishes, *, answered: bool
    ) -> Any:
        """What the seat sees: a dataclass, whose `view` has `happenings`.

        One that has `answered` is asked nothing, though the log lags.
        """

    @abstractmethod
    def furnished(self, table: Table[State], levels: Levels, moment: Any) -> BaseModel:
        """The moment, with what never changes at this table."""


def read_part(reader: TypeAdapter[T], name: str, given: object) -> T:
    """Read the part of a request whose shape depends on the game."""
    try:
        return reader.validate_python(given)
    except ValidationError as error:
        found = [each | {"loc": ("body", name, *each["loc"])} for each in error.errors()]
        raise RequestValidationError(found) from None
