"""The games that bots are measured in, and a bot of any level for each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from tilehouse.american.bots import Bot as AmericanBot
from tilehouse.american.bots import policy as american_policy
from tilehouse.american.bots.levels import Strong
from tilehouse.american.bots.weights import fitted_weights
from tilehouse.american.engine import AMERICAN, Options, card_from
from tilehouse.american.engine import first_opening as american_opening
from tilehouse.american.matching import matcher_for
from tilehouse.american.practice import practice_text
from tilehouse.hongkong import preset, write_rules
from tilehouse.hongkong.bots import Bot as HongKongBot
from tilehouse.hongkong.bots import policy as hongkong_policy
from tilehouse.hongkong.bots.style import style_of
from tilehouse.hongkong.engine import HONG_KONG
from tilehouse.hongkong.engine import first_opening as hongkong_opening
from tilehouse.hongkong.sight import Sight
from tilehouse.table.game import Game

RECKLESS = "strong without defence"
SECOND_CARD = Path(__file__).resolve().parents[1] / "tests" / "american" / "second.card"


@dataclass(frozen=True)
class Table:
    game: Game
    deal: Callable
    bot: Callable[[str], Callable]


def _american(text: str) -> Table:
    card, weights = card_from(text), fitted_weights()._replace(caution=0)

    def reckless(view, chance):
        return american_policy.choose(Strong(matcher_for(card), view, chance, weights))

    deal = partial(american_opening, text, Options())
    return Table(AMERICAN, deal, lambda it: reckless if it == RECKLESS else AmericanBot(it, card))


def _hongkong(name: str, **changes) -> Table:
    rules, style = replace(preset(name), **changes), replace(style_of("strong"), caution=0)

    def reckless(view, chance):
        return hongkong_policy.choose(Sight(view, rules), style, chance)

    deal = partial(hongkong_opening, write_rules(rules))
    return Table(HONG_KONG, deal, lambda it: reckless if it == RECKLESS else HongKongBot(it, rules))


TABLES = {
    "practice": lambda: _american(practice_text()),
    "second": lambda: _american(SECOND_CARD.read_text(encoding="utf-8")),
    "modern": lambda: _hongkong("modern"),
    "classic": lambda: _hongkong("classic"),
    "house": lambda: _hongkong("modern", minimum=5, cap=6),
}


@cache
def table(name: str) -> Table:
    return TABLES[name]()
