from collections import Counter
from dataclasses import replace

import pytest

from tests.hongkong.positions import WIN, house, stacked
from tilehouse.hongkong import preset, write_rules
from tilehouse.hongkong.engine import HONG_KONG, events, first_opening
from tilehouse.hongkong.engine.match import started
from tilehouse.tiles import format_hand
from tilehouse.tiles.stream import Stream


def opening(seed="any", **options):
    return first_opening(write_rules(house(**options)), Stream(seed))


@pytest.mark.parametrize(("bonus", "tiles", "stacks"), [(True, 144, 18), (False, 136, 17)])
def test_the_set_and_the_walls_with_and_without_bonus_tiles(bonus, tiles, stacks):
    opened = opening(bonus_tiles=bonus)
    assert Counter(Counter(opened.wall).values()) == Counter({4: 34, 1: tiles - 136})
    assert [len(side) for side in HONG_KONG.begin(opened).wall.view.stacks] == [stacks] * 4


@pytest.mark.parametrize("way", ["dice", "wind_tiles"])
def test_dice_or_wind_tiles_can_make_anyone_the_first_east(way):
    openings = [opening(str(seed), first_east=way) for seed in range(20)]
    assert {each.east for each in openings} == {0, 1, 2, 3}
    assert {bool(each.east_rolls) for each in openings} == {way == "dice"}


def test_south_sits_to_easts_right_and_plays_next():
    hand = stacked({}, east=2)
    assert [player.wind for player in hand.view(None).players] == ["W", "N", "E", "S"]
    assert hand.go_round(1).state.turn == 3


@pytest.mark.parametrize(
    ("dice", "bonus", "broken"),
    [((1, 1, 3), True, (1, 5)), ((1, 1, 1), True, (3, 3)), ((6, 6, 6), False, (1, 1))],
)
def test_three_dice_count_round_the_players_and_then_along_the_wall(dice, bonus, broken):
    opened = started(replace(opening(bonus_tiles=bonus), dice=dice, east=1, start=()))
    wall = HONG_KONG.begin(opened).wall.view
    assert (wall.break_seat, wall.break_after) == broken
    assert wall.stacks[wall.break_seat][wall.break_after] == 0


def test_each_is_dealt_thirteen_and_east_draws_and_plays():
    hand = stacked({}, draws="5z", east=3)
    assert [len(rack) for rack in hand.state.racks] == [13, 13, 13, 14]
    assert (hand.state.prompts.waiting, hand.state.drawn, len(hand.state.wall)) == ((3,), "5z", 91)


def test_a_bonus_tile_drawn_as_a_replacement_waits_for_the_next_round_of_replacing():
    hand = stacked({1: "1f 2f", 0: "3f"}, draws="9s", replacements="4f 1m 2m 3m", east=1)
    drawn = [(e.seat, e.tile) for e in hand.opened.start if isinstance(e, events.Drew)]
    assert drawn == [(1, "4f"), (1, "1m"), (0, "2m"), (1, "3m"), (1, "9s")]
    assert [format_hand(tiles) for tiles in hand.state.bonus] == ["3f", "124f", "", ""]


def test_a_drawn_bonus_tile_is_replaced_at_once_as_often_as_needed():
    hand = stacked({}, draws="1z 1f", replacements="5f 7z").go_round(1)
    assert (format_hand(hand.state.bonus[1]), hand.state.drawn) == ("15f", "7z")


def test_eight_flowers_win_at_once_in_the_deal_or_in_play():
    dealt = stacked({2: "12345678f"})
    assert (dealt.patterns, dealt.state.payments) == ({"eight_flowers"}, (-64, -64, 192, -64))
    later = stacked({1: "1234567f"}, draws="1z 8f", rules=preset("modern")).go_round(1)
    assert later.state.payments == (-64, 192, -64, -64)
    unscored = stacked({2: "12345678f"}, rules=house(patterns={"eight_flowers": "off"}))
    assert unscored.state.ending is None


def test_heavenly_is_easts_opening_hand_even_after_a_flower_and_earthly_easts_first_discard():
    waiting = "123m456p789s222s3z"
    assert stacked({0: waiting}, "1f", "3z").act(0, WIN).patterns == {"heavenly"}
    assert stacked({2: waiting}, "3z").throw().answer({2: WIN}).patterns == {"earthly"}
    second = stacked({2: waiting}, "1z 3z").go_round(1).throw()
    assert second.refusal(2, WIN) == "short_of_minimum"
