"""The Hong Kong bot's self-play, under each preset in turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from scripts.fit_bots.learning import KEPT_SAFE, fit_curve, fit_network
from scripts.fit_bots.playing import play
from tilehouse.hongkong.bots.policy import choose
from tilehouse.hongkong.bots.style import Style, fitted, style_of
from tilehouse.hongkong.bots.tells import tells
from tilehouse.hongkong.bots.valuation import Valuation
from tilehouse.hongkong.bots.worth import ANY_WIN, cheapest_win
from tilehouse.hongkong.engine import HONG_KONG, Action, State, first_opening
from tilehouse.hongkong.faces import FACE
from tilehouse.hongkong.rules import preset, write_rules
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arrays import Floats
from tilehouse.table.fitted import gain_terms
from tilehouse.table.seats import in_turn_after
from tilehouse.tiles.stream import Stream

TUNED = tuple(fitted().style)

_RULES = [write_rules(preset(name)) for name in ("classic", "modern") * 2 + ("beginner",)]
_SAMPLED = 0.25  # of the turns
_MOST = 12  # cheapest hands: beyond this a payment adds more noise than it teaches
# A hand that nobody wins is dull, so a win is prized well beyond its points. Played for points
# alone, four bots defend so well that about one hand in ten is drawn even under `modern`.
_FOR_A_WIN = 2.0


def gains(seed: str, number: int, styles: list[dict[str, float]]) -> Floats:
    end = _play(seed, number, [replace(style_of("strong"), **each) for each in styles])  # type: ignore[arg-type]
    paid = np.array(end.payments) / cheapest_win(end.rules, "S")
    return np.asarray(paid.clip(-_MOST, _MOST) + _FOR_A_WIN * (paid > 0))


def fit_outcomes(hands: int, seed: int) -> tuple[dict[str, float], dict[str, Floats]]:
    random, style = np.random.default_rng(seed), style_of("strong")
    moments: list[tuple[float, int, int]] = []
    seats: list[int] = []
    won: list[float] = []
    seen: list[Floats] = []
    truths: list[Floats] = []

    def watch(state: State, sight: Sight) -> None:
        if random.random() > _SAMPLED:
            return
        promise = Valuation(sight, style).promise(sight.view.rack, sight.me.melds).max()
        moments.append((promise, len(state.wall), sight.others_melds))
        seats.append(state.turn)
        others = in_turn_after(state.turn)
        for other, told in zip(others, tells(sight, others), strict=True):
            truth = _truth(sight, state, other)
            # A discard is a tile that is held, so one copy of it at least is in sight.
            kept = (truth[:, 0] > 0) | (random.random(34) < KEPT_SAFE)
            kept &= np.array(sight.unseen) < 4
            seen.append(told[kept])
            truths.append(truth[kept])

    for number in range(hands):
        end = _play(f"outcomes/{seed}", number, [style] * 4, watch)
        for seat in seats[len(won) :]:
            paid = end.payments[seat] / cheapest_win(end.rules, end.wind(seat))
            won.append(paid + ANY_WIN if paid > 0 else 0)
    network = fit_network(np.concatenate(seen), np.concatenate(truths), random)
    return {}, network | {"gain": fit_curve(gain_terms(*np.array(moments).T), np.array(won))}


def _play(
    seed: str,
    number: int,
    styles: Sequence[Style],
    watch: Callable[[State, Sight], None] | None = None,
) -> State:
    def act(state: State, seat: int, chance: Stream) -> Action:
        if state.window and len(actions := HONG_KONG.actions(state, seat)) == 1:
            return actions[0]
        sight = Sight(HONG_KONG.view(state, seat), state.rules)
        if watch and not state.window:
            watch(state, sight)
        return choose(sight, styles[seat], chance)

    deal = partial(first_opening, _RULES[number % len(_RULES)])
    return play(HONG_KONG, deal, f"{seed}/{number}", act)


def _truth(sight: Sight, state: State, seat: int) -> Floats:
    """For each face: whether it would win for the seat, and by how many faan past the minimum."""
    truth = np.zeros((34, 2))
    for wait in sight.waits(state.racks[seat], state.melds[seat], sight.view.players[seat]):
        if wait.on_discard.legal and wait.tile not in state.barred[seat]:
            truth[FACE[wait.tile]] = 1, min(wait.on_discard.total, 10) - state.rules.minimum
    return truth
