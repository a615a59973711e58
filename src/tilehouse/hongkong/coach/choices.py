"""What each choice comes to, in words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from tilehouse.hongkong.bots.policy import Melding, after_meld, eighth_flower
from tilehouse.hongkong.coach.reach import NEVER, Reach
from tilehouse.hongkong.coach.safety import completes_nothing
from tilehouse.hongkong.engine import Action, HandView
from tilehouse.hongkong.engine import actions as do
from tilehouse.hongkong.expert import HongKongExpert
from tilehouse.hongkong.expert.promise import PLANS, promise_of
from tilehouse.hongkong.faces import FACES
from tilehouse.hongkong.melds import Meld
from tilehouse.hongkong.rules import Rules
from tilehouse.table.coach import Coach, Risk, Why, why_risky, with_odds
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

_PLAN_NAMES = ("all_chows", "all_pungs", "half_flush", "full_flush", "flush_of_pungs")
_SETBACK = 0.07  # of promise, which is about half of the ways to finish


class HongKongCoach(Coach[Action]):
    WINS_ODDS, DANGER_ODDS = 0.89, 1.2

    def __init__(self, rules: Rules, view: HandView, *, searching: bool = False) -> None:
        expert = HongKongExpert(rules, view, Stream("coach"))
        super().__init__(expert, searching=searching)
        self.sight, win = expert.sight, do.DeclareMahjong()
        # The expert may play on for more, but nobody is told to pass up a win.
        if win in view.actions and self.foresight(win):
            self.best = win

    def rivals(self) -> Iterable[Action]:
        if self.sight.flowers_on_offer:
            return self.sight.view.actions
        if isinstance(self.best, do.DeclareMahjong):
            return []
        return [it for it in self.sight.view.actions if not isinstance(it, do.DeclareMahjong)]

    def explain(self, action: Action) -> tuple[Sequence[Tile], Sequence[Why]]:
        sight = self.sight
        rack, melds = list(sight.view.rack), sight.me.melds
        match action:
            case do.Discard(tile):
                rack.remove(tile)
                return [tile], [*self._standing(rack, melds), *why_risky(tile, self.risks)]
            case do.Decline() if sight.flowers_on_offer and eighth_flower(sight):
                return [], [Why("eighth_flower")]
            case do.Decline():
                return [], [*self._standing(rack, melds)]
            case do.Chow() | do.Pung() | do.Kong():
                rack, laid = after_meld(sight, action)
                if len(rack) % 3 == 2 and (own := self.foresight(action)):
                    rack.remove(FACES[own.then])
                return laid[-1].tiles, [*self._standing(rack, laid)]
        faan = sight.faan_now()
        return [], [Why("win", facts={"faan": faan.total if faan else 0})]

    def setbacks(self, action: Action, better: Action) -> Iterator[Why]:
        own, best = self.foresight(action), self.foresight(better)
        if own and best and isinstance(better, do.Discard | do.Decline | Melding):
            plan = max(range(PLANS), key=lambda it: promise_of(best.features, it))
            if plan and promise_of(own.features, plan) < promise_of(best.features, plan) - _SETBACK:
                yield Why(f"sets_back_{_PLAN_NAMES[plan - 1]}")

    @cached_property
    def risks(self) -> tuple[Risk, ...]:
        """Of each discard, when one is asked for."""
        return tuple(
            Risk.of(
                it.tile,
                with_odds(own.deals_in, self.DANGER_ODDS),
                certainly_safe=completes_nothing(self.sight, it.tile),
            )
            for it in self.sight.view.actions
            if isinstance(it, do.Discard) and (own := self.foresight(it))
        )

    def _standing(self, rack: Sequence[Tile], melds: Sequence[Meld]) -> Iterator[Why]:
        sight = self.sight
        if waits := [it for it in sight.waits(rack, melds) if it.self_drawn.legal and it.left]:
            left = sum(wait.left for wait in waits)
            yield Why("waiting", tuple(wait.tile for wait in waits), {"unseen": left})
            if not any(wait.on_discard.legal for wait in waits):
                yield Why("self_draw_only")
            return
        reach = Reach(sight, rack, melds)
        if (away := reach.distance()) == NEVER:
            yield Why("no_way")
            return
        useful = reach.useful()
        facts: dict[str, float] = {
            "count": away,
            "unseen": sum(sight.unseen[face] for face in useful),
        }
        yield Why("away", tuple(FACES[face] for face in useful), facts)
