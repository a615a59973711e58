"""Time dealing, and hints as a page gets them. Run as `python -m benchmarks.solitaire`."""

import random
import secrets
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from time import perf_counter

import httpx2

from tests.running import Server
from tilehouse.solitaire import deal

DEALS = 2_000
GAMES = 300
API = "/api/v1/solitaire/games"


def report(name: str, seconds: list[float]) -> None:
    ms = sorted(1000 * each for each in seconds)
    print(
        f"{name}: {len(ms)} timed, median {median(ms):.1f} ms, "
        f"p99 {ms[len(ms) * 99 // 100]:.1f} ms, max {ms[-1]:.1f} ms"
    )


def time_deals() -> None:
    seconds = []
    for seed in range(DEALS):
        began = perf_counter()
        deal("turtle", f"benchmark-{seed}")
        seconds.append(perf_counter() - began)
    report("Turtle deal, made and replayed", seconds)


def time_hints(client: httpx2.Client) -> None:
    """Half the games are shuffled, and none follows its hints, so most need the solver."""

    def post(route: str, **body: object) -> dict:
        return client.post(route, json=body).raise_for_status().json()

    chance, seconds, verdicts, replacing = random.Random(1), [], Counter[str](), None
    for number in range(GAMES):
        seed, shuffled = f"benchmark-{number}", number % 2 == 0
        mode = "shuffled" if shuffled else "winnable"
        game = post(API, layout="turtle", mode=mode, seed=seed, replacing=replacing)["id"]
        board, turn = deal("turtle", seed, shuffled=shuffled).board, 0
        asking = set(chance.sample(range(5, 56), 4))
        while turn <= max(asking) and (matches := board.matches()):
            if turn in asking:
                began = perf_counter()
                hint = post(f"{API}/{game}/help", id=secrets.token_hex(8), turn=turn, kind="hint")
                seconds.append(perf_counter() - began)
                verdicts[hint["verdict"]] += 1
            pair = chance.choice(matches)
            move = {"id": secrets.token_hex(8), "turn": turn, "elapsed_ms": 0, "pair": pair}
            post(f"{API}/{game}/actions", kind="match", **move)
            board, turn = board.play(pair), turn + 1
        replacing = {"game": game, "turn": turn}
    report("Mid-game Turtle hint, over HTTP", seconds)
    print(f"Verdicts: {dict(verdicts)}")


def main() -> None:
    time_deals()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx2.Client(base_url=server.url, timeout=120, trust_env=False) as client,
    ):
        client.post("/api/v1/profile")
        # One hint that needs the solver, untimed, so that the worker has loaded it.
        game = client.post(API, json={"mode": "shuffled", "seed": "warm"}).json()["id"]
        client.post(f"{API}/{game}/help", json={"id": "warm", "turn": 0, "kind": "hint"})
        client.delete("/api/v1/profile")
        client.post("/api/v1/profile")
        time_hints(client)


if __name__ == "__main__":
    main()
