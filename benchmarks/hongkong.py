"""Time the Hong Kong bots, and count the hands that four like bots leave unwon.

Run as `python -m benchmarks.hongkong [DEALS]`.
"""

import sys
from functools import partial

from benchmarks.bots import heading, measure
from tilehouse.hongkong import preset, write_rules
from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, first_opening
from tilehouse.table.levels import LEVELS


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 500
    heading(deals)
    for name in ("classic", "modern"):
        rules = preset(name)
        for level in LEVELS:
            deal = partial(first_opening, write_rules(rules))
            measure(f"{name:10}{level:10}", HONG_KONG, deal, Bot(level, rules), deals)


if __name__ == "__main__":
    main()
