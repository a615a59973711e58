import pytest

from tests.american.positions import Table, dealt, opening, tiles
from tilehouse.american.engine.actions import (
    DeclareMahjong,
    Discard,
    OfferCourtesy,
    PassTiles,
    Vote,
)
from tilehouse.tiles import Tile

RACKS = ("123456789m J", "123456789p", "123456789s", "1234567z FF")
WINNER = "FF 1111s 2222s 333s J"


def at_first_left(seed="a"):
    table = Table(opening(*RACKS), seed)
    table.give("789m", "789p", "789s", "567z")
    table.give("456m", "456p", "456s", "4z FF")
    return table


def received(table):
    return [table.view(seat).received for seat in range(4)]


def at_courtesy():
    table = at_first_left()
    table.give("", "", "", "")
    table.everyone(Vote(stop=True))
    return table


def test_the_passes_go_right_across_left_and_back_with_only_the_last_of_each_blind():
    table, seen = dealt(), []
    for number in range(6):
        if number == 3:
            table.everyone(Vote(stop=False))
        now = table.view(0).passing
        seen.append((now.charleston, now.number, now.direction, now.blind_allowed))
        table.pass_any()
    assert seen == [
        (1, 1, "right", False),
        (1, 2, "across", False),
        (1, 3, "left", True),
        (2, 1, "left", False),
        (2, 2, "across", False),
        (2, 3, "right", True),
    ]
    assert table.view(0).phase == "courtesy_offer"


def test_nobody_sees_what_they_receive_until_all_have_passed():
    table = dealt(*RACKS)
    before = table.view(1)
    table.give("123m")
    assert (table.view(1).rack, table.view(1).prompt) == (before.rack, before.prompt)
    assert table.view(1).passing.answered == (0,)
    assert table.view(0).passing.given == tiles("123m")
    assert len(table.view(0).rack) == 11
    assert table.refusal(0, PassTiles(tiles("456m"))) == "already_answered"
    for seat, text in ((3, "123z"), (1, "123p"), (2, "123s")):
        table.act(seat, PassTiles(tiles(text)))
    assert received(table) == [tiles("123z"), tiles("123m"), tiles("123p"), tiles("123s")]


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ("12m J", "joker_passed"),
        ("12m", "blind_not_allowed"),
        ("1234m", "pass_size"),
        ("12m 1p", "tile_not_held"),
        ("111m", "tile_not_held"),
    ],
)
def test_a_pass_is_three_of_your_own_tiles_and_never_a_joker(given, code):
    assert dealt(*RACKS).refusal(0, PassTiles(tiles(given))) == code


def test_a_blind_passer_sends_on_random_incoming_tiles_and_never_sees_them():
    kept = set()
    for seed in "abcdefghijkl":
        table = at_first_left(seed)
        table.give("1m", "123p", "123s", "123z")
        [mine], theirs = table.view(0).received, table.view(3).received
        assert {mine, *theirs} == set(tiles("1m 123p"))
        assert table.view(0).happenings[-1].received == (mine,)
        kept.add(mine)
    assert kept == set(tiles("123p"))


def test_a_tile_may_travel_through_several_blind_passers():
    table = at_first_left()
    table.give("123m", "123p", "", "")
    assert received(table) == [tiles("123p"), tiles("123m"), (), ()]


@pytest.mark.parametrize("given", [("12m", "1p", "", "12z"), ("1m", "1p", "1s", "1z"), [""] * 4])
def test_four_blind_passers_shrink_the_pass_to_the_most_that_any_gave(given):
    table = at_first_left()
    table.give(*given)
    assert [len(each) for each in received(table)] == [len(tiles(each)) for each in given]
    assert table.view(0).phase == "vote"


def test_any_one_player_stops_the_second_charleston():
    table = dealt()
    table.pass_any(3)
    table.act(2, Vote(stop=True))
    table.everyone(Vote(stop=False))
    assert table.view(0).phase == "courtesy_offer"
    assert table.view(0).happenings[-1].stopped_by == (2,)


def test_the_first_charleston_and_a_started_second_cannot_be_stopped():
    table = dealt()
    assert table.refusal(0, Vote(stop=True)) == "wrong_moment"
    table.pass_any(3)
    table.everyone(Vote(stop=False))
    assert table.refusal(0, Vote(stop=True)) == "wrong_moment"


def test_each_courtesy_pair_settles_on_its_lower_number_before_choosing_tiles():
    table = at_courtesy()
    assert table.refusal(0, PassTiles(tiles("1m"))) == "wrong_moment"
    assert table.refusal(0, OfferCourtesy(4)) == "courtesy_size"
    for seat, count in enumerate((3, 1, 2, 3)):
        table.act(seat, OfferCourtesy(count))
    assert table.refusal(0, PassTiles(tiles("123m"))) == "pass_size"
    assert table.refusal(0, PassTiles(tiles("1m"))) == "pass_size"
    assert table.refusal(0, PassTiles(tiles("1m J"))) == "joker_passed"
    table.give("12m", "1p", "12s", "1z")
    assert received(table) == [tiles("12s"), tiles("1z"), tiles("12m"), tiles("1p")]
    assert (table.view(0).phase, table.waiting) == ("turn", [0])


def test_a_pair_that_settles_on_nothing_is_not_asked_for_tiles():
    table = at_courtesy()
    for seat, count in enumerate((0, 1, 3, 2)):
        table.act(seat, OfferCourtesy(count))
    assert table.waiting == [1, 3]


def test_nobody_discards_during_the_charleston():
    assert dealt(*RACKS).refusal(0, Discard(Tile("1m"))) == "wrong_moment"


def test_east_may_declare_a_dealt_hand_at_once_as_self_picked():
    table = dealt(WINNER, "123p")
    table.act(1, PassTiles(tiles("123p")))
    table.act(0, DeclareMahjong())
    assert (table.result.ending.source, table.result.payments) == ("deal", (150, -50, -50, -50))
    assert len(table.view(1).rack) == 13


def test_a_win_straight_after_the_charleston_is_self_picked():
    table = dealt(WINNER).skip_charleston()
    table.act(0, DeclareMahjong())
    assert table.result.ending.source == "charleston"
    assert table.result.payments == (150, -50, -50, -50)


@pytest.mark.parametrize("strict", [False, True])
def test_no_hand_goes_dead_before_the_charleston(strict):
    assert dealt(strict=strict).refusal(0, DeclareMahjong()) == "not_mahjong"
