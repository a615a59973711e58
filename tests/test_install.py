"""Installing as a player would: from a clone with `./play`, or with pip and no other tools."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.running import Server

ROOT = Path(__file__).resolve().parents[1]

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="uses POSIX paths")]

A_MOVE_OF_EACH_GAME = """
import sys

import tilehouse
from tilehouse.american import play as american
from tilehouse.hongkong import play as hongkong
from tilehouse.solitaire import deal

assert tilehouse.__file__.startswith(sys.prefix)

board = deal("turtle", "picnic").board
print(len(board.play(board.matches()[0]).remaining()))

for play in (american, hongkong):
    table = play.new_table(seed="picnic")
    seat = table.waiting[0]
    held = len(table.view(seat).rack)
    table.act(seat, table.suggest(seat, "strong"))  # which needs its fitted weights installed
    print(held - len(table.view(seat).rack))
"""

A_STEP_OF_EACH_ENVIRONMENT = """
from tilehouse.rl import american_env, hongkong_env

for env in (american_env(), hongkong_env()):
    env.step(env.suggest("casual"))
"""

EXTRAS = {
    "rl": A_STEP_OF_EACH_ENVIRONMENT,
    "postgres": "import psycopg",
    "pictures": "import tilehouse.american.card.pictures.reading",
}


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        return response.read()


def test_play_sets_up_a_fresh_clone_in_a_folder_with_spaces(tmp_path):
    clone = tmp_path / "my games" / "tilehouse"
    run("git", "clone", "--quiet", ROOT, clone)
    with Server(tmp_path, [clone / "play"]) as server:
        assert b"Tilehouse" in fetch(server.url)
        run(sys.executable, clone / "scripts/bootstrap.py", "pictures")  # as the owner's click does
        run(clone / ".venv/bin/python", "-c", "import tilehouse.american.card.pictures.reading")
    assert run("git", "status", "--porcelain", cwd=clone) == ""


@pytest.mark.parametrize("source", ["git", "wheel"])
def test_pip_installs_it_with_no_node_and_no_compiler(tmp_path, source):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    tools = tmp_path / "venv" / "bin"
    (tools / "git").symlink_to(shutil.which("git"))
    bare = os.environ | {"PATH": str(tools), "PIP_ONLY_BINARY": ":all:"}
    # An older pip wants a host in an address that follows an extra.
    wanted = f"git+{ROOT.as_uri()}".replace("file://", "file://localhost")
    if source == "wheel":
        run(tools / "pip", "wheel", "--quiet", "--no-deps", wanted, cwd=tmp_path, env=bare)
        (wanted,) = tmp_path.glob("*.whl")
    install = tools / "pip", "install", "--quiet", "--no-compile"
    run(*install, wanted, env=bare)

    def tilehouse(command, **options):
        printed = run(tools / "tilehouse", *command.split(), cwd=tmp_path, env=bare, **options)
        return printed.splitlines()[0]

    dealt = tilehouse("solitaire deal --json")
    assert json.loads(tilehouse("solitaire solve --batch - --json", input=dealt))["solution"]
    assert json.loads(tilehouse("american card --json"))["hands"] > 0
    played = run(tools / "python", "-I", "-c", A_MOVE_OF_EACH_GAME, cwd=tmp_path, env=bare)
    tiles_left, passed, discarded = map(int, played.split())
    assert (tiles_left, passed, discarded) == (142, 3, 1)
    with Server(tmp_path, [tools / "tilehouse", "serve"]) as server:
        assert len(fetch(f"{server.url}/app.js")) > 50_000

    without = subprocess.run(
        [tools / "python", "-I", "-c", "import tilehouse.rl"], capture_output=True
    )
    assert b"tilehouse[rl]" in without.stderr

    address = wanted if source == "git" else wanted.as_uri()
    for extra, use in EXTRAS.items():
        run(*install, f"tilehouse[{extra}] @ {address}", env=bare)
        again = run(tools / "python", "-I", "-c", use + A_MOVE_OF_EACH_GAME, cwd=tmp_path, env=bare)
        assert again == played
