from collections import Counter

from tests.american.positions import CARD, dealt, tiles
from tilehouse.american.engine import AMERICAN, Options, first_opening, next_opening
from tilehouse.american.engine.actions import DeclareMahjong
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream


def test_the_set_is_152_tiles_with_eight_flowers_and_eight_jokers():
    counts = Counter(first_opening(CARD, Options(), Stream("a")).wall)
    assert (counts.pop(Tile.FLOWER), counts.pop(Tile.JOKER)) == (8, 8)
    assert list(counts.values()) == [4] * 34


def test_two_dice_choose_the_first_east():
    opened = first_opening(CARD, Options(), Stream("a"))
    assert {len(roll.dice) for roll in opened.east_rolls} == {len(opened.dice)} == {2}
    assert AMERICAN.view(AMERICAN.begin(opened), None).east_rolls == opened.east_rolls


def test_east_is_dealt_fourteen_and_the_rest_thirteen():
    view = dealt(east=2).view(None)
    assert [player.rack_size for player in view.players] == [13, 13, 14, 13]
    assert view.wall.left == 99


def test_east_ends_the_deal_with_the_first_and_third_top_tiles():
    opened = first_opening(CARD, Options(), Stream("b"))
    places = [*range(4), *range(16, 20), *range(32, 36), 48, 52]
    rack = AMERICAN.view(AMERICAN.begin(opened), opened.east).rack
    assert Counter(rack) == Counter(opened.wall[at] for at in places)


def test_dealing_starts_left_of_the_break_and_goes_clockwise():
    stacks = dealt(east=1, dice=(3, 4)).view(None).wall.stacks
    assert stacks[1] == (2,) * 7 + (0,) * 12
    assert stacks[0] == (0,) * 14 + (1,) + (2,) * 4
    assert stacks[2] == stacks[3] == (2,) * 19


def test_the_stacks_right_of_the_break_are_drawn_last():
    table = dealt(dice=(3, 4)).skip_charleston()
    table.draw_down_to(14)
    assert table.view(None).wall.stacks == ((2,) * 7 + (0,) * 12, *[(0,) * 19] * 3)


def test_east_passes_right_even_after_winning_and_the_scores_carry_on():
    table = dealt("", "", "", "FF 1111s 2222s 333s J", east=3, strict=True)
    table.act(3, DeclareMahjong())
    opened = next_opening(table.state, Stream("next"))
    assert (opened.east, opened.scores) == (0, (-50, -50, -50, 150))
    assert (opened.card, opened.options) == (CARD, Options(strict=True))
    assert opened.wall != table.opened.wall


def test_nobody_sees_another_rack_until_the_end():
    table = dealt("FF 1111s 2222s 333s J")
    assert table.view(None).rack == ()
    assert table.view(1).result is None
    table.act(0, DeclareMahjong())
    assert table.view(1).result.racks[0] == tiles("1111s 2222s 333s FF J")
