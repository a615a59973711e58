"""Run as `python -m scripts.train_experts.lines GAMES`, after training the American network.

It fits how the coach shares out the chance of a win among a card's lines, to the lines that won.
"""

import json
import sys
from importlib.resources import files
from pathlib import Path

import numpy as np

from scripts.train_experts.tables import card_numbered
from tilehouse.american.card import write_card
from tilehouse.american.coach import AmericanCoach
from tilehouse.american.coach.lines import line_terms
from tilehouse.american.engine import AMERICAN, Options, Won, card_from, first_opening
from tilehouse.table.arrays import Floats
from tilehouse.table.spreading import spread, usable_cores
from tilehouse.tiles.stream import Stream


def winners_lines(number: int) -> list[Floats]:
    """At each of the winner's turns and passes, each line's terms and then whether it won."""
    text, chance = write_card(card_numbered(max(number % 16 - 5, 0))), Stream(f"lines/{number}")
    state, seen = AMERICAN.begin(first_opening(text, Options(), chance)), []
    while prompts := AMERICAN.prompts(state):
        view = AMERICAN.view(state, seat := prompts[0].seat)
        if len(view.actions) == 1:
            action = view.actions[0]
        else:
            coach = AmericanCoach(card_from(text), view)
            action = coach.best
            seen += [(seat, coach)] * (not view.live_discard and action.kind != "mahjong")
        state = AMERICAN.apply(state, AMERICAN.decide(state, seat, action, chance))
    if not isinstance(won := state.ending, Won):
        return []
    found = (line_terms(it.style, it.after(it.best)) for seat, it in seen if seat == won.seat)
    return [np.c_[terms, np.equal(lines, won.line)] for lines, terms in found]


def main() -> None:
    games = spread(winners_lines, range(int(sys.argv[1])), usable_cores())
    rows = np.vstack([each for game in games for each in game])
    terms, won, weights = rows[:, :-1], rows[:, -1], np.zeros(rows.shape[1] - 1)
    for _ in range(30):  # Newton's method
        chances = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T * (chances * (1 - chances)) @ terms + np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (won - chances) - weights)
    file = Path(str(files("tilehouse.american.coach") / "lines.json"))
    file.write_text(json.dumps(weights.round(3).tolist()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
