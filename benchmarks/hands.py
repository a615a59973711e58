"""Time whole Hong Kong hands between random players, beside RLCard and RiichiEnv.

Run as `python -m benchmarks.hands`. Each player is shown its view, and picks any legal action.
The peers play their own rules, and ask nobody about a discard that they cannot claim. Tilehouse
takes an answer from everyone, and is timed with and without a view for those forced answers.
"""

from collections.abc import Callable
from functools import partial
from operator import truediv
from random import Random
from statistics import median
from time import process_time

from benchmarks.peers import peer, versioned
from tilehouse.hongkong import preset, write_rules
from tilehouse.hongkong.engine import HONG_KONG, first_opening
from tilehouse.tiles.stream import Stream

HANDS = 20
ROUNDS = 15

Play = Callable[[int], None]  # a whole hand, from its seed


class RandomPlayer:
    def __init__(self) -> None:
        self.random, self.decisions = Random(0), 0

    def choose(self, actions):
        self.decisions += 1
        return self.random.choice(actions)


def tilehouse(player: RandomPlayer, *, always_view: bool) -> Play:
    game, rules = HONG_KONG, write_rules(preset("classic"))

    def play(seed: int) -> None:
        chance = Stream(f"hands/{seed}")
        state = game.begin(first_opening(rules, chance))
        while prompts := game.prompts(state):
            for prompt in prompts:
                seat = prompt.seat
                if always_view or len(actions := game.actions(state, seat)) > 1:
                    action = player.choose(game.view(state, seat).actions)
                else:
                    [action] = actions
                state = game.apply(state, game.decide(state, seat, action, chance))

    return play


def rlcard(player: RandomPlayer) -> Play:
    table = peer("rlcard").make("mahjong")

    def play(seed: int) -> None:
        table.seed(seed)
        view, _ = table.reset()
        while not table.is_over():
            view, _ = table.step(player.choose(list(view["legal_actions"])))

    return play


def riichienv(player: RandomPlayer) -> Play:
    new_table = peer("riichienv").RiichiEnv

    def play(seed: int) -> None:
        table = new_table(seed=seed)
        views = table.reset()
        while not table.done():
            chosen = {seat: player.choose(view.legal_actions()) for seat, view in views.items()}
            views = table.step(chosen)

    return play


def main() -> None:
    programs = {
        "Tilehouse, a view for each choice": partial(tilehouse, always_view=False),
        "Tilehouse, a view for each answer": partial(tilehouse, always_view=True),
        versioned("rlcard"): rlcard,
        versioned("riichienv"): riichienv,
    }
    players = {name: RandomPlayer() for name in programs}
    plays = {name: program(players[name]) for name, program in programs.items()}
    rates = {name: [] for name in programs}
    for first in range(0, ROUNDS * HANDS, HANDS):
        for name, play in plays.items():
            started = process_time()
            for seed in range(first, first + HANDS):
                play(seed)
            rates[name].append(HANDS / (process_time() - started))
    print(f"{ROUNDS * HANDS} hands, in {ROUNDS} rounds")
    print(f"{'Medians':36}{'hands a CPU second':>20}{'times RLCard':>14}{'views a hand':>14}")
    for name, player in players.items():
        ratio = median(map(truediv, rates[name], rates[versioned("rlcard")]))
        views = player.decisions / ROUNDS / HANDS
        print(f"{name:36}{median(rates[name]):20.1f}{ratio:14.2f}{views:14.0f}")


if __name__ == "__main__":
    main()
