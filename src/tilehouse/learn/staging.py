"""Bringing a real game to a chosen moment, by stacking its wall."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from tilehouse.american import engine as american
from tilehouse.american.engine.opening import TILES
from tilehouse.hongkong import engine as hongkong
from tilehouse.hongkong.engine.match import started, tile_set
from tilehouse.hongkong.faces import is_bonus
from tilehouse.hongkong.rules import Rules, write_rules
from tilehouse.learn.exercise import Tiles
from tilehouse.table.game import Game
from tilehouse.table.moves import Decline, Discard
from tilehouse.table.prompts import Prompts
from tilehouse.table.seats import in_turn_from
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

State = TypeVar("State")
View = TypeVar("View")
T = TypeVar("T")
Racks = Mapping[int, Sequence[Tile]]

ME, RIGHT, ACROSS, LEFT = range(4)
DEALT = 13


@dataclass(frozen=True)
class Stage(Generic[State, View]):
    """A game as the learner sits at it. Every move goes through the engine."""

    game: Game[Any, State, Any, Any, View]
    state: State

    @property
    def view(self) -> View:
        return self.game.view(self.state, ME)

    def act(self, action: object, seat: int = ME) -> Self:
        events = self.game.decide(self.state, seat, action, Stream("stage"))
        return replace(self, state=self.game.apply(self.state, events))

    def others(self, action: object = Decline()) -> Self:
        """Everyone else who owes an answer gives this one."""
        for prompt in self.game.prompts(self.state):
            if prompt.seat != ME:
                self = self.act(action, prompt.seat)
        return self

    def thrown(self, seat: int, tile: Tile) -> Self:
        """A discard that is left to the learner alone."""
        return self.act(Discard(tile), seat).others()


AmericanStage = Stage[american.State, american.View]
HongKongStage = Stage[hongkong.State, hongkong.HandView]


def one_of(items: Sequence[T], chance: Stream) -> T:
    return items[chance.below(len(items))]


def shuffled(items: Iterable[T], chance: Stream) -> list[T]:
    mixed = list(items)
    chance.shuffle(mixed)
    return mixed


def american_opening(
    card: str, racks: Racks, chance: Stream, east: int = ME, draws: Tiles = ()
) -> american.Opened:
    """East's fourteenth tile is the first of `draws`."""
    spare = _spare(TILES, racks, draws, chance)
    wall = (*_dealt(racks, east, spare), *draws, *spare)
    return american.Opened(american.Options(), card, wall, (3, 4), east)


def american_stage(opened: american.Opened, *, playing: bool = True) -> AmericanStage:
    """At East's first turn, with the racks as they were dealt, or else at the first pass."""
    state = american.AMERICAN.begin(opened)
    if playing:
        state = state._replace(phase="turn", prompts=Prompts().ask([opened.east]))
    return Stage(american.AMERICAN, state)


def hongkong_opening(
    rules: Rules, racks: Racks, chance: Stream, east: int = ME, draws: Tiles = (), last: Tiles = ()
) -> hongkong.Opened:
    """`draws` begin with East's first, and the `last` tiles are the replacements, in order.

    No bonus tile is dealt unless it is asked for.
    """
    spare = _spare(tile_set(rules), racks, (*draws, *last), chance)
    spare.sort(key=is_bonus)
    dealt = _dealt(racks, east, spare)
    wall = (*dealt, *draws, *shuffled(spare, chance), *reversed(last))
    return started(hongkong.Opened(write_rules(rules), wall, (2, 3, 5), east))


def hongkong_stage(opened: hongkong.Opened) -> HongKongStage:
    return Stage(hongkong.HONG_KONG, hongkong.HONG_KONG.begin(opened))


def _spare(whole: Tiles, racks: Racks, placed: Tiles, chance: Stream) -> list[Tile]:
    left = Counter(whole)
    left.subtract([*placed, *(tile for rack in racks.values() for tile in rack)])
    if min(left.values()) < 0:
        raise ValueError("The set has too few tiles for this position.")
    return shuffled(left.elements(), chance)


def _dealt(racks: Racks, east: int, spare: list[Tile]) -> list[Tile]:
    """The start of a wall that deals these racks. Short ones are filled from `spare`."""
    hands = [list(racks.get(seat, ())) for seat in in_turn_from(east)]
    for hand in hands:
        hand += [spare.pop(0) for _ in range(DEALT - len(hand))]
    fours = [tile for at in (0, 4, 8) for hand in hands for tile in hand[at : at + 4]]
    return [*fours, *(hand[-1] for hand in hands)]
