"""Set up `.venv` if need be, then play or check. This runs on a bare Python, as old as 3.8.

Nothing is installed outside the checkout, so a system pip that is externally managed will do.
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UV_HOME = ROOT / ".tools" / "uv"
STAMP = VENV / "tilehouse-ready"

UV_REQUIREMENT = "uv>=0.8"


def main(task: str, arguments: list[str]) -> None:
    if task == "check":
        os.environ["UV"] = find_uv()
        install(for_checks=True, pictures="--all" in arguments)
        os.chdir(ROOT)
        hand_over(["-m", "scripts.check", *arguments])
    if task == "pictures":  # asked for by a Tilehouse that is running
        sync(for_checks=False, pictures=True)
        return
    os.environ["TILEHOUSE_BOOTSTRAP"] = str(Path(__file__).resolve())
    if not (PYTHON.exists() and STAMP.exists() and STAMP.read_text() == fingerprint()):
        print("Setting Tilehouse up. This happens once, and takes up to a minute.", flush=True)
        install(for_checks=False)
    hand_over(["-m", "tilehouse", "serve", *arguments])


def fingerprint() -> str:
    """Changes when the dependencies do, or when the checkout is moved."""
    files = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "uv.lock"))
    return hashlib.sha256(files + os.fsencode(ROOT)).hexdigest()


def find_uv() -> str:
    """A private copy, so that an old uv on the machine cannot misread the lock file."""
    places = os.pathsep.join(str(UV_HOME / folder) for folder in ("bin", "Scripts"))
    if not shutil.which("uv", path=places):
        # An active virtual environment may have no pip, though the Python behind it has.
        behind = getattr(sys, "_base_executable", sys.executable)
        pip = [
            sys.executable if find_spec("pip") else behind,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--upgrade",
        ]
        quiet = {"PIP_ROOT_USER_ACTION": "ignore", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        anywhere = {"PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0"}
        subprocess.run(
            [*pip, "--only-binary", ":all:", "--target", str(UV_HOME), UV_REQUIREMENT],
            env={**os.environ, **quiet, **anywhere},
        )
    return (
        shutil.which("uv", path=places)
        or shutil.which("uv")
        or sys.exit(
            "Could not install uv with pip. Check the network, and that pip is installed "
            "(on Debian: sudo apt-get install python3-pip), then try again."
        )
    )


def sync(*, for_checks: bool, pictures: bool) -> None:
    command = [find_uv(), "sync", "--frozen", "--compile-bytecode", "--quiet"]
    # Once the picture reader has been added, it stays, and follows the lock file.
    if pictures or any(VENV.glob("[Ll]ib/**/site-packages/rapidocr")):
        command += ["--extra", "pictures"]
    if not for_checks:
        command += ["--no-dev", "--inexact"]  # leave the checks' tools alone, if they are there
    if not PYTHON.exists():
        command += ["--python", suitable_python()]
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV)}
    environment.pop("VIRTUAL_ENV", None)
    if subprocess.run(command, cwd=ROOT, env=environment).returncode:
        sys.exit("Could not install what Tilehouse needs; the reason is above.")


def install(*, for_checks: bool, pictures: bool = False) -> None:
    sync(for_checks=for_checks, pictures=pictures)
    # uv compiles only the dependencies, and where Python may not write bytecode every start pays.
    subprocess.run([str(PYTHON), "-m", "compileall", "-q", str(ROOT / "src")])
    # The bots' kernels too, or the first table would wait. The checks do it beside their linters.
    if not for_checks:
        subprocess.run([str(PYTHON), "-c", "import tilehouse.games as it; it.wake_bots()"])
        # The experts' take longer, and nobody needs them in the first minute.
        waking = [str(PYTHON), "-c", "import tilehouse.games as it; it.wake_experts()"]
        subprocess.Popen(waking, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    STAMP.write_text(fingerprint())


def suitable_python() -> str:
    """This Python if Numba has wheels for it, and otherwise one for uv to find or fetch."""
    intel_mac = platform.system() == "Darwin" and platform.machine() == "x86_64"
    too_new = intel_mac and sys.version_info[:2] >= (3, 14)
    return "3.13" if too_new or sys.version_info[:2] < (3, 11) else sys.executable


def hand_over(arguments: list[str]) -> None:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    try:  # Windows has no true exec
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
