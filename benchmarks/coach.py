"""Time advice and review, and set the coach's estimates beside what happened.

Run as `python -m benchmarks.coach [GAMES]`. Two seats do as the coach's network says, and two are
`strong` bots. In brackets are 95% intervals for the error, taken over games.
"""

import sys
from bisect import bisect
from collections import defaultdict
from functools import partial
from statistics import fmean
from time import thread_time

import numpy as np

from benchmarks.arenas import table
from tilehouse.american.engine.judging import win
from tilehouse.games import GAMES
from tilehouse.hongkong.engine.winning import legal_faan
from tilehouse.table.claims import ClaimWindow
from tilehouse.table.past import slips_in
from tilehouse.table.seats import in_turn_after
from tilehouse.table.spreading import spread, usable_cores
from tilehouse.tiles.stream import Stream

TABLES = {"american": ("practice", "second"), "hongkong": ("classic", "modern")}
WINS_ON = {"american": win, "hongkong": legal_faan}
BANDS = {"danger": (0.025, 0.08), "a win": (0.1, 0.25, 0.5), "a line": (0.003, 0.03, 0.15)}
TIMED = 6  # games
SEED = "calibration"  # use another while fitting the coach


def dealt(kind, number):
    at, chance = table(TABLES[kind][number % 2]), Stream(f"{SEED}/{number}")
    return GAMES[kind], at.game.begin(at.deal(chance)), chance


def estimates(kind, number):
    """For each band: the sums of the predictions and of the outcomes, and their count."""
    (game, state, chance), hopes, found = dealt(kind, number), [], defaultdict(lambda: np.zeros(3))

    def count(what, predicted, came):
        found[what, bisect(BANDS[what], predicted)] += predicted, came, 1

    while prompts := game.engine.prompts(state := game.engine.next_choice(state)):
        seat = prompts[0].seat
        view = game.engine.view(state, seat)
        if seat % 2 or len(view.actions) == 1:
            action = game.bot(state, "strong")(view, chance)
        else:
            coach = game.coach(state, seat)
            action = coach.best
            if not view.live_discard:
                hopes.append((seat, coach.chance, getattr(coach, "lines", ())))
            for risk in coach.risks:
                thrown = state._replace(window=ClaimWindow(seat, risk.tile))
                if kind == "hongkong":
                    thrown = thrown._replace(thrown=state.thrown + 1)
                lost = any(WINS_ON[kind](thrown, other) for other in in_turn_after(seat))
                count("danger", risk.chance, lost)
        state = game.engine.apply(state, game.engine.decide(state, seat, action, chance))
    for seat, hope, lines in hopes:
        won = game.engine.outcome(state).winner == seat
        count("a win", hope, won)
        for line in lines:
            count("a line", line.chance, won and state.ending.line == line.line)
    return dict(found)


def timed(times, job, *arguments):
    started = thread_time()
    answer = job(*arguments)
    times.append(thread_time() - started)
    return answer


def time_coach(kind):
    """Of a `beginner`, whose many slips make the most work for a review."""
    advising, reviewing, slips = [], [], 0
    for number in range(TIMED + 1):
        game, start, chance = dealt(kind, number)
        state, log = start, []
        while prompts := game.engine.prompts(state):
            view = game.engine.view(state, seat := prompts[0].seat)
            if not seat and len(view.actions) != 1:
                timed(advising if number else [], game.advise, state, seat)
            action = game.bot(state, "strong" if seat else "beginner")(view, chance)
            log.append(game.engine.decide(state, seat, action, chance))
            state = game.engine.apply(state, log[-1])
        if number:  # the first loads the kernels
            slips += len(timed(reviewing, slips_in, game, start, log, 0, 0))
    print(f"{kind}: advice {1000 * fmean(advising):.0f} CPU ms, at most {1000 * max(advising):.0f}")
    print(f"  a review {fmean(reviewing):.1f} CPU s, at most {max(reviewing):.1f}")
    print(f"  {slips / TIMED:.1f} slips a game")


def calibrate(kind, games):
    found = [*spread(partial(estimates, kind), range(games), usable_cores())]
    for what, band in sorted({key for each in found for key in each}):
        predicted, came, count = np.array([it.get((what, band), (0, 0, 0)) for it in found]).T
        error = (came - predicted).sum() / count.sum()
        margin = 1.96 * np.linalg.norm(came - predicted - error * count) / count.sum()
        print(
            f"  {what:8} from {(0, *BANDS[what])[band]:5.1%}:"
            f" predicted {predicted.sum() / count.sum():6.1%}"
            f"  observed {came.sum() / count.sum():6.1%}  (±{margin:.1%})  of {count.sum():,.0f}",
            flush=True,
        )


if __name__ == "__main__":
    for name in TABLES:
        time_coach(name)
        calibrate(name, int(sys.argv[1]) if sys.argv[1:] else 1_000)
