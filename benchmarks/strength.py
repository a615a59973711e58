"""Measure the bots against each other, on duplicate walls that no fitting has used.

Run as `python -m benchmarks.strength`. In brackets are 95% intervals, taken over walls.
"""

import argparse
from functools import partial
from typing import NamedTuple

import numpy as np

from benchmarks.arenas import FIELD, FIELD_FILE, HASTY, RECKLESS, table
from tilehouse.table.arena import play_out
from tilehouse.table.spreading import spread, usable_cores
from tilehouse.table.summary import Estimate, mean_of, share_of
from tilehouse.tiles.stream import Stream


class Trial(NamedTuple):
    table: str
    bot: str
    others: str
    walls: int

    def __str__(self) -> str:
        return f"{self.table}: {self.bot} against {self.others}"


TRIALS = [
    trial
    for name, walls in (("practice", 2_000), ("second", 500), ("modern", 2_000), ("classic", 500))
    for trial in (
        Trial(name, "strong", "strong", 500),
        Trial(name, "casual", "casual", 500),
        Trial(name, "strong", "casual", walls),
        Trial(name, "casual", "beginner", 500),
        Trial(name, "strong", RECKLESS, 500),
    )
] + [Trial("house", "strong", "casual", 500)]
TRIALS += [
    Trial("three players", "strong", "casual", 200),
    Trial("two players", "strong", "casual", 200),
    Trial("four blanks", "strong", "casual", 500),
    Trial("four blanks", "strong", "strong", 300),
    Trial("four blanks", "casual", "casual", 300),
]
TRIALS += [
    Trial(name, bot, "strong", walls)
    for name, walls in (("modern", 200), ("classic", 600), ("practice", 500), ("second", 500))
    for bot in ("expert", HASTY)
]
TRIALS += [Trial(name, HASTY, "strong", 200) for name in ("house", "three players", "four blanks")]
TRIALS += [Trial(name, HASTY, HASTY, 500) for name in ("modern", "classic", "practice", "second")]
TRIALS += [
    Trial("field", bot, "the field", 400) for bot in ("expert", HASTY) if FIELD_FILE.exists()
]


def play_wall(trial: Trial, seed: str, number: int) -> np.ndarray:
    """With the bot in each seat in turn: unwon, its points, its dealing in, and another's."""
    at, seed, hands = table(trial.table), f"{seed}/{number}", []
    start = at.game.begin(at.deal(Stream(seed)))
    seats = range(at.seats)
    names = [trial.bot, *(FIELD if trial.table == "field" else [trial.others] * (at.seats - 1))]
    for seat in seats if trial.bot != trial.others else [0]:
        bots = [at.bot(names[each - seat]) for each in seats]
        end = play_out(at.game, start, bots, seed)
        outcome, fed = at.game.outcome(end), getattr(end.ending, "discarder", None)
        by_another = (fed not in (None, seat)) / (at.seats - 1)
        hands.append((outcome.winner is None, outcome.payments[seat], fed == seat, by_another))
    return np.mean(hands, axis=0)


def figure(estimate: Estimate, style: str) -> str:
    return f"{estimate.mean:{style}} ({estimate.low:{style}} to {estimate.high:{style}})"


def report(trial: Trial, walls: np.ndarray) -> str:
    unwon, points, fed, others_fed = walls.T
    if trial.bot == trial.others:
        return f"unwon {figure(share_of(unwon.tolist()), '.1%')}"
    return (
        f"points a hand {figure(mean_of(points.tolist()), '+.2f')}; deals in {fed.mean():.1%} "
        f"to their {others_fed.mean():.1%}, {figure(mean_of((fed - others_fed).tolist()), '+.1%')}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("named", nargs="*", help="only trials whose names contain one of these")
    parser.add_argument("--walls", type=int, help="in place of each trial's own number")
    parser.add_argument("--seed", default="strength", help="use another while changing a bot")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    asked = parser.parse_args()
    for trial in TRIALS:
        if any(words in str(trial) for words in asked.named or [""]):
            numbers = range(asked.walls or trial.walls)
            walls = np.array([*spread(partial(play_wall, trial, asked.seed), numbers, asked.jobs)])
            print(f"{trial}, {len(walls):,} walls: {report(trial, walls)}", flush=True)


if __name__ == "__main__":
    main()
