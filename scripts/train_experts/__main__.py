"""Run as `python -m scripts.train_experts GAME ROUNDS`. It rewrites that expert's network."""

import argparse
from importlib.resources import files
from pathlib import Path
from random import Random

import numpy as np

from scripts.train_experts.learning import Learner, links, new_network
from scripts.train_experts.selfplay import carelessness, play_games
from scripts.train_experts.tables import TABLES
from tilehouse.table.expert.network import Network, network_in

_GAMES = 128  # a round, at one table
_FIRST_LESSON = 12  # rounds, so that it starts with more than one table's games
_LAST_RATE = 2e-5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("rounds", type=int)
    parser.add_argument("--rate", type=float, default=1e-3, help="at the start")
    parser.add_argument("--go-on", action="store_true", help="from the network as it is")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    package, (table, game) = f"tilehouse.{asked.game}.expert", TABLES[asked.game]
    random, house = np.random.default_rng(asked.seed), Random(asked.seed)
    network = network_in(package) if asked.go_on else new_network(links(game), random)
    learner, results = Learner(network, links(game)), []
    for done in range(1, asked.rounds + 1):
        playouts = table(house, network)
        games, careless = playouts.deal(_GAMES, random), carelessness(_GAMES, random)
        learner.remember(play_games(playouts, games, careless, random))
        careful = games[~careless.any(axis=1)]
        left = careful["back"] - careful["front"]
        results.append(((careful["winners"] > 0).mean(), left.mean()))
        if done >= _FIRST_LESSON:
            learner.study(_LAST_RATE + asked.rate * (1 - done / asked.rounds) ** 2, random)
        if done % 100 == 0 or done == asked.rounds:
            won, wall = np.mean(results[-100:], axis=0)
            print(f"{done * _GAMES:,} games: {won:.1%} won, {wall:.1f} tiles left", flush=True)
            saved = {
                name: layer.astype(np.float16)
                for name, layer in zip(Network._fields, network, strict=True)
            }
            np.savez_compressed(Path(str(files(package) / "network.npz")), **saved)  # type: ignore[arg-type]


main()
