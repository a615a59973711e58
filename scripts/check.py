"""Every linter, type checker and test. `./check` sets up the environment and then runs this."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from scripts.front_end import install_packages
from scripts.other_browsers import ensure_other_browsers
from scripts.tools import ROOT, ensure_chromium, ensure_node, ensure_postgres

Command = tuple[str, ...]

AT_ONCE = 2
WEB = ("npm", "--prefix", "web", "run", "-s")

# The longest come first in each list, so that neither core is left to finish alone.
PYTHON_STEPS: dict[str, Command] = {
    "mypy": ("mypy",),
    # Into Numba's cache, or every process of the tests would compile its own.
    "experts' kernels": (sys.executable, "-c", "import tilehouse.games as it; it.wake_experts()"),
    "solver's kernels": (
        sys.executable,
        "-c",
        "import tilehouse.solitaire.solver as it; it.warm_up()",
    ),
    "bots' kernels": (sys.executable, "-c", "import tilehouse.games as it; it.wake_bots()"),
    "the page's solver": (sys.executable, "-m", "scripts.wasm", "--verify"),
    "manual": ("zensical", "build", "--strict", "--clean"),
    "import layers": ("lint-imports",),
    "lock file": (os.environ.get("UV", "uv"), "lock", "--check"),
    "ruff": ("ruff", "check"),
    "ruff format": ("ruff", "format", "--check"),
}
WEB_STEPS: dict[str, Command] = {
    "svelte-check": (*WEB, "types"),
    "Vitest": (*WEB, "test"),
    "front-end build": (sys.executable, "-m", "scripts.front_end", "--verify"),
    "Biome and import layers": (*WEB, "lint"),
}


class Outcome(NamedTuple):
    passed: bool
    seconds: float
    printed: bytes


def main() -> None:
    parser = argparse.ArgumentParser(prog="./check", description=__doc__)
    parser.add_argument("--all", action="store_true", help="include the slow tests")
    everything = parser.parse_args().all

    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    ensure_node()  # it may change the PATH, which every step reads
    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        installing = pool.submit(_install, everything)
        begun = _begin(pool, PYTHON_STEPS)
        installing.result()
        begun |= _begin(pool, WEB_STEPS)
        failed = [name for name, step in begun.items() if not _report(name, step)]
    finally:
        pool.shutdown(cancel_futures=True)

    print("\n== pytest", flush=True)
    pytest = ("pytest", "-q", "-n", str(AT_ONCE), *(() if everything else ("-m", "not slow")))
    if not _conclude("pytest", _run(pytest, live=True)):
        failed.append("pytest")
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nEvery check passed.")


def _install(everything: bool) -> None:
    """One after another, since apt takes no two orders at once."""
    install_packages()
    ensure_chromium()
    if everything:
        ensure_other_browsers()
    ensure_postgres()


def _begin(pool: ThreadPoolExecutor, steps: Mapping[str, Command]) -> dict[str, Future[Outcome]]:
    return {name: pool.submit(_run, command) for name, command in steps.items()}


def _run(command: Command, *, live: bool = False) -> Outcome:
    """Unless it is `live`, what it prints is kept, so that no two steps print into each other."""
    began = time.monotonic()
    done = subprocess.run(
        [shutil.which(command[0]) or command[0], *command[1:]],
        cwd=ROOT,
        stdout=None if live else subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return Outcome(done.returncode == 0, time.monotonic() - began, done.stdout or b"")


def _report(name: str, step: Future[Outcome]) -> bool:
    print(f"\n== {name}", flush=True)
    return _conclude(name, step.result())


def _conclude(name: str, outcome: Outcome) -> bool:
    sys.stdout.buffer.write(outcome.printed)
    verdict = "ok" if outcome.passed else "FAILED"
    print(f"== {name}: {verdict} in {outcome.seconds:.0f} s", flush=True)
    return outcome.passed


if __name__ == "__main__":
    main()
