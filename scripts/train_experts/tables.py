"""The rules and the cards that the experts are trained under."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from random import Random

from scripts.invented_cards import invented_card
from tilehouse.american import Options, practice_card
from tilehouse.american.card import Card, build_card
from tilehouse.american.expert.playouts import AmericanPlayouts
from tilehouse.american.matching import Matcher
from tilehouse.hongkong import preset
from tilehouse.hongkong.expert.playouts import HongKongPlayouts
from tilehouse.hongkong.rules import PRESETS
from tilehouse.table.expert.network import Network
from tilehouse.table.expert.playouts import Playouts

_CARDS = 48
_COMMON = ("all_chows", "all_pungs", "half_flush", "full_flush", "self_draw", "concealed_hand")


def hongkong(random: Random, network: Network) -> Playouts:
    """A preset, or half of the time a house's changes to one."""
    rules = preset(random.choice(["classic", "classic", "modern", *PRESETS]))
    if random.random() < 0.5:
        changes = {
            "minimum": random.choice([0, 1, 2, 3, 4, 5]),
            "cap": random.choice([6, 8, 10, 13]),
            "bonus_tiles": False,
            "bonus_faan_count": not rules.bonus_faan_count,
            "several_winners": "all",
            "stakes": "full_spicy",
            "base_points": (1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64),
            "discarder_pays_all": False,
            "east_doubles": False,
            "liability": not rules.liability,
            "limit": random.choice([32, 128, "off"]),
        }
        patterns = {name: random.randint(0, 2) + 2 * ("_f" in name) for name in _COMMON}
        patterns |= {"all_pungs": random.randint(2, 4), "full_flush": random.randint(5, 8)}
        patterns |= {"seven_pairs": random.randint(2, 5), "no_honours": 1}
        rules = replace(
            rules,
            **dict(random.sample([*changes.items()], 3)),  # type: ignore[arg-type]
            patterns={**rules.patterns, **dict(random.sample([*patterns.items()], 1))},
        )
    return HongKongPlayouts(rules, network)


def american(random: Random, network: Network) -> Playouts:
    """The usual rules, or a third of the time a table's own."""
    options = Options()
    if random.random() < 0.35:
        changes = {
            "players": random.choice([2, 3, 3]),
            "jokers": 10,
            "blanks": random.choice([2, 4, 6]),
            "last_wall": random.choice(["cold", "hot"]),
            "scoring": "tournament",
            "pie": 200,
            "kitty": 10,
        }
        options = Options(**dict(random.sample([*changes.items()], 2)))  # type: ignore[arg-type]
    number = random.randrange(_CARDS) * (random.random() < 0.75)
    return AmericanPlayouts(_matcher(number), options, network)


def card_numbered(number: int) -> Card:
    """The practice card, a part of it, which is harder, or a made-up card."""
    card, random = practice_card(), Random(number)
    if number % 2:
        return build_card(invented_card(random))
    kept = random.uniform(0.4, 0.9) if number else 1
    return replace(card, lines=tuple(it for it in card.lines if random.random() < kept))


@cache
def _matcher(number: int) -> Matcher:
    return Matcher(card_numbered(number))


TABLES: dict[str, tuple[Callable[[Random, Network], Playouts], type[Playouts]]] = {
    "american": (american, AmericanPlayouts),
    "hongkong": (hongkong, HongKongPlayouts),
}
