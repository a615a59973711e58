"""The expert: the network judges every choice, and a search of sampled worlds settles close ones.

Each choice is played in the same worlds, by the network at every seat, until the expert's next
turn. There the network says what the hand is worth. The budget is in worlds, so a search repeats.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Generic, NamedTuple

import numpy as np

from tilehouse.table.arrays import Floats, Indexes, Records, Singles
from tilehouse.table.expert.network import COST, DEALS_IN, GAIN, LOSS, WINS
from tilehouse.table.expert.playouts import AT_ONCE, Playouts
from tilehouse.table.game import Action
from tilehouse.table.playout import DECLINE, KIND, NOBODY, copies, lucky
from tilehouse.tiles.stream import Stream

Plan = tuple[int, ...]  # the moves of one action


class Foresight(NamedTuple):
    """What an action is expected to bring. `loss` includes `cost`, which is of dealing in now."""

    gain: float
    loss: float
    wins: float
    cost: float
    deals_in: float
    then: int  # the discard that would follow
    features: Singles

    @property
    def points(self) -> float:
        return self.gain - self.loss

    def risking(self, deals_in: float, loses: float) -> "Foresight":
        """With another chance of dealing in, which `loses` so much."""
        spared = (1 - deals_in) / (1 - self.deals_in)
        cost = deals_in * loses
        loss, wins = spared * (self.loss - self.cost) + cost, min(spared * self.wins, 1)
        return Foresight(spared * self.gain, loss, wins, cost, deals_in, self.then, self.features)


class Searched(NamedTuple):
    """An action beside another. `noise` is the standard error of the difference in their points."""

    foresight: Foresight
    noise: float


_RIVALS, _FEWEST = 3, 8  # the second is of worlds, for their noise to be known
_OF_THE_HAND, _ALIKE = 14, 0.02  # the first features, which say how near a win is
_WORLDS = (24, 32, 48)  # for all of the rivals, and then for the best two while they stay close


class Expert(ABC, Generic[Action]):
    """The judgement of one view that holds a prompt."""

    playouts: Playouts
    position: Records  # one game, with the hidden tiles left out
    ERROR: float  # of the network between two choices, as a share of the gain plus the loss
    effort = 1.0  # less where playouts are slow

    def __init__(self, chance: Stream) -> None:
        self.chance = chance
        self._known: dict[Plan, dict[int, Foresight]] = {}

    @abstractmethod
    def choose(self, *, searching: bool = True) -> Action: ...

    @abstractmethod
    def plan(self, action: Action) -> Plan:
        """Empty for one that a playout does not have."""

    @abstractmethod
    def worlds(self, games: Records, quantiles: Floats) -> None:
        """Deal the hidden tiles into these copies of the position, in keeping with the view."""

    def progress(self, games: Records) -> Indexes:
        return np.asarray(games["front"] - games["back"])

    def glance(self, made: Plan = (), *, every: bool = True) -> dict[int, Foresight]:
        """What the network foresees of each move, once these have been made."""
        game = copies(self.position, 1)
        for move in made:
            self.playouts.play(game, np.zeros(1, np.intp), np.array([move]))
        judged, found = self.playouts.judge(game, every=every), dict[int, Foresight]()
        for at in np.argsort(-judged.points, kind="stable").tolist():
            if (move := int(judged.choices["move"][at])) not in found:
                gain, loss, wins, cost, deals_in = judged.foreseen[at].tolist()
                spared, stake = 1 - deals_in, self.playouts.stake
                amounts = spared * gain * stake, (spared * loss + cost) * stake, spared * wins
                then, features = int(judged.choices["then"][at]), judged.features[at].copy()
                found[move] = Foresight(*amounts, cost * stake, deals_in, then, features)
        return found

    def foresights(self, made: Plan = ()) -> dict[int, Foresight]:
        """Of every move, best first."""
        if made not in self._known:
            self._known[made] = self.glance(made)
        return self._known[made]

    def foresight(self, plan: Plan) -> Foresight | None:
        return self.foresights(plan[:-1]).get(plan[-1]) if plan else None

    def doubt(self, best: Foresight) -> float:
        """About how far the network errs, between this action and another."""
        return self.ERROR * (best.gain + best.loss)

    def settle(self, moves: dict[int, Foresight], searching: bool) -> int:
        """The best of these, which come best first."""
        first = next(iter(moves.values()))
        doubt, came = self.doubt(first), np.zeros((_RIVALS, 0))
        rivals: list[int] = []
        for move, own in moves.items():
            close = first.points - own.points <= doubt and len(rivals) < _RIVALS
            if close and not any(_are_twins(own, moves[it]) for it in rivals):
                rivals.append(move)
        for count in (round(each * self.effort) for each in _WORLDS):
            if not searching or len(rivals) < 2 or count < _FEWEST:
                break
            played = self._play([(it,) for it in rivals], count)
            came = np.hstack([came[: len(rivals)], played[..., GAIN] - played[..., LOSS]])
            hoped, shared = np.array([moves[it].points for it in rivals]), came.mean(axis=0)
            noise = 2 * (came - shared).var(axis=1).sum() / (len(came) - 1) / came.shape[1]
            trust = doubt**2 / (doubt**2 + noise)
            merits = hoped + trust * (came.mean(axis=1) - hoped)
            kept = np.argsort(-merits, kind="stable")[:2]
            rivals, came = [rivals[at] for at in kept], came[kept]
            if merits[kept[0]] - merits[kept[1]] > doubt * np.sqrt(1 - trust) / 2:
                break
        return rivals[0]

    def compare(self, plan: Plan, better: Plan, count: int) -> Searched:
        """What the search makes of one action, with the other's foresight as the yardstick."""
        own, other = self.foresight(plan), self.foresight(better)
        assert own
        assert other
        first, second = self._play([plan, better], max(round(count * self.effort), _FEWEST))
        gain, loss, wins = (np.array(other[:3]) + (first - second).mean(axis=0)).clip(0).tolist()
        differences = (first - second) @ [1, -1, 0]
        noise = float(differences.std(ddof=1) / np.sqrt(len(differences)))
        return Searched(own._replace(gain=gain, loss=loss, wins=wins), noise)

    @cached_property
    def _random(self) -> np.random.Generator:
        return np.random.default_rng(self.chance.below(1 << 32))

    def _play(self, plans: Sequence[Plan], count: int) -> Floats:
        """[plan, world]: the gain, the loss and the chance to win.

        Nobody wins on the expert's discards. It is charged what the network says that they risk,
        which is far steadier than what a few sampled racks would say.
        """
        playouts, me, random = self.playouts, int(self.position["asked"][0]), self._random
        worlds = lucky(copies(self.position, count), random)
        self.worlds(worlds, (np.arange(count) + random.random()) / count)
        games, start = copies(worlds, len(plans)), self.progress(worlds)[0]
        came, spared = np.zeros((len(games), 3)), np.ones(len(games))
        for plan, which in zip(plans, np.arange(len(games)).reshape(-1, count), strict=True):
            for move in plan:
                playouts.play(games, which, np.full(count, move))
            if (own := self.foresight(plan)) and own.then == AT_ONCE:
                came[which, LOSS], spared[which] = own.cost / playouts.stake, 1 - own.deals_in
        while (games["asked"] != NOBODY).any():
            judged = playouts.judge(games)
            best = judged.best()
            made, foreseen = judged.choices[best], judged.foreseen[best]
            which, moves = made["game"], made["move"]
            mine, live = games["asked"][which] == me, games["live"][which] != NOBODY
            moves[live & (games["turn"][which] == me) & (made["worth"] >= 0)] = DECLINE << KIND
            mine &= made["then"] == AT_ONCE
            came[which[mine], LOSS] += spared[which[mine]] * foreseen[mine, COST]
            spared[which[mine]] *= 1 - foreseen[mine, DEALS_IN]
            last = mine & ~live & (self.progress(games)[which] > start)
            came[which[last]] += spared[which[last], None] * foreseen[last, :COST]
            games["asked"][which[last]] = NOBODY
            playouts.play(games, which[~last], moves[~last])
        paid = spared * games["payments"][:, me] / playouts.stake
        came += np.c_[paid.clip(min=0), -paid.clip(max=0), spared * (games["winners"] >> me & 1)]
        came[:, :WINS] *= playouts.stake
        return came.reshape(len(plans), count, 3)


def _are_twins(one: Foresight, other: Foresight) -> bool:
    """As when each throws a tile of no use. A search would only tell them apart by luck."""
    return bool(np.abs(one.features - other.features)[:_OF_THE_HAND].max() < _ALIKE)
