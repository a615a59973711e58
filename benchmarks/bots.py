"""Timing four like bots of either game, and counting the hands that they leave unwon."""

from statistics import mean
from time import thread_time

from tilehouse.table.arena import play_deals
from tilehouse.table.summary import summarise


def heading(deals: int) -> None:
    print(f"{'CPU ms a decision':20}{'mean':>8}{'p99':>8}{'max':>8}    unwon, of {deals:,}")


def measure(label: str, game, deal, bot, deals: int) -> None:
    times = []

    def timed(view, chance):
        started = thread_time()
        action = bot(view, chance)
        if len(view.actions) != 1:  # a discard that cannot be claimed takes no deciding
            times.append(1000 * (thread_time() - started))
        return action

    unwon = summarise(play_deals(game, deal, [timed] * 4, deals, "benchmark")).no_winner
    figures = mean(times), sorted(times)[len(times) * 99 // 100], max(times)
    print(
        label + "".join(f"{figure:8.2f}" for figure in figures),
        f"{unwon.mean:9.1%} ({unwon.low:.1%} to {unwon.high:.1%})",
        flush=True,
    )
