"""Four levels of bot. Each is a pure function of the card, its own view and a random stream."""

from dataclasses import dataclass

from tilehouse.american.bots.levels import STYLES
from tilehouse.american.bots.policy import choose
from tilehouse.american.card import Card
from tilehouse.american.engine import Action, View
from tilehouse.american.matching import matcher_for
from tilehouse.table.levels import Level
from tilehouse.tiles.stream import Stream


@dataclass(frozen=True)
class Bot:
    level: Level
    card: Card

    def __call__(self, view: View, chance: Stream) -> Action:
        """An answer to the view's prompt."""
        if self.level == "expert":
            # Imported late, since it builds on the other levels.
            from tilehouse.american.expert import AmericanExpert

            return AmericanExpert(self.card, view, chance).choose()
        return choose(STYLES[self.level](matcher_for(self.card), view, chance))
