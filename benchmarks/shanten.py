"""Time shanten on random hands of 14, beside three libraries.

Run as `python -m benchmarks.shanten`. Every program gets the same hands, ready in its own form.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import median
from time import process_time

import numpy as np

from benchmarks.peers import peer, versioned
from tilehouse.hongkong import shanten_batch, shanten_of_counts

HANDS = 20_000
ROUNDS = 7
BATCH, SINGLE = "shanten_batch, from an array", "shanten_of_counts"


def contest(random: Random) -> dict[str, float]:
    """Hands a CPU second, on hands that no program has seen before."""
    riichienv, xiangting = peer("riichienv"), peer("xiangting")
    by_riichienv, four = riichienv.calculate_shanten, xiangting.PlayerCount.FOUR
    by_xiangting = xiangting.calculate_replacement_number
    by_mahjong = peer("mahjong.shanten").Shanten.calculate_shanten

    tiles = [random.sample(range(136), 14) for _ in range(HANDS)]
    counts = [np.bincount(np.array(hand) // 4, minlength=34).tolist() for hand in tiles]
    array = np.array(counts, np.uint8)
    # What is timed, and how to read the least of the three numbers from its answers.
    entries = {
        BATCH: (lambda: shanten_batch(array), min),
        "shanten_batch, from lists": (lambda: shanten_batch(counts), min),
        SINGLE: (lambda: [shanten_of_counts(hand) for hand in counts], min),
        versioned("riichienv"): (lambda: [by_riichienv(hand) for hand in tiles], int),
        versioned("xiangting"): (
            lambda: [by_xiangting(hand, four) for hand in counts],
            lambda replacements: replacements - 1,
        ),
        versioned("mahjong"): (lambda: [by_mahjong(hand) for hand in counts], int),
    }
    expected, rates = shanten_batch(array).min(axis=1).tolist(), {}
    for name, (run, least) in entries.items():
        started = process_time()
        answers = run()
        rates[name] = HANDS / (process_time() - started)
        if list(map(least, answers)) != expected:
            sys.exit(f"{name} gives other numbers than shanten_batch.")
        del answers  # or the next program would pay for freeing them
    return rates


def main() -> None:
    shanten_of_counts([1] + [0] * 33)
    random, rates = Random(0), defaultdict(list)
    for _ in range(ROUNDS):
        for name, rate in contest(random).items():
            rates[name].append(rate)
    typical = {name: median(found) for name, found in rates.items()}
    print(f"Hands a CPU second, median of {ROUNDS} rounds of {HANDS:,}")
    for name, rate in typical.items():
        print(f"{name:32}{rate:12,.0f}")
    rust = max(typical[versioned("riichienv")], typical[versioned("xiangting")])
    print(f"A batch: {typical[BATCH] / rust:.1f} times the faster of riichienv and xiangting")
    print(f"One hand a call: {typical[SINGLE] / typical[versioned('mahjong')]:.1f} times mahjong")


if __name__ == "__main__":
    main()
