"""Every linter, type checker and test. `./check` sets up the environment and then runs this."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from scripts.front_end import install_packages
from scripts.other_browsers import ensure_other_browsers
from scripts.tools import ROOT, ensure_chromium, ensure_postgres

WEB = ("npm", "--prefix", "web", "run", "-s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./check", description=__doc__)
    parser.add_argument("--all", action="store_true", help="include the slow tests")
    everything = parser.parse_args().all

    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    install_packages()
    ensure_chromium()
    if everything:
        ensure_other_browsers()
    ensure_postgres()

    steps = {
        "lock file": (os.environ.get("UV", "uv"), "lock", "--check"),
        "ruff": ("ruff", "check"),
        "ruff format": ("ruff", "format", "--check"),
        "mypy": ("mypy",),
        "import layers": ("lint-imports",),
        "Biome": (*WEB, "lint"),
        "svelte-check": (*WEB, "types"),
        "front-end build": (sys.executable, "-m", "scripts.front_end", "--verify"),
        "Vitest": (*WEB, "test"),
        "pytest": ("pytest", "-q", "-n", "2", *(() if everything else ("-m", "not slow"))),
    }
    failed = [name for name, command in steps.items() if not _passes(name, command)]
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nEvery check passed.")


def _passes(name: str, command: tuple[str, ...]) -> bool:
    print(f"\n== {name}", flush=True)
    began = time.monotonic()
    status = subprocess.call([shutil.which(command[0]) or command[0], *command[1:]], cwd=ROOT)
    print(
        f"== {name}: {'FAILED' if status else 'ok'} in {time.monotonic() - began:.0f} s", flush=True
    )
    return status == 0


if __name__ == "__main__":
    main()
