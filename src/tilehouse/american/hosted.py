"""American Mah Jongg, as a server hosts it."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, cast, get_args

import msgspec

from tilehouse.american.bots import Bot
from tilehouse.american.calling import draws_next, why_not_callable, worth_stopping
from tilehouse.american.card import Card
from tilehouse.american.coach import AmericanAdvice, AmericanCoach, advise
from tilehouse.american.coach.decisions import choice_in
from tilehouse.american.engine import (
    AMERICAN,
    Action,
    Event,
    Opened,
    Options,
    State,
    View,
    Won,
    card_from,
    first_opening,
    next_opening,
)
from tilehouse.american.engine.actions import Call, DeclareMahjong
from tilehouse.american.engine.opening import tile_set
from tilehouse.american.moments import AmericanMoment, AmericanTable
from tilehouse.american.options import USUAL, GivenOptions, Players
from tilehouse.american.practice import practice_text
from tilehouse.american.printed import PrintedCard
from tilehouse.american.scorepad import AmericanScorePad
from tilehouse.table.coach import Coach
from tilehouse.table.hosted import Facts, GameSummary, Hosted, Levels, Step, Tiles, Wishes
from tilehouse.table.levels import Level
from tilehouse.table.scorepad import PadRules
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream


@dataclass(frozen=True)
class Asked(GivenOptions):
    """`card` is the id of one of the host's cards, or None for the practice card."""

    card: str | None = None


class American(Hosted[State]):
    kind, engine = "american", AMERICAN
    opening_type, event_type, action_type = Opened, Event, Action
    asked_type, table_type, advice_type = Asked, AmericanTable, AmericanAdvice
    scorepad = AmericanScorePad()
    format = 2
    pause_seconds = 3
    ranges: ClassVar = {
        **Hosted.ranges,
        **dict.fromkeys(("owner", "target"), Hosted.ranges["seat"]),
        **dict.fromkeys(("size", "exposure", "count", "counts"), range(7)),
        "jokers": range(11),  # of an exposure, or of the set
        "line": range(10_000),
    }

    def settle(self, asked: Asked, card_text: Callable[[str | None], str]) -> str:
        return _rules(card_text(asked.card), asked.options)

    def usual_rules(self) -> str:
        return _rules(practice_text(), USUAL)

    def rules_of(self, state: State) -> str:
        return _rules(state.opened.card, state.opened.options)

    def describe(self, rules: str) -> Facts:
        """With each option that is not the usual one, and a tournament's numbers among them."""
        card, options = _read(rules)
        usual = _flat(USUAL)
        own = {key: value for key, value in _flat(options).items() if value != usual[key]}
        own |= {"gap": True} if options.ghost else {}  # a page must leave the empty seat its side
        return {"card": card_from(card).title[:200], "strict": options.strict, **own}

    def seats(self, rules: str) -> int:
        return _read(rules)[1].seats

    def for_players(self, rules: str, count: int) -> str | None:
        card, options = _read(rules)
        if count not in get_args(Players):
            return None
        ghost = options.ghost and count == options.players
        return _rules(card, replace(options, players=cast(Players, count), ghost=ghost))

    def pad_rules(self, rules: str) -> PadRules:
        return asdict(_read(rules)[1])

    def first_opening(self, rules: str, chance: Stream) -> Opened:
        return first_opening(*_read(rules), chance)

    def next_opening(self, state: State, chance: Stream) -> Opened:
        return next_opening(state, chance)

    def with_east(self, opening: Opened, east: int) -> Opened:
        return replace(opening, east=east, east_rolls=())

    def waiting_places(self, rules: str) -> int:
        _, options = _read(rules)
        return options.players - options.seats

    def seat_given_up(self, state: State) -> int:
        return state.opened.east

    def with_scores(self, opening: Opened, scores: tuple[int, ...]) -> Opened:
        return replace(opening, scores=scores)

    def is_claim(self, action: Action) -> bool:
        return isinstance(action, Call | DeclareMahjong)

    def has_claim(self, state: State, seat: int, wishes: Wishes, *, alone: bool) -> bool:
        view = AMERICAN.view(state, seat)
        if (alone and draws_next(view)) or (wishes.always_ask and why_not_callable(view) is None):
            return True
        return worth_stopping(_card(state), view, wishes.pinned)

    def bot(self, state: State, level: Level) -> Bot:
        return Bot(level, _card(state))

    def moment(self, step: Step, state: State, view: View, wishes: Wishes) -> AmericanMoment:
        return AmericanMoment.of(step, _card(state), view, wishes.pinned)

    def table(self, id: str, seats: Levels, state: State, moment: AmericanMoment) -> AmericanTable:
        return AmericanTable(id, seats, PrintedCard.of(_card(state)), moment)

    def standing(self, state: State) -> Facts:
        return {"card": _card(state).title}

    def advise(self, state: State, seat: int) -> AmericanAdvice:
        return advise(_card(state), AMERICAN.view(state, seat))

    def coach(self, state: State, seat: int) -> Coach[Action]:
        return AmericanCoach(_card(state), AMERICAN.view(state, seat))

    def choice_in(self, events: Sequence[Event]) -> tuple[int, Action] | None:
        return choice_in(events)

    def is_ending(self, event: Mapping[str, Any]) -> bool:
        return event.get("kind") in ("won", "ended_unpaid")

    def summary(self, state: State) -> GameSummary:
        card, won = _card(state), state.ending
        if not isinstance(won, Won):
            return GameSummary(card.title, state.payments)
        line = card.lines[won.line].name
        return GameSummary(card.title, state.payments, won.seat, won.discarder, won.value, line)

    def adds_up(self, state: State) -> bool:
        into_kitty = state.kitty - state.opened.kitty
        return state.opened.options.scoring == "tournament" or sum(state.payments) == -into_kitty

    def box(self, state: State) -> Tiles:
        return tile_set(state.opened.options)

    def shown(self, state: State) -> Iterable[Iterable[Tiles]]:
        return [[each.tiles for each in exposures] for exposures in state.exposures]

    def turn(self, state: State) -> int | None:
        return state.turn if state.phase in ("turn", "claim") else None

    def self_drawn(self, before: State, won: State) -> Tile | None:
        return before.drawn

    def lines(self, state: State) -> tuple[str, ...]:
        return tuple(line.name for line in _card(state).lines)


GAME = American()


def _card(state: State) -> Card:
    return card_from(state.opened.card)


def _rules(card: str, options: Options) -> str:
    return json.dumps([card, asdict(options)])


def _read(rules: str) -> tuple[str, Options]:
    card, options = json.loads(rules)
    return card, msgspec.convert(options, Options)


def _flat(options: Options) -> Facts:
    facts = asdict(options)
    return {**facts.pop("points"), **facts}
