"""Time actions at 25 friends' tables at once, on loopback.

Run as `python -m benchmarks.tables [KIND] [PACE] [SECONDS]`.
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.solitaire import report
from tests.friends.remote import Remote
from tests.running import Server

TABLES = 25
TARGET_SECONDS = 0.1
THINKING = (0.1, 1.0)


def main(kind: str = "american", pace: str = "steady", seconds: str = "120") -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        ThreadPoolExecutor(TABLES) as pool,
    ):
        hosts = [
            Remote(server.url, seed=seed).host(kind, pace=pace, bots="strong")
            for seed in range(TABLES)
        ]
        time.sleep(30)  # a new data folder's server may still be compiling the solver
        playing = []
        for host in hosts:
            host.send({"kind": "start"}).raise_for_status()
            think = partial(host.random.uniform, *THINKING)
            playing.append(pool.submit(host.play, 1_000, think, float(seconds) + 60))
        time.sleep(float(seconds))
        for host in hosts:
            host.stopping = True
        for host, play in zip(hosts, playing, strict=True):
            play.result()
            host.close()
    times = [took for host in hosts for _, took in host.acknowledged]
    report(f"{kind}, {pace}, {TABLES} tables", times)
    within = sum(took <= TARGET_SECONDS for took in times) / len(times)
    print(f"Within {1000 * TARGET_SECONDS:.0f} ms: {within:.2%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
