from itertools import permutations

import pytest

from tests.american.positions import in_play, tiles
from tilehouse.american.calling import HelpfulCall, helpful_calls, why_not_callable, worth_stopping
from tilehouse.american.engine import card_from
from tilehouse.american.engine.actions import (
    Amend,
    Call,
    DeclareMahjong,
    Decline,
    Discard,
    Exchange,
)
from tilehouse.american.engine.state import Thrown
from tilehouse.american.matching import Exposure
from tilehouse.errors import IllegalActionError
from tilehouse.tiles import Tile

ONE = Tile("1s")


def exposures(table, seat):
    return table.view(None).players[seat].exposures


def test_east_discards_first_and_the_next_player_draws_when_all_decline():
    table = in_play("1s", draws="9p")
    assert (table.waiting, table.view(0).wall.left) == ([0], 99)
    assert table.refusal(1, Discard(table.view(1).rack[0])) == "not_your_turn"
    assert table.refusal(0, Discard(Tile.JOKER)) == "tile_not_held"
    table.throw("1s")
    assert (table.waiting, table.view(2).live_discard) == ([1, 2, 3], Thrown(0, ONE))
    table.everyone(Decline())
    assert (table.waiting, table.view(2).discards) == ([1], (Thrown(0, ONE),))
    assert [table.view(seat).drawn for seat in (1, 2, None)] == ["9p", None, None]
    assert [table.view(seat).happenings[-1].tile for seat in (1, 2, None)] == ["9p", None, None]
    assert table.refusal(2, Call(3, 0)) == "no_live_discard"


@pytest.mark.parametrize(("size", "jokers"), [(3, 0), (3, 2), (4, 1), (5, 2), (6, 3)])
def test_a_call_exposes_three_to_six_and_play_goes_on_from_the_caller(size, jokers):
    table = in_play("1s", "", "11s JJJ N")
    table.discard("1s", {2: Call(size, jokers, despite_warning=True)})
    view = table.view(2)
    assert exposures(table, 2) == (Exposure(ONE, size, jokers),)
    assert (len(view.rack), view.wall.left, view.discards) == (14 - size, 99, ())
    table.discard("N")
    assert table.waiting == [3]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Call(1, 0), "call_for_single"),
        (Call(2, 0), "call_for_pair"),
        (Call(2, 1), "joker_in_pair"),
        (Call(3, 0), "too_few_tiles"),
        (Call(3, 2), "too_few_jokers"),
        (Call(3, 3), "called_tile_missing"),
        (Call(7, 1), "exposure_too_large"),
    ],
)
def test_a_refused_call_says_why(action, code):
    table = in_play("1s", "1s 23s J")
    table.throw("1s")
    assert table.refusal(1, action) == code


def test_a_refusal_carries_its_facts():
    table = in_play("1s", "1s")
    table.throw("1s")
    with pytest.raises(IllegalActionError, match="2 of the 1 bamboo") as raised:
        table.act(1, Call(3, 0))
    assert raised.value.facts == {"tile": "1s", "needed": 2, "held": 1}


@pytest.mark.parametrize("strict", [False, True])
def test_a_discarded_joker_is_never_called(strict):
    table = in_play("J", "FF 1111s 2222s 3s JJ", strict=strict)
    table.throw("J")
    assert table.refusal(1, Call(3, 2)) == table.refusal(1, DeclareMahjong()) == "joker_called"


@pytest.mark.parametrize("order", list(permutations((1, 2, 3))))
def test_the_next_in_turn_gets_the_tile_whoever_answers_first(order):
    table = in_play("1s", "", "JJ", "11s")
    claims = {1: Decline(), 2: Call(3, 2), 3: Call(3, 0)}
    table.discard("1s", {seat: claims[seat] for seat in order})
    assert (table.waiting, exposures(table, 3)) == ([2], ())


def test_mahjong_beats_a_nearer_exposure():
    table = in_play("1s", "JJ", "", "FF 111s 2222s 3333s")
    table.discard("1s", {1: Call(3, 2), 3: DeclareMahjong()})
    assert (table.result.ending.seat, exposures(table, 1)) == (3, ())


def test_the_nearer_of_two_mahjongs_wins():
    table = in_play("F", "", "F 1111p 2222p 3333p", "F 1111s 2222s 3333s")
    table.discard("F", {3: DeclareMahjong(), 2: DeclareMahjong()})
    assert table.result.ending.seat == 2


def test_a_claim_is_secret_until_the_window_closes():
    table = in_play("1s", "11s")
    table.throw("1s")
    before = [table.view(seat) for seat in (0, 2, None)]
    table.act(1, Call(3, 0))
    assert [table.view(seat) for seat in (0, 2, None)] == before


def test_a_new_exposure_can_grow_and_shrink_until_its_owner_discards():
    table = in_play("1s", "11s J N")
    table.discard("1s", {1: Call(3, 0)})
    assert table.view(1).amendable == 0
    table.act(1, Amend(4, 1))
    assert exposures(table, 1) == (Exposure(ONE, 4, 1),)
    assert table.refusal(1, Amend(4, 1)) == "exposure_unchanged"
    assert table.refusal(1, Amend(2, 0)) == "call_for_pair"
    table.act(1, Amend(3, 1))
    assert ONE in table.view(1).rack
    table.discard("N")
    table.draw_down_to(95)
    assert (table.waiting, table.view(1).amendable) == ([1], None)
    assert table.refusal(1, Amend(4, 1)) == "exposure_fixed"


def test_an_exchange_on_your_own_rack_fixes_the_new_exposure():
    table = in_play("1s", "11s J")
    table.discard("1s", {1: Call(3, 1)})
    table.act(1, Exchange(1, 0))
    assert exposures(table, 1) == (Exposure(ONE, 3, 0),)
    assert table.refusal(1, Amend(4, 1)) == "exposure_fixed"


def test_jokers_are_exchanged_on_your_own_turn_as_often_as_you_can():
    table = in_play("1s", "JJ N", "111s")
    table.discard("1s", {1: Call(3, 2)})
    assert table.refusal(1, Exchange(1, 0)) == "tile_not_held"
    assert table.refusal(2, Exchange(1, 0)) == "exchange_out_of_turn"
    table.throw("N")
    assert table.refusal(2, Exchange(1, 0)) == "exchange_out_of_turn"
    table.everyone(Decline())
    table.act(2, Exchange(1, 0))
    table.act(2, Exchange(1, 0))
    assert table.view(2).rack[-2:] == tiles("JJ")
    assert table.refusal(2, Exchange(1, 0)) == "no_joker_there"
    assert table.refusal(2, Exchange(1, 1)) == "no_such_exposure"


def test_a_guided_table_asks_before_an_exposure_that_fits_no_line():
    table = in_play("2s", "22s JJ")
    table.throw("2s")
    assert {Call(3, 0, despite_warning=True), Call(4, 1)} <= set(table.view(1).actions)
    assert table.refusal(1, Call(3, 0)) == "hopeless_exposure"
    table.act(1, Call(4, 1))
    table.everyone(Decline())
    assert table.refusal(1, Amend(3, 0)) == "hopeless_exposure"
    table.act(1, Amend(3, 0, despite_warning=True))


def test_the_warning_counts_tiles_that_are_gone():
    table = in_play("8s", "JJJJ", draws="GD GD GD 9p")
    for tile in (table.view(0).rack[0], "GD", "GD", "GD"):
        table.discard(tile)
    table.throw("8s")
    assert table.refusal(1, Call(5, 4)) == "hopeless_exposure"


def test_a_call_must_leave_a_tile_to_discard():
    table = in_play("", "111s 222s 33s 44s 999p", draws="5m 1s 2s 3s 4s")
    table.discard(table.view(0).rack[0])
    table.discard("5m")
    for tile, size in (("1s", 4), ("2s", 4), ("3s", 3)):
        table.discard(tile, {1: Call(size, 0, despite_warning=True)})
        table.discard("9p")
    table.throw("4s")
    assert table.view(1).actions == (Decline(),)
    assert table.refusal(1, Call(3, 0)) == why_not_callable(table.view(1)) == "nothing_to_discard"


@pytest.mark.parametrize(
    ("rack", "thrown", "code"),
    [
        ("11s", "1s", None),
        ("F 1111p 2222p 3333p", "F", None),
        ("1s", "1s", "call_for_pair"),
        ("J", "1s", "joker_in_pair"),
        ("", "1s", "call_for_single"),
        ("JJ", "J", "joker_called"),
    ],
)
def test_a_player_is_told_why_the_discard_cannot_be_called(rack, thrown, code):
    table = in_play(thrown, rack)
    assert why_not_callable(table.view(1)) == "no_live_discard"
    table.throw(thrown)
    assert why_not_callable(table.view(1)) == code
    assert why_not_callable(table.view(0)) == "own_discard"


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("thrown", "pinned", "stops"),
    [
        ("1s", (), True),
        ("5p", (), False),
        ("5p", (1,), True),
        ("5p", (3,), False),
        ("W", (), False),
    ],
)
def test_play_stops_only_for_calls_that_help_a_near_or_pinned_line(strict, thrown, pinned, stops):
    table = in_play(thrown, "FF 11s 222s 33s J 55p 1p", strict=strict)
    table.throw(thrown)
    assert worth_stopping(card_from(table.opened.card), table.view(1), pinned) is stops


def test_play_stops_for_a_line_just_behind_the_nearest_and_names_it():
    # The concealed line of pairs is five away, and the first line six.
    table = in_play("1s", "F 111s 22s 33s 44s 5s 9p W")
    table.throw("1s")
    assert helpful_calls(card_from(table.opened.card), table.view(1)) == [HelpfulCall(4, 0, 0, 5)]


def test_play_always_stops_for_mahjong():
    table = in_play("F", "F 1111p 2222p 3333p")
    table.throw("F")
    assert worth_stopping(card_from(table.opened.card), table.view(1))
