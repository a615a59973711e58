"""Four levels of bot. Each is a pure function of the rules, its own view and a random stream."""

from dataclasses import dataclass

from tilehouse.hongkong.bots.policy import choose
from tilehouse.hongkong.bots.style import style_of
from tilehouse.hongkong.engine import Action, HandView
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.sight import Sight
from tilehouse.table.levels import Level
from tilehouse.tiles.stream import Stream


@dataclass(frozen=True)
class Bot:
    level: Level
    rules: Rules

    def __call__(self, view: HandView, chance: Stream) -> Action:
        """An answer to the view's prompt."""
        if self.level == "expert":
            # Imported late, since it builds on the other levels.
            from tilehouse.hongkong.expert import HongKongExpert

            return HongKongExpert(self.rules, view, chance).choose()
        return choose(Sight(view, self.rules), style_of(self.level), chance)
