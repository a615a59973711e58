"""Time whole Hong Kong hands between random players, beside RLCard and RiichiEnv.

Run as `python -m benchmarks.hands`. Each player is shown its view, and picks any legal action.
The peers play their own rules, and ask nobody about a discard that they cannot claim. Nor does
Tilehouse's arena. A table with people asks everyone, and that way is timed too. So are the compiled
playouts, which shuffle, deal and choose at random inside the kernel, and make no views.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import truediv
from random import Random
from statistics import median
from time import process_time

import numpy as np

from benchmarks.peers import peer, versioned
from tilehouse.american import Options, practice_card
from tilehouse.american.expert.playouts import AmericanPlayouts
from tilehouse.american.matching import matcher_for
from tilehouse.american.playout import play as american
from tilehouse.hongkong import preset, write_rules
from tilehouse.hongkong.engine import HONG_KONG, first_opening
from tilehouse.hongkong.expert.playouts import HongKongPlayouts
from tilehouse.hongkong.playout import play as hongkong
from tilehouse.table.arena import play_out
from tilehouse.tiles.stream import Stream

HANDS = 20
ROUNDS = 15
AT_ONCE = 100  # hands that a kernel plays for each that the others do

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


def kernel(player: RandomPlayer, *, game: str) -> Play:
    if game == "american":
        playouts = AmericanPlayouts(matcher_for(practice_card()), Options())
        finish = partial(american.play_at_random, card=playouts.card)
    else:
        playouts = HongKongPlayouts(preset("classic"))
        finish = partial(hongkong.play_at_random, table=playouts.rules)

    def play(seed: int) -> None:
        games = playouts.deal(AT_ONCE, np.random.default_rng(seed))
        player.decisions += finish(games, moves=np.zeros(american.MOST_MOVES, np.intp)) / AT_ONCE

    play(0)  # to compile it
    player.decisions = 0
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
    kernels = {
        "Hong Kong kernel": partial(kernel, game="hongkong"),
        "American kernel": partial(kernel, game="american"),
    }
    programs = {
        **kernels,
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
            played = HANDS * (AT_ONCE if name in kernels else 1)
            rates[name].append(played / (process_time() - started))
    print(f"{ROUNDS * HANDS} hands, in {ROUNDS} rounds")
    print(f"{'Medians':36}{'hands a CPU second':>20}{'times RiichiEnv':>17}{'choices a hand':>16}")
    for name, player in players.items():
        ratio = median(map(truediv, rates[name], rates[versioned("riichienv")]))
        views = player.decisions / ROUNDS / HANDS
        print(f"{name:36}{median(rates[name]):20.1f}{ratio:17.2f}{views:16.0f}")


if __name__ == "__main__":
    main()
