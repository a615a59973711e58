"""What each choice comes to, in words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from tilehouse.american.bots.policy import worst_first
from tilehouse.american.bots.stakes import hot_tiles
from tilehouse.american.card import Card, Line
from tilehouse.american.coach.lines import HopefulLine, best_lines, shares_of_wins
from tilehouse.american.coach.opponents import nobody_can_use
from tilehouse.american.engine import Action, View
from tilehouse.american.engine import actions as do
from tilehouse.american.engine.state import PASS_SIZE, sorted_rack
from tilehouse.american.expert import AmericanExpert
from tilehouse.american.holding import Holding, winning_swap
from tilehouse.american.matching import COLUMN, NO_FIT, SPECIAL
from tilehouse.table.coach import Coach, Risk, Why, why_risky
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream


class AmericanCoach(Coach[Action]):
    expert: AmericanExpert
    WINS_ODDS = 0.71

    def __init__(self, card: Card, view: View, *, searching: bool = False) -> None:
        super().__init__(AmericanExpert(card, view, Stream("coach")), searching=searching)
        self.view, self.holding, self.style = view, Holding.of(view), self.expert.style

    @cached_property
    def lines(self) -> tuple[HopefulLine, ...]:
        won = self._line_won(self.holding) if self.chance == 1 else None
        if won:
            chances = {self.style.matcher.card.lines.index(won): 1.0}
        else:
            shares = shares_of_wins(self.style, self.after(self.best))
            chances = {line: self.chance * share for line, share in shares.items()}
        return best_lines(self.style, self.holding, chances)

    def rivals(self) -> Iterable[Action]:
        best = self.best
        if isinstance(best, do.PassTiles) and best.tiles:
            # The same pass, with another tile in place of the one that is hardest to spare.
            *sure, _ = best.tiles
            rest = dict.fromkeys(self.holding.without(*sure).rack)
            return [do.PassTiles((*sure, tile)) for tile in rest if tile not in SPECIAL]
        if isinstance(best, do.Discard):
            return [do.Discard(it) for it in dict.fromkeys(self.holding.rack) if it not in SPECIAL]
        if isinstance(best, do.Call | do.Decline):
            calls = [it for it in self.view.actions if isinstance(it, do.Call)]
            return [do.Decline(), *(call for call in calls if not call.despite_warning)]
        return []

    def yardstick(self, action: Action) -> Action:
        """A pass is judged by its tiles, and not by how many it gives."""
        if isinstance(action, do.PassTiles) and isinstance(self.best, do.PassTiles):
            return self.expert.passing(len(action.tiles))
        return self.best

    def setbacks(self, action: Action, better: Action) -> Iterator[Why]:
        own, best = (self.style.matcher.away(*self.after(it)) for it in (action, better))
        for line in self.lines:
            if (away := int(own[line.row])) > (kept := int(best[line.row])):
                facts: dict[str, float] = {"line": line.line, "away": away, "kept": kept}
                yield Why("gives_up" if away == NO_FIT else "sets_back", facts=facts)

    @cached_property
    def risks(self) -> tuple[Risk, ...]:
        """Of each discard, when one is asked for."""
        return tuple(
            Risk.of(it.tile, own.deals_in, certainly_safe=nobody_can_use(self.style, it.tile))
            for it in self.view.actions
            if isinstance(it, do.Discard) and (own := self.foresight(it))
        )

    def explain(self, action: Action) -> tuple[Sequence[Tile], Sequence[Why]]:
        match action:
            case do.Discard(tile):
                risk = why_risky(tile, self.risks)
                why = [self._use_of(tile), *risk, *self._heat(tile), *self._keeper(action, [tile])]
                return [tile], why
            case do.PassTiles(tiles):
                return sorted_rack(tiles), [*self._uses_of(tiles), *self._keeper(action, tiles)]
            case do.Call() | do.Amend():
                after = self.after(action)
                return after.exposures[-1].tiles, [self._gain(after)]
            case do.Exchange():
                return [self._redeemer(action)], [Why("joker"), self._gain(self.after(action))]
            case do.SwapBlank(tile) if action == winning_swap(self.style.matcher, self.view):
                return [tile], [Why("blank_wins")]
            case do.SwapBlank(tile):
                calls = [Why("blank_calls")] * (action == self.best)
                return [tile], [*calls, self._gain(self.holding.swapping(tile))]
            case do.Decline():
                return [], [self._reason_to_decline()]
            case do.Vote() | do.OfferCourtesy():
                return [], [Why("spare", facts={"count": self._spare()})]
            case do.DeclareMahjong():
                line = self._line_won(self.holding)
                return [], [Why("mahjong", facts={"value": line.value if line else 0})]
        return [], [Why("dead_hand")]

    def after(self, action: Action) -> Holding:
        match action:
            case do.Discard(tile):
                return self.holding.without(tile)
            case do.PassTiles(tiles):
                return self.holding.without(*tiles)
            case do.Exchange():
                return self.holding.exchanging(self._redeemer(action))
            case do.Amend():
                return self.holding.amending(action)
            case do.SwapBlank(tile):
                return self.holding.swapping(tile)
            case do.Call() if self.view.live_discard:
                return self.holding.calling(self.view.live_discard.tile, action)
        return self.holding

    def _redeemer(self, exchange: do.Exchange) -> Tile:
        return self.view.players[exchange.owner].exposures[exchange.exposure].tile

    def _users(self, *tiles: Tile) -> int:
        """How many of the best lines would be further away without these."""
        away = self.style.matcher.away(*self.holding.without(*tiles))
        return sum(int(away[each.row] > each.away) for each in self.lines)

    def _use_of(self, *tiles: Tile) -> Why:
        users = self._users(*tiles)
        return Why("used" if users else "unused", tiles, {"count": users, "of": len(self.lines)})

    def _uses_of(self, tiles: Sequence[Tile]) -> Iterator[Why]:
        if tiles:
            yield self._use_of(*sorted_rack(tuple(tiles)))
        if self.view.passing and (blind := self.view.passing.size - len(tiles)):
            yield Why("blind", facts={"count": blind})

    def _keeper(self, action: Action, leaving: Sequence[Tile]) -> Iterator[Why]:
        """The lone tile that is likeliest to be thrown away by mistake."""
        rack = self.holding.rack if action == self.best else ()
        lone = [it for it in rack if rack.count(it) == 1 and it not in (*leaving, *SPECIAL)]
        if lone and (users := self._users(tile := max(lone, key=self._users))) > 1:
            unseen = int(self.style.live[COLUMN[tile]])
            yield Why("keep", (tile,), {"count": users, "of": len(self.lines), "unseen": unseen})

    def _gain(self, after: Holding) -> Why:
        lines = best_lines(self.style, after, shares_of_wins(self.style, after))
        if not lines:
            return Why("no_line")
        return Why("leaves", facts={"line": lines[0].line, "away": lines[0].away})

    def _reason_to_decline(self) -> Why:
        if not self.lines:
            return Why("no_line")
        return Why("stays", facts={"line": self.lines[0].line, "away": self.lines[0].away})

    def _spare(self) -> int:
        worst = [is_spare for _, is_spare in worst_first(self.style, self.holding, PASS_SIZE)]
        return [*worst, False].index(False)

    def _heat(self, tile: Tile) -> Iterator[Why]:
        if (hot := hot_tiles(self.view)) and tile not in SPECIAL:
            yield Why("hot" if hot[COLUMN[tile]] else "hot_but_seen")

    def _line_won(self, holding: Holding) -> Line | None:
        """With the live discard, and any blanks swapped."""
        matcher, live = self.style.matcher, self.view.live_discard
        rack = sorted_rack(holding.rack, [live.tile] if live else [])
        won = matcher.mahjong(
            *self.style.filled(Holding(rack, holding.exposures)), self.view.options
        )
        return matcher.card.lines[won.line] if won else None
