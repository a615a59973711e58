"""An exact solver. NumPy and Numba are loaded when it is first used, not when it is imported."""

import math
from functools import cache
from time import monotonic

from tilehouse.errors import InvalidInputError, quoted
from tilehouse.solitaire.board import Board
from tilehouse.solitaire.verdict import Answer, Verdict

__all__ = ["HINT_WORK", "solve", "warm_up"]

HINT_WORK = 300_000_000  # about a second


def solve(board: Board, *, work: int | None = None, seconds: float | None = None) -> Answer:
    """Find moves that clear the board, or prove that there are none.

    The verdict is unknown if either budget runs out first. The same `work` gives the same answer
    on every machine; `seconds` is by the clock, and leaves out the time to compile.
    """
    _check_budget("work", work, (int,), "a whole number")
    _check_budget("seconds", seconds, (int, float), "a number")
    warm_up()
    from tilehouse.solitaire.solver.schedule import search

    started, spent = monotonic(), 0
    for step in search(board):
        if isinstance(step, Answer):
            return _replayed(board, step)
        spent += step
        if spent >= (math.inf if work is None else work):
            break
        if seconds is not None and monotonic() - started >= seconds:
            break
    return Answer(Verdict.UNKNOWN)


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from disk, so that no later call waits for that."""
    from tilehouse.solitaire.solver.schedule import run_every_kernel

    run_every_kernel()


def _check_budget(name: str, budget: float | None, types: tuple[type, ...], kind: str) -> None:
    if budget is None:
        return
    if isinstance(budget, bool) or not isinstance(budget, types) or not budget >= 0:
        raise InvalidInputError(
            "bad_budget", f"The budget of {name} must be {kind}, 0 or more, not {quoted(budget)}."
        )


def _replayed(board: Board, answer: Answer) -> Answer:
    if answer.solution is not None and not board.play(*answer.solution).is_cleared:
        raise AssertionError("The solver's solution leaves tiles on the board.")
    return answer
