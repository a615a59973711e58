"""Run every benchmark, or those named, each in a process of its own."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

FOLDER = Path(__file__).resolve().parent


def benchmarks() -> list[str]:
    """The modules here that can be run. The rest are their shared parts."""
    return [
        path.stem
        for path in sorted(FOLDER.glob("[!_]*.py"))
        if '\nif __name__ == "__main__":' in path.read_text(encoding="utf-8")
    ]


def run(name: str, arguments: list[str], progress: Progress) -> bool:
    """Pass its output on above the bar, and say whether it succeeded."""
    with subprocess.Popen(
        [sys.executable, "-u", "-m", f"benchmarks.{name}", *arguments],
        cwd=FOLDER.parent,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        for line in process.stdout:
            progress.console.out(line.rstrip("\n"), highlight=False)
    return process.returncode == 0


def main() -> None:
    known = benchmarks()
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--peer", type=Path, help="the program to time the solver beside")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}. Choose from {', '.join(known)}.")
    arguments = {"solver": ["--peer", str(options.peer.resolve())]} if options.peer else {}

    names, failed = options.names or known, []
    columns = "{task.description:12}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, refresh_per_second=1) as progress:
        task = progress.add_task("", total=len(names))
        for name in names:
            progress.update(task, description=name, refresh=True)
            progress.console.rule(name)
            if not run(name, arguments.get(name, []), progress):
                failed.append(name)
            progress.advance(task)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
