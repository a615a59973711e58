"""Read photographs of invented cards, and count the lines that come out right.

Run as `python -m benchmarks.pictures [CARDS] [FIRST_SEED]`, with the `pictures` extra.
The reader was tuned on seeds below 2,000.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from difflib import SequenceMatcher
from multiprocessing import get_context
from random import Random
from time import process_time

from benchmarks.photographs import Style, photographs, printed
from scripts.invented_cards import invented_card
from tilehouse.american.card import CardError, build_line
from tilehouse.american.card.pictures.reading import read_pictures
from tilehouse.errors import InvalidInputError


def meaning(line, section):
    """All that a line says, or None if it cannot be played."""
    try:
        built = build_line(replace(line, doubt=""), section)
    except CardError:
        return None
    hands = frozenset(frozenset(Counter(hand.groups).items()) for hand in built.hands)
    return hands, frozenset(built.notes), built.concealed, built.value, section


def compared(card, draft):
    """Each line's outcome, with the line as it was printed and as it was read."""
    wanted, got = ([meaning(*at) for at in each.lines] for each in (card, draft))
    for kind, a, b, c, d in SequenceMatcher(None, wanted, got, False).get_opcodes():
        for at in range(max(b - a, d - c)):
            true = card.lines[a + at] if a + at < b else None
            read = draft.lines[c + at] if c + at < d else None
            is_marked = read and (read[0].doubt or not got[c + at])
            if kind == "equal":
                yield "right, but marked" if is_marked else "right", true, read
            elif is_marked:
                yield "wrong, and marked" if true else "extra, and marked", true, read
            else:  # a line that is missing counts too
                yield "wrong, and not marked", true, read


def measured(files):
    """In a process of its own, as in the server. Memory is its peak, as Linux reports it."""
    draft = read_pictures(files).draft
    with open("/proc/self/status", encoding="ascii") as status:  # noqa: PTH123
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    return draft, process_time(), peak / 1000


def main(cards=12, first_seed=2000):
    counts, seconds, megabytes, lines = Counter(), [], [], 0
    for seed in range(first_seed, first_seed + cards):
        chance = Random(seed)
        card, style = invented_card(chance), Style.of(chance)
        files = photographs(printed(card, style), style.columns, chance)
        lines += len(card.lines)
        try:
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                draft, took, peak = pool.submit(measured, files).result()
        except InvalidInputError as error:
            print(f"seed {seed}: {error}")
            counts["refused"] += len(card.lines)
            continue
        outcomes = Counter(outcome for outcome, _, _ in compared(card, draft))
        print(f"seed {seed}: {len(files)} pictures, {took:.1f} s, {peak:.0f} MB, {dict(outcomes)}")
        counts += outcomes
        seconds.append(took)
        megabytes.append(peak)
    for outcome, count in counts.most_common():
        print(f"{outcome:22} {count:5} of {lines:,} lines, {count / lines:.2%}")
    median = sorted(seconds)[len(seconds) // 2]
    print(f"CPU: median {median:.1f} s, most {max(seconds):.1f} s. Memory: {max(megabytes):.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
