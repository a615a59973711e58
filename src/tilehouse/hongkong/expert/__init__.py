"""The `expert` level, which the coach speaks for too."""

from tilehouse.hongkong.bots.policy import choose
from tilehouse.hongkong.bots.style import style_of
from tilehouse.hongkong.engine import Action, HandView
from tilehouse.hongkong.expert import worlds
from tilehouse.hongkong.expert.playouts import HongKongPlayouts
from tilehouse.hongkong.playout import play
from tilehouse.hongkong.playout.records import move_of
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.scoring import charges
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arrays import Floats, Records
from tilehouse.table.expert.search import Expert, Foresight, Plan
from tilehouse.table.moves import Discard
from tilehouse.table.playout import NOBODY
from tilehouse.tiles.stream import Stream


class HongKongExpert(Expert[Action]):
    playouts: HongKongPlayouts
    ERROR = 0.025

    def __init__(self, rules: Rules, view: HandView, chance: Stream) -> None:
        super().__init__(chance)
        self.sight, self.playouts = Sight(view, rules), HongKongPlayouts(rules)
        self.position = worlds.position(view)
        if not self.sight.flowers_on_offer:
            play.notice_win(self.position, self.playouts.rules)

    def choose(self, *, searching: bool = True) -> Action:
        actions = self.sight.view.actions
        if len(actions) == 1:
            return actions[0]
        if self.sight.flowers_on_offer:
            return choose(self.sight, style_of("strong"), self.chance)
        by_move = {self.plan(action): action for action in actions}
        return by_move[(self.settle(self.foresights(), searching),)]

    def glance(self, made: Plan = (), *, every: bool = True) -> dict[int, Foresight]:
        """The network does not see a rack that lies face up, whose waits are known."""
        found, sight = super().glance(made, every=every), self.sight
        for player in (it for it in sight.view.players if it.face_up and it is not sight.me):
            for wait in sight.waits(player.face_up or (), player.melds, player):
                faan, move = wait.on_discard, move_of(Discard(wait.tile), NOBODY)
                if faan.legal and move in found:
                    owed = charges(
                        faan.total, sight.rules, player.wind, sight.me.wind, limit=faan.limit
                    )
                    cost = next(it.amount for it in owed if it.payer == sight.me.wind)
                    found[move] = found[move].risking(1, cost)
        return dict(sorted(found.items(), key=lambda each: -each[1].points))

    def plan(self, action: Action) -> Plan:
        live = int(self.position["live"][0])
        return () if self.sight.flowers_on_offer else (move_of(action, live),)

    def worlds(self, games: Records, quantiles: Floats) -> None:
        guessed = worlds.guesses(self.sight.view, self.position[0], self.sight.rules.bonus_tiles)
        worlds.deal_hidden(games, guessed, quantiles)
