"""Time the solver on the outside deals, beside the times recorded for de Bondt's C++ solver.

Run as `python -m benchmarks.solver`.
"""

import json
import sys
from pathlib import Path
from statistics import mean, median
from time import process_time

from tilehouse.solitaire.board import GROUPS, Board
from tilehouse.solitaire.shape import Shape
from tilehouse.solitaire.solver import solve, warm_up
from tilehouse.solitaire.verdict import Verdict

DEALS = Path(__file__).resolve().parents[2] / "shared" / "data" / "solitaire" / "deals"
FACES = {group: tile for tile, group in GROUPS.items()}


def measure(path: Path) -> int:
    """Print one layout's rows, and return how many verdicts differ from the recorded ones."""
    data = json.loads(path.read_text(encoding="utf-8"))
    shape = Shape(data["positions"])
    times, wrong = [], 0
    for deal in data["deals"]:
        board = Board(shape, [FACES[group] for group in deal["groups"]])
        started = process_time()
        verdict = solve(board).verdict
        times.append(1000 * (process_time() - started))
        wrong += verdict is not (Verdict.SOLVABLE if deal["solvable"] else Verdict.UNSOLVABLE)
    print_row(f"{path.stem}, {len(times)} deals", times)
    print_row("  peer, as recorded", [deal["peer_ms"] for deal in data["deals"]])
    return wrong


def print_row(name: str, times: list[float]) -> None:
    figures = mean(times), median(times), sorted(times)[len(times) * 99 // 100], max(times)
    print(f"{name:24}" + "".join(f"{figure:10.3f}" for figure in figures))


def main() -> None:
    if not DEALS.is_dir():
        print("Nothing to measure: ../shared/data is absent.")
        return
    warm_up()
    print(f"{'CPU ms a deal':24}" + "".join(f"{h:>10}" for h in ("mean", "median", "p99", "max")))
    if wrong := sum(measure(path) for path in sorted(DEALS.glob("*.json"))):
        sys.exit(f"{wrong} verdicts differ from the recorded ones.")


if __name__ == "__main__":
    main()
