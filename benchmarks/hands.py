"""Time whole Hong Kong hands between random players, beside RLCard and RiichiEnv.

Run as `python -m benchmarks.hands`. Each player is shown its view, and picks any legal action.
The peers play their own rules, and ask nobody about a discard that they cannot claim. Nor does
Tilehouse's arena. A table with people asks everyone, and that way is timed too.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import truediv
from random import Random
from statistics import median
from time import process_time

from benchmarks.peers import peer, versioned
from tilehouse.hongkong import preset, write_rules
from tilehouse.hongkong.engine import HONG_KONG, first_opening
from tilehouse.table.arena import play_out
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


def tilehouse(player: RandomPlayer, *, asks_everyone: bool) -> Play:
    game = replace(HONG_KONG, next_choice=lambda state: state) if asks_everyone else HONG_KONG
    rules, bots = write_rules(preset("classic")), [lambda view, _: player.choose(view.actions)] * 4

    def play(seed: int) -> None:
        opening = first_opening(rules, Stream(f"hands/{seed}"))
        play_out(game, game.begin(opening), bots, str(seed))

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
        "Tilehouse's arena": partial(tilehouse, asks_everyone=False),
        "Tilehouse, asking everyone": partial(tilehouse, asks_everyone=True),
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
