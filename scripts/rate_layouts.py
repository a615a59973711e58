"""Measure the built-in layouts for the gallery. Run as `python -m scripts.rate_layouts`."""

import json
from pathlib import Path

from tilehouse.solitaire import builtin_layouts
from tilehouse.solitaire.rating import BUILTIN_GAMES, BUILTIN_WINS, rate


def main() -> None:
    wins = {layout.id: rate(layout, BUILTIN_GAMES).wins for layout in builtin_layouts()}
    Path(str(BUILTIN_WINS)).write_bytes(json.dumps(wins, indent=2).encode() + b"\n")


if __name__ == "__main__":
    main()
