"""What the coaches share. A coach is the expert, asked to show its working."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import inf
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Generic, Literal

from tilehouse.table.game import Action
from tilehouse.tiles import Tile

if TYPE_CHECKING:
    from tilehouse.table.expert.search import Expert, Foresight

RiskLevel = Literal["safe", "low", "some", "high"]

_LEEWAY = 2  # times the network's usual error: a choice within this of the best is as good
_REVIEW = ((64, 4), (320, 2))  # worlds, and the standard errors that make a slip in so many
_SUGGESTIONS = 3
_LEVELS: tuple[tuple[float, RiskLevel], ...] = ((0.08, "high"), (0.025, "some"))


@dataclass(frozen=True)
class Why:
    """One reason, for a page to put in words."""

    code: str
    tiles: tuple[Tile, ...] = ()
    facts: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Suggestion:
    action: Any  # the game's own
    tiles: tuple[Tile, ...]  # those that it gives up or lays down
    cost: float  # expected points, against the best choice; 0 if it is as good
    why: tuple[Why, ...]


@dataclass(frozen=True)
class Risk:
    """Of discarding a tile. It is `safe` only if no hand at all could win on it."""

    tile: Tile
    level: RiskLevel
    chance: float

    @classmethod
    def of(cls, tile: Tile, chance: float, *, certainly_safe: bool) -> "Risk":
        if certainly_safe:
            return cls(tile, "safe", 0)
        level: RiskLevel = next((name for least, name in _LEVELS if chance >= least), "low")
        return cls(tile, level, round(chance, 4))


def why_risky(tile: Tile, risks: Sequence[Risk]) -> Iterator[Why]:
    """Nothing is said while every discard is about as harmless."""
    if any(risk.level in ("some", "high") for risk in risks):
        yield from (Why(f"risk_{risk.level}") for risk in risks if risk.tile is tile)


class Coach(ABC, Generic[Action]):
    """The judgement of one view that holds a prompt. Without `searching`, the network's alone."""

    # The network learned partly among careless players. Among good ones its odds of winning and
    # of dealing in are out by these factors, which were read from `benchmarks.coach`.
    WINS_ODDS = DANGER_ODDS = 1.0

    def __init__(self, expert: "Expert[Action]", *, searching: bool) -> None:
        self.expert, self.best = expert, expert.choose(searching=searching)

    @abstractmethod
    def rivals(self) -> Iterable[Action]:
        """The choices to set beside the best."""

    @abstractmethod
    def explain(self, action: Action) -> tuple[Sequence[Tile], Sequence[Why]]: ...

    @abstractmethod
    def setbacks(self, action: Action, better: Action) -> Iterator[Why]:
        """What it gives up that the other keeps, in the game's words."""

    def yardstick(self, action: Action) -> Action:
        """The best choice that it can be set beside."""
        return self.best

    def foresight(self, action: Action) -> "Foresight | None":
        return self.expert.foresight(self.expert.plan(action))

    @property
    def chance(self) -> float:
        """Of winning, for a player who goes on as the coach says."""
        best = self.foresight(self.best) or next(iter(self.expert.foresights().values()))
        return with_odds(best.wins, self.WINS_ODDS)

    def cost(self, action: Action, own: "Foresight | None" = None) -> float:
        """The points that it gives up, or 0 if the coach cannot tell it from the best."""
        best, own = self.foresight(self.yardstick(action)), own or self.foresight(action)
        cost = best.points - own.points if best and own else 0
        return round(cost, 2) if best and cost > _LEEWAY * self.expert.doubt(best) else 0

    def is_close(self, action: Action) -> bool:
        return not self.cost(action)

    def suggest(self, action: Action, own: "Foresight | None" = None) -> Suggestion:
        tiles, why = self.explain(action)
        if cost := self.cost(action, own):
            better = self.yardstick(action)
            best, own = self.foresight(better), own or self.foresight(action)
            assert best
            assert own
            (its_tiles, its_why), contrast = self.explain(better), _contrast(self, own, best)
            alike = [_as_worded(it, its_tiles) for it in its_why]
            why = [it for it in why if _as_worded(it, tiles) not in alike]
            why = [it for it in why if contrast.code != "riskier" or "risk" not in it.code]
            why += [*islice(self.setbacks(action, better), 1), contrast]
        return Suggestion(action, tuple(tiles), cost, tuple(why))

    def suggestions(self) -> tuple[Suggestion, ...]:
        """The best comes first."""

        def merit(action: Action) -> float:
            return own.points if (own := self.foresight(action)) else -inf

        others = sorted((it for it in self.rivals() if it != self.best), key=merit, reverse=True)
        return tuple(map(self.suggest, [self.best, *others][:_SUGGESTIONS]))

    def slip(self, action: Action) -> Suggestion | None:
        """The choice, if a search bears out that it cost more than the search's noise."""
        if self.is_close(action):
            return None
        plans = self.expert.plan(action), self.expert.plan(self.yardstick(action))
        for worlds, errors in _REVIEW:
            own, noise = self.expert.compare(*plans, worlds)
            if self.cost(action, own) > errors * noise:
                return self.suggest(action, own)
        return None


def with_odds(chance: float, factor: float) -> float:
    return factor * chance / (1 - chance + factor * chance)


def _as_worded(why: Why, given_up: Sequence[Tile]) -> Why:
    """A reason calls the tiles that are given up "it", whichever they are."""
    return replace(why, tiles=()) if why.tiles == tuple(given_up) else why


def _contrast(coach: Coach[Any], own: "Foresight", best: "Foresight") -> Why:
    """The largest part of the difference between two choices."""
    size, best_size = (it.gain / max(it.wins, 1e-9) for it in (own, best))
    rarer, riskier = (best.wins - own.wins) * best_size, own.cost - best.cost
    parts = [
        (rarer, Why("wins_less", facts=_percents(own.wins, best.wins, coach.WINS_ODDS))),
        (own.wins * (best_size - size), Why("pays_less", facts=_less(size, best_size))),
        (own.loss - best.loss - riskier, Why("pays_later")),
    ]
    if own.deals_in > best.deals_in:
        facts = _percents(own.deals_in, best.deals_in, coach.DANGER_ODDS)
        parts.append((riskier, Why("riskier", facts=facts)))
    return max(parts, key=itemgetter(0))[1]


def _percents(own: float, best: float, odds: float) -> dict[str, float]:
    """With as many decimals as it takes to tell them apart."""
    own, best = with_odds(own, odds), with_odds(best, odds)
    places = next((it for it in (0, 1) if round(100 * own, it) != round(100 * best, it)), 2)
    return {"own": round(100 * own, places), "best": round(100 * best, places)}


def _less(own: float, best: float) -> dict[str, float]:
    return {"percent": max(round(100 - 100 * own / max(best, 1e-9)), 1)}
