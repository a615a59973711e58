from dataclasses import replace
from functools import partial

import pytest

from tests.hongkong.positions import PASS, PUNG, WIN, chow, discard, house, kong, stacked
from tilehouse.hongkong import preset, write_rules
from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.bots.danger import danger
from tilehouse.hongkong.bots.policy import choose
from tilehouse.hongkong.bots.style import style_of
from tilehouse.hongkong.engine import HONG_KONG, first_opening
from tilehouse.hongkong.faces import FACE
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arena import play_deals
from tilehouse.table.levels import LEVELS
from tilehouse.table.summary import summarise
from tilehouse.tiles.stream import Stream

PLANNERS = ["casual", "strong"]


def choice(level, hand, seat=0):
    return Bot(level, hand.state.rules)(hand.view(seat), Stream("bot"))


def offered(tile, rack, rules=None):
    """East, on the bot's left, has thrown this in the second round."""
    return stacked({0: rack}, f"4z 4z 4z 4z {tile}", rules=rules, east=3).go_round(4).throw()


def arena(rules, levels, deals):
    bots = [Bot(level, rules) for level in levels]
    return summarise(
        play_deals(HONG_KONG, partial(first_opening, write_rules(rules)), bots, deals, "test")
    )


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_legal_win_and_never_declares_a_short_hand(level):
    strict = house(strict=True)
    # The expert may play on for more, but nothing beats a limit hand.
    rack = "46m 555z 666z 777z 22z" if level == "expert" else "123m 46m 999m 333z 22z"
    assert choice(level, offered("5m", rack, strict)) == WIN
    assert choice(level, offered("9s", "123m 456p 123s 78s 99m", strict)) != WIN


@pytest.mark.parametrize("level", PLANNERS)
def test_a_chow_is_claimed_only_where_the_hand_could_then_reach_the_minimum(level):
    rack = "13m 456p 789s 34s 99p 1z"
    assert choice(level, offered("2m", rack, preset("beginner"))) == chow("1m")
    assert choice(level, offered("2m", rack, preset("classic"))) == PASS


@pytest.mark.parametrize("level", PLANNERS)
def test_a_cheap_wait_is_broken_up_for_a_flush_only_where_the_minimum_demands_it(level):
    def thrown(rules):
        return choice(level, stacked({0: "123m 456m 789m 33z 45p"}, "2z", rules=rules)).tile

    assert thrown(house("beginner", {"half_flush": 0})) == "2z"
    assert thrown(preset("classic")) in ("4p", "5p")


@pytest.mark.parametrize("level", PLANNERS)
def test_seven_pairs_are_played_for_only_where_they_are_a_hand(level):
    rack = "11m 55m 33p 88p 22s 77s 9s"
    assert choice(level, offered("5m", rack)) == PASS
    assert choice(level, offered("5m", rack, house(patterns={"seven_pairs": "off"}))) == PUNG


def test_a_kong_is_declared_unless_it_spoils_the_hand():
    assert choice("strong", stacked({0: "777z 123m 456m 88m 1p 9s"}, "7z")) == kong("7z")
    assert choice("strong", stacked({0: "1222m 34m 678m 999m 3z"}, "2m")) == discard("3z")


def with_two_dragons_out(rack):
    """South has claimed pungs of white and green dragons, and East holds the red."""
    hand = stacked({0: f"5z 6z 7z {rack}", 1: "55z 66z 1p 1p"}, "2z 2z 2z 2z 8p 8p 8p")
    for dragon in ("5z", "6z"):
        hand.throw(dragon).answer({1: PUNG}).throw("1p").answer().go_round(2)
    return hand


def test_strong_keeps_a_third_dragon_that_the_same_bot_without_defence_would_feed():
    hand = with_two_dragons_out("123m 45m 234s 67s")
    sight = Sight(hand.view(0), hand.state.rules)
    assert danger(sight).cost.argmax() == FACE["7z"]
    assert choice("strong", hand) != discard("7z")
    reckless = replace(style_of("strong"), caution=0)
    assert choose(sight, reckless, Stream("bot")).tile in ("7z", "8p")


def test_a_hand_that_lies_face_up_is_read_exactly():
    rules = house(strict=True, false_mahjong="face_up")
    hand = (
        stacked({1: "123m 46m 999m 333z 22z"}, "7z", rules=rules)
        .throw()
        .answer({1: WIN})
        .go_round(3)
    )
    assert danger(Sight(hand.view(0), rules)).chance[FACE["5m"]] == 1


@pytest.mark.parametrize("name", ["classic", "modern"])
def test_four_casual_bots_win_most_hands(name):
    assert arena(preset(name), ["casual"] * 4, 20).no_winner.mean <= 0.4


@pytest.mark.slow
def test_bots_win_under_rules_that_they_were_not_fitted_to():
    rules = house(
        "modern", {"seven_pairs": 4, "all_pungs": 5}, minimum=5, cap=13, bonus_tiles=False
    )
    assert arena(rules, ["strong"] * 4, 60).no_winner.high < 0.7


def test_casual_plays_as_it_always_has_since_it_is_the_yardstick():
    rules = preset("classic")
    deal, bot = partial(first_opening, write_rules(rules)), Bot("casual", rules)
    paid = [it.outcome.payments for it in play_deals(HONG_KONG, deal, [bot] * 4, 4, "yardstick")]
    assert paid == [(-4, -4, 10, -2), (-2, -4, 10, -4), (12, -8, -2, -2), (-8, -16, -8, 32)]
