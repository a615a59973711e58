"""The `expert` level, which the coach speaks for too."""

from dataclasses import replace
from math import sqrt

import numpy as np

from tilehouse.american.bots import stakes
from tilehouse.american.bots.levels import Strong
from tilehouse.american.bots.policy import choose
from tilehouse.american.card import Card
from tilehouse.american.engine import Action, View
from tilehouse.american.engine import actions as do
from tilehouse.american.expert import worlds
from tilehouse.american.expert.playouts import AmericanPlayouts
from tilehouse.american.holding import Holding
from tilehouse.american.matching import COLUMN, KINDS, matcher_for
from tilehouse.american.playout import play
from tilehouse.american.playout.records import GIVE, move_of
from tilehouse.table.arrays import Floats, Indexes, Records
from tilehouse.table.expert.search import Expert, Foresight, Plan
from tilehouse.table.playout import DISCARD, KIND, NAMED
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

_TILES = (*KINDS, Tile.JOKER, Tile.BLANK)
_SEARCHED = (do.Discard, do.Decline, do.Call, do.Amend, do.Exchange)
_USUAL_HANDS = 2_000  # a card with more is searched in fewer worlds


class AmericanExpert(Expert[Action]):
    """It leaves to `strong` what a playout has no choice in: the vote, challenges and the like."""

    playouts: AmericanPlayouts
    ERROR = 0.012

    def __init__(self, card: Card, view: View, chance: Stream) -> None:
        super().__init__(chance)
        self.view, self.style = view, Strong(matcher_for(card), view, chance)
        options = replace(view.options, players=4, ghost=False) if view.passing else view.options
        self.playouts = AmericanPlayouts(self.style.matcher, options)
        self.position = worlds.position(view)
        play.notice_win(self.position, self.playouts.card)
        self.effort = min(1, _USUAL_HANDS / len(self.style.matcher.hands))

    def choose(self, *, searching: bool = True) -> Action:
        usual = choose(self.style)
        if isinstance(usual, do.PassTiles):
            return self.passing(len(usual.tiles))
        if len(self.view.actions) == 1 or not isinstance(usual, _SEARCHED):
            return usual
        sound = (it for it in self.view.actions if not getattr(it, "despite_warning", False))
        by_move = {move_of(action): action for action in sound}
        moves = {move: it for move, it in self.glance(every=False).items() if move in by_move}
        return by_move[self.settle(moves, searching)] if moves else usual

    def glance(self, made: Plan = (), *, every: bool = True) -> dict[int, Foresight]:
        """Which tile to give up is half the network's view, and half that of `strong`.

        That weighs more of the far hands, knows that a flower or a pair is a gift, and reads the
        danger of a discard better.
        """
        found, style = super().glance(made, every=every), self.style
        moves = [it for it in found if it >> KIND in (DISCARD, GIVE)]
        tiles, given = ([_TILES[it & NAMED] for it in each] for each in (moves, made))
        if not moves:
            return found
        worths, scale = style.worth(Holding.of(self.view).without(*given), tiles) + 1e-9, 0.0
        for move, tile, worth in zip(moves, tiles, worths, strict=True):
            own, gift = found[move], self.view.passing and tile in (Tile.FLOWER, *given)
            ratio = worth * (style.gift if gift else 1) / own.gain * (1 - own.deals_in)
            scale = scale or ratio
            more = sqrt(ratio / scale)
            risk = 0.0 if self.view.passing else float(style.danger.chance[move & NAMED])
            loses = self._loses(move & NAMED) if risk else 0
            own = own._replace(gain=own.gain * more, wins=own.wins * more)
            found[move] = own.risking(risk, loses)
        return dict(sorted(found.items(), key=lambda each: -each[1].points))

    def _loses(self, column: int) -> float:
        """For dealing in with it. `strong` counts only what that adds to a likely later loss."""
        chance, cost, _ = (float(it[column]) for it in self.style.danger)
        shares, for_others = stakes.feeding(self.view)
        hot = for_others * (stakes.hot_tiles(self.view) or [False] * len(_TILES))[column]
        whole = (2 + hot) / (shares + hot) if self.view.options.scoring == "league" else 1
        return cost / chance * whole * self.style.needs.ordinary

    def passing(self, count: int) -> do.PassTiles:
        made: Plan = ()
        for _ in range(count):
            made += (next(iter(self.foresights(made))),)
        return do.PassTiles(tuple(KINDS[move & NAMED] for move in made))

    def plan(self, action: Action) -> Plan:
        if isinstance(action, do.PassTiles):
            return tuple(GIVE << KIND | COLUMN[tile] for tile in action.tiles)
        if isinstance(action, do.Call) and self.view.live_discard:
            # It is judged as if it showed the fewest jokers that it could.
            fewest = max(action.size - 1 - self.view.rack.count(self.view.live_discard.tile), 0)
            action = do.Call(action.size, fewest)
        return () if (move := move_of(action)) is None else (move,)

    def progress(self, games: Records) -> Indexes:
        return np.asarray(super().progress(games) + games["passes"])

    def worlds(self, games: Records, quantiles: Floats) -> None:
        card = self.playouts.card
        guessed = worlds.guesses(self.view, self.position[0], card.rules[0])
        worlds.deal_hidden(games, card, guessed, np.zeros((4, len(card.hands))), quantiles)
