"""Run as `python -m scripts.fit_bots GAME PART [HANDS]`. Each part rewrites the bot's file.

Each is fitted with the other held still, so run them in turn and end with `outcomes`.
"""

import argparse
import json
from importlib.resources import files
from pathlib import Path

from scripts.fit_bots import american, hongkong
from scripts.fit_bots.nudging import tune

GAMES = {"american": american, "hongkong": hongkong}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("part", choices=["outcomes", "style"])
    parser.add_argument("hands", type=int, nargs="?", default=4_000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    game, file = GAMES[asked.game], Path(str(files(f"tilehouse.{asked.game}.bots") / "fitted.json"))
    saved = json.loads(file.read_text(encoding="utf-8"))

    def save(style: dict[str, float]) -> None:
        saved["style"] |= {name: float(f"{weight:.4g}") for name, weight in style.items()}
        lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in saved.items())
        file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")

    if asked.part == "style":
        start = {name: saved["style"][name] for name in game.TUNED}
        for style in tune(game.gains, start, asked.hands // 2, asked.seed):
            save(style)
    else:
        style, arrays = game.fit_outcomes(asked.hands, asked.seed)
        saved |= {name: values.round(4).tolist() for name, values in arrays.items()}
        save(style)


main()
