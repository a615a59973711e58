"""Hong Kong mahjong, as a server hosts it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.coach import HongKongAdvice, HongKongCoach, advise
from tilehouse.hongkong.coach.decisions import choice_in
from tilehouse.hongkong.engine import HONG_KONG, Action, Event, HandView, Opened, State, WonHand
from tilehouse.hongkong.engine.actions import DeclareMahjong, Decline, Discard
from tilehouse.hongkong.engine.match import (
    first_opening,
    next_deal,
    next_opening,
    started,
    tile_set,
)
from tilehouse.hongkong.moments import HongKongMoment, HongKongTable
from tilehouse.hongkong.patterns import PATTERN_NAMES
from tilehouse.hongkong.rules import preset, rules_from, write_rules
from tilehouse.hongkong.rules.documents import as_document, from_document
from tilehouse.hongkong.rules.exclusions import shut_out
from tilehouse.hongkong.scorepad import HongKongScorePad
from tilehouse.hongkong.sight import Sight
from tilehouse.table.coach import Coach
from tilehouse.table.hosted import (
    Facts,
    GameSummary,
    Hosted,
    Levels,
    OtherWinner,
    Step,
    Tiles,
    Wishes,
)
from tilehouse.table.levels import Level
from tilehouse.table.scorepad import PadRules
from tilehouse.table.soundness import ANY_AMOUNT
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

_DESCRIBED = ("name", "rounds", "strict", "claim_seconds", "several_winners")
_DESCRIBED_SCORING = ("minimum", "cap", "bonus_faan_count", "system", "discarder_pays_all")


class HongKong(Hosted[State]):
    kind, engine = "hongkong", HONG_KONG
    opening_type, event_type, action_type = Opened, Event, Action
    asked_type, table_type, advice_type = dict[str, Any], HongKongTable, HongKongAdvice
    scorepad = HongKongScorePad()
    format = 2
    dwell: ClassVar = {"drew": 0.5, "discarded": 1, "other": 2}
    ranges: ClassVar = {
        **Hosted.ranges,
        **dict.fromkeys(("fed_by", "also_won"), Hosted.ranges["seat"]),
        **dict.fromkeys(("amount", "base", "payments", "penalty", "pot"), ANY_AMOUNT),
        "counts": range(7),
    }

    def settle(self, asked: dict[str, Any], card_text: Callable[[str | None], str]) -> str:
        return write_rules(from_document(asked))

    def usual_rules(self) -> str:
        return write_rules(preset())

    def rules_of(self, state: State) -> str:
        return state.opened.rules

    def describe(self, rules: str) -> Facts:
        read = rules_from(rules)
        facts: Facts = {key: getattr(read, key) for key in (*_DESCRIBED, *_DESCRIBED_SCORING)}
        stakes = read.stakes if isinstance(read.stakes, str) else "listed"
        return {**facts, "stakes": stakes, "money": read.in_money, "rate": str(read.money)}

    def for_a_round(self, rules: str) -> str:
        once = replace(rules_from(rules), repeat_after_win=False, repeat_after_draw=False)
        return write_rules(replace(once, rounds=1))

    def with_east(self, opening: Opened, east: int) -> Opened:
        return started(replace(opening, east=east, east_rolls=(), start=()))

    def pad_rules(self, rules: str) -> PadRules:
        return as_document(rules_from(rules))

    def first_opening(self, rules: str, chance: Stream) -> Opened:
        return first_opening(rules, chance)

    def next_opening(self, state: State, chance: Stream) -> Opened:
        return next_opening(state, chance)

    def is_last(self, state: State) -> bool:
        return next_deal(state) is None

    def is_claim(self, action: Action) -> bool:
        return not isinstance(action, Decline | Discard)

    def has_claim(self, state: State, seat: int, wishes: Wishes, *, alone: bool) -> bool:
        claims = [each for each in HONG_KONG.actions(state, seat) if self.is_claim(each)]
        # A strict table offers mahjong on every tile. It waits for any complete hand, since
        # waiting only for a legal one would count the player's faan for them. A lone player is
        # stopped for one too, to be told that it is short.
        if claims == [DeclareMahjong()] if state.rules.strict else alone and not claims:
            return Sight(HONG_KONG.view(state, seat), state.rules).faan_now() is not None
        return bool(claims)

    def counts_down(self, state: State) -> bool:
        return state.rules.strict

    def bot(self, state: State, level: Level) -> Bot:
        return Bot(level, state.rules)

    def moment(self, step: Step, state: State, view: HandView, wishes: Wishes) -> HongKongMoment:
        return HongKongMoment.of(step, state.rules, view)

    def table(self, id: str, seats: Levels, state: State, moment: HongKongMoment) -> HongKongTable:
        rules = state.rules
        return HongKongTable(id, seats, as_document(rules), PATTERN_NAMES, shut_out(rules), moment)

    def standing(self, state: State) -> Facts:
        rules = state.rules
        return {"rules": rules.name, "round": state.opened.round, "money": rules.in_money}

    def advise(self, state: State, seat: int) -> HongKongAdvice:
        return advise(state.rules, HONG_KONG.view(state, seat))

    def coach(self, state: State, seat: int) -> Coach[Action]:
        return HongKongCoach(state.rules, HONG_KONG.view(state, seat))

    def choice_in(self, events: Sequence[Event]) -> tuple[int, Action] | None:
        return choice_in(events)

    def is_ending(self, event: Mapping[str, Any]) -> bool:
        # Eight flowers can end a hand within its opening.
        return (event.get("start") or [event])[-1].get("kind") in ("won", "goulash")

    def summary(self, state: State) -> GameSummary:
        name, money, won = state.rules.name, state.rules.in_money, state.ending
        if not isinstance(won, WonHand):
            return GameSummary(name, state.payments, money=money)
        also = tuple(OtherWinner(each.seat, each.faan.total) for each in state.also_won)
        return GameSummary(
            name,
            state.payments,
            won.seat,
            won.discarder,
            won.faan.total,
            also_won=also,
            money=money,
        )

    def box(self, state: State) -> Tiles:
        return tile_set(state.rules)

    def shown(self, state: State) -> Iterable[Iterable[Tiles]]:
        return [
            [*(meld.tiles for meld in melds), bonus[:4], bonus[4:]]
            for melds, bonus in zip(state.melds, state.bonus, strict=True)
        ]

    def turn(self, state: State) -> int | None:
        return None if state.ending else state.turn

    def self_drawn(self, before: State, won: State) -> Tile | None:
        return won.ending.tile if isinstance(won.ending, WonHand) else None


GAME = HongKong()
