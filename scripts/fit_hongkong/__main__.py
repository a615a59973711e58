"""Run as `python -m scripts.fit_hongkong {outcomes,style} [HANDS]`. Each rewrites the bot's file.

Each part is fitted with the other held still, so run them in turn and end with `outcomes`.
"""

import argparse
import json
from pathlib import Path

from scripts.fit_hongkong import outcomes, style
from tilehouse.hongkong import bots
from tilehouse.hongkong.bots.style import style_of

FILE = Path(bots.__file__).with_name("fitted.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["outcomes", "style"])
    parser.add_argument("hands", type=int, nargs="?", default=4_000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    saved, strong = json.loads(FILE.read_text(encoding="utf-8")), style_of("strong")
    if asked.part == "style":
        saved["style"] = style.tune(strong, list(saved["style"]), asked.hands // 2, asked.seed)
    else:
        saved |= outcomes.fit(strong, asked.hands, asked.seed)
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in saved.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


main()
