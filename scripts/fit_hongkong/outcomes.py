"""Fitting what a promise goes on to win, and which discards deal in, to what happened."""

import numpy as np

from scripts.fit_hongkong.playing import play
from tilehouse.hongkong.bots.arrays import Floats
from tilehouse.hongkong.bots.fitted import gain_terms
from tilehouse.hongkong.bots.style import Style
from tilehouse.hongkong.bots.tells import tells
from tilehouse.hongkong.bots.valuation import Valuation
from tilehouse.hongkong.bots.worth import ANY_WIN, cheapest_win
from tilehouse.hongkong.engine import HONG_KONG, State
from tilehouse.hongkong.faces import FACE
from tilehouse.hongkong.sight import Sight
from tilehouse.table.seats import in_turn_after

_MIX = ("classic", "modern", "classic", "modern", "beginner")
_SAMPLED = 0.2  # of the turns
_KEPT_SAFE = 0.1  # of the faces that would not win, which far outnumber the rest
_UNITS, _BATCH, _PASSES = 16, 512, 12


def fit(style: Style, hands: int, seed: int) -> dict[str, list[object]]:
    random = np.random.default_rng(seed)
    terms: list[Floats] = []
    gains: list[float] = []
    seen: list[Floats] = []
    truths: list[Floats] = []
    for hand in range(hands):
        seats: list[int] = []

        def watch(state: State, seats: list[int] = seats) -> None:
            if random.random() > _SAMPLED:
                return
            sight = Sight(HONG_KONG.view(state, state.turn), state.rules)
            promise = Valuation(sight, style).promise(sight.view.rack, sight.me.melds).max()
            terms.append(gain_terms(np.array(promise), len(state.wall), sight.others_melds))
            seats.append(state.turn)
            for other in in_turn_after(state.turn):
                truth = _truth(sight, state, other)
                # A discard is a tile that is held, so one copy of it at least is in sight.
                kept = (np.array(sight.unseen) < 4) & (
                    (truth[:, 0] > 0) | (random.random(34) < _KEPT_SAFE)
                )
                seen.append(tells(sight, [other])[0, kept])
                truths.append(truth[kept])

        end = play(_MIX[hand % len(_MIX)], f"outcomes/{seed}/{hand}", [style] * 4, watch)
        for seat in seats:
            paid = end.payments[seat] / cheapest_win(end.rules, end.wind(seat))
            gains.append(paid + ANY_WIN if paid > 0 else 0)
    hidden, output = _train(np.concatenate(seen), np.concatenate(truths), random)
    output[-1, 0] += np.log(_KEPT_SAFE)
    found = {"hidden": hidden, "output": output, "gain": _poisson(np.array(terms), np.array(gains))}
    return {name: values.round(4).tolist() for name, values in found.items()}


def _truth(sight: Sight, state: State, seat: int) -> Floats:
    """For each face: whether it would win for the seat, and by how many faan past the minimum."""
    truth = np.zeros((34, 2))
    for wait in sight.waits(state.racks[seat], state.melds[seat], sight.view.players[seat]):
        if wait.on_discard.legal and wait.tile not in state.barred[seat]:
            truth[FACE[wait.tile]] = 1, min(wait.on_discard.total, 10) - state.rules.minimum
    return truth


def _poisson(terms: Floats, gains: Floats) -> Floats:
    """Newton's method, for a mean that is the exponential of the terms."""
    weights = np.zeros(terms.shape[1])
    for _ in range(25):
        mean = np.exp(terms @ weights)
        weights += 0.5 * np.linalg.solve(terms.T * mean @ terms, terms.T @ (gains - mean))
    return weights


def _train(seen: Floats, truth: Floats, random: np.random.Generator) -> list[Floats]:
    """One hidden layer, by Adam: log loss on the win, and squared loss on a winner's faan."""
    seen = np.c_[seen, np.ones(len(seen))]
    layers = [random.normal(0, 0.15, shape) for shape in ((seen.shape[1], _UNITS), (_UNITS + 1, 2))]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    steps = _PASSES * len(seen) // _BATCH
    for step in range(steps):
        rows = random.integers(len(seen), size=_BATCH)
        given, (wins, faan) = seen[rows], truth[rows].T
        units = np.c_[np.tanh(given @ layers[0]), np.ones(_BATCH)]
        odds, guess = (units @ layers[1]).T
        error = np.c_[1 / (1 + np.exp(-odds)) - wins, 0.1 * wins * (guess - faan)] / _BATCH
        back = (error @ layers[1].T * (1 - units**2))[:, :-1]
        for layer, mean, square, slope in zip(
            layers, means, squares, (given.T @ back, units.T @ error), strict=True
        ):
            slope += 2e-5 * layer
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= 0.01 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
    return layers
