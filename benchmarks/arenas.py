"""The games that bots are measured in, and a bot of any level for each."""

import runpy
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from tilehouse.american import Card, Options, practice_card, read_card
from tilehouse.american import play as american
from tilehouse.american.bots import policy as american_policy
from tilehouse.american.bots.levels import Strong
from tilehouse.american.bots.weights import fitted_weights
from tilehouse.american.expert import AmericanExpert
from tilehouse.american.matching import matcher_for
from tilehouse.hongkong import Rules, preset
from tilehouse.hongkong import play as hongkong
from tilehouse.hongkong.bots import policy as hongkong_policy
from tilehouse.hongkong.bots.style import style_of
from tilehouse.hongkong.expert import HongKongExpert
from tilehouse.hongkong.sight import Sight
from tilehouse.table.playing import Setting

RECKLESS, HASTY = "strong without defence", "expert without search"
FIELD = ("shaper", "counter", "hurrier")
FIELD_FILE = Path(__file__).resolve().parents[2] / "shared" / "tools" / "hk_field.py"
SECOND_CARD = Path(__file__).resolve().parents[1] / "tests" / "american" / "second.card"


def _with(setting: Setting, others: dict[str, Callable]) -> Setting:
    return replace(setting, bot=lambda it: others.get(it) or setting.bot(it))


def _american(card: Card, **options) -> Setting:
    weights = fitted_weights()._replace(caution=0)

    def reckless(view, chance):
        return american_policy.choose(Strong(matcher_for(card), view, chance, weights))

    def hasty(view, chance):
        return AmericanExpert(card, view, chance).choose(searching=False)

    return _with(american.setting_for(card, Options(**options)), {RECKLESS: reckless, HASTY: hasty})


def _hongkong(rules: Rules) -> Setting:
    style = replace(style_of("strong"), caution=0)

    def reckless(view, chance):
        return hongkong_policy.choose(Sight(view, rules), style, chance)

    def hasty(view, chance):
        return HongKongExpert(rules, view, chance).choose(searching=False)

    return _with(hongkong.setting_for(rules), {RECKLESS: reckless, HASTY: hasty})


def _field() -> Setting:
    """The public Hong Kong Mahjong Bench's rules and three opponents, from beside the checkout."""
    found = runpy.run_path(str(FIELD_FILE))
    return _with(_hongkong(found["RULES"]), {name: found[name] for name in FIELD})


TABLES = {
    "practice": lambda: _american(practice_card()),
    "second": lambda: _american(read_card(SECOND_CARD.read_bytes())),
    "three players": lambda: _american(practice_card(), players=3),
    "two players": lambda: _american(practice_card(), players=2),
    "four blanks": lambda: _american(practice_card(), blanks=4),
    "modern": lambda: _hongkong(preset("modern")),
    "classic": lambda: _hongkong(preset("classic")),
    "house": lambda: _hongkong(replace(preset("modern"), minimum=5, cap=6)),
    "field": _field,
}


@cache
def table(name: str) -> Setting:
    return TABLES[name]()
