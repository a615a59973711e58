import pytest

from tests.american.positions import in_play, tiles
from tilehouse.american.engine.actions import (
    Call,
    Challenge,
    DeclareMahjong,
    Decline,
    Exchange,
)
from tilehouse.american.engine.events import Debt, EndedUnpaid
from tilehouse.american.payment import Doubling

WITH_JOKER = "FF 111s 2222s 333s J"
JOKERLESS = "FF 111s 2222s 3333s"
PAIRS = "1s 22s 33s 44s 55s 66s NN"


def won_on_discard(rack, **choices):
    table = in_play("1s", rack, **choices)
    table.discard("1s", {1: DeclareMahjong()})
    return table.result


def self_picked(rack):
    table = in_play("W", rack, draws="1s")
    table.discard("W")
    table.act(1, DeclareMahjong())
    return table.result


@pytest.mark.parametrize(
    ("win", "rack", "payments"),
    [
        (won_on_discard, WITH_JOKER, (-50, 100, -25, -25)),
        (self_picked, WITH_JOKER, (-50, 150, -50, -50)),
        (won_on_discard, JOKERLESS, (-100, 200, -50, -50)),
        (self_picked, JOKERLESS, (-100, 300, -100, -100)),
    ],
)
def test_losers_pay_the_value_with_each_doubling(win, rack, payments):
    assert win(rack).payments == payments


@pytest.mark.parametrize("win", [won_on_discard, self_picked])
def test_the_result_shows_everyone_the_winning_tile(win):
    assert win(WITH_JOKER).tile == "1s"


def test_the_result_shows_the_groups_in_the_cards_order_and_why_each_pays():
    won = won_on_discard(WITH_JOKER).ending
    assert won.groups == tuple(map(tiles, ("FF", "1111s", "2222s", "333s J")))
    assert (won.line, won.source, won.discarder) == (0, "discard", 0)
    assert set(won.debts) == {Debt(0, 50, (Doubling.DISCARDER,)), Debt(2, 25, ()), Debt(3, 25, ())}


def test_singles_and_pairs_get_no_jokerless_double_unless_the_table_gives_one():
    plain, generous = (won_on_discard(PAIRS, always_double_jokerless=on) for on in (False, True))
    assert (plain.payments[1], plain.ending.jokerless_withheld) == (200, True)
    assert (generous.payments[1], generous.ending.jokerless_withheld) == (400, False)


def test_a_hand_that_fits_two_lines_scores_the_better():
    card = "[A]\nFF 1111 2222 3333 X 25\nFF 1111 2222 3333 (any run) C 40"
    assert won_on_discard(WITH_JOKER, card=card).ending.value == 40


def test_a_win_by_joker_exchange_is_self_picked_and_leaves_a_hand_concealed():
    table = in_play("1s", "1s J W", "444p 555p 666m 77m GD GD", draws="1s")
    table.discard("1s", {1: Call(3, 1)})
    table.discard("W")
    table.act(2, Exchange(1, 0))
    table.act(2, DeclareMahjong())
    assert (table.result.ending.source, table.result.payments[2]) == ("exchange", 210)


def test_a_mahjong_declared_after_a_call_is_won_on_that_discard():
    table = in_play("1s", JOKERLESS)
    table.discard("1s", {1: Call(4, 0)})
    table.act(1, DeclareMahjong())
    assert table.result.payments == (-100, 200, -50, -50)


def test_a_hand_whose_exposed_joker_was_redeemed_is_jokerless():
    table = in_play("1s", "F 11s J 2222s 3333s W", "1s F")
    table.discard("1s", {1: Call(4, 1)})
    table.discard("W")
    table.act(2, Exchange(1, 0))
    table.discard("F", {1: DeclareMahjong()})
    assert table.result.payments == (-50, 200, -100, -50)


def test_a_guided_table_offers_no_false_mahjong_and_says_what_is_wrong():
    table = in_play("1s", "F J 111s 2222s 3333s", "FF 111p 2222p 3333p")
    table.throw("1s")
    assert DeclareMahjong() not in table.view(1).actions
    assert table.refusal(1, DeclareMahjong()) == "joker_in_pair"
    assert table.refusal(2, DeclareMahjong()) == "not_mahjong"


@pytest.mark.parametrize(
    ("thrown", "rack", "code"),
    [
        ("1s", JOKERLESS, "exposure_not_a_group"),
        ("4p", "44p 555p 666m 777m GD GD", "line_is_concealed"),
        ("W", "WW", "no_line_fits"),
    ],
)
def test_exposures_must_be_whole_groups_of_an_exposed_line(thrown, rack, code):
    table = in_play(thrown, rack)
    table.discard(thrown, {1: Call(3, 0, despite_warning=True)})
    assert table.refusal(1, DeclareMahjong()) == code


def test_nobody_pays_for_a_wall_game():
    table = in_play()
    table.draw_down_to(0)
    table.discard(table.view(3).drawn)
    assert (table.result.ending, table.result.payments) == (EndedUnpaid("wall_game"), (0, 0, 0, 0))
    assert table.refusal(0, Decline()) == "game_over"


def test_the_last_discard_can_be_called_like_any_other():
    table = in_play("11s FF", "F 1111p 2222p 3333p", "", "1s")
    table.draw_down_to(0)
    table.discard("1s", {0: Call(3, 0, despite_warning=True)})
    table.discard("F", {1: DeclareMahjong()})
    assert table.result.ending.seat == 1


def test_a_false_mahjong_at_a_strict_table_is_dead_but_still_pays():
    table = in_play("", "W 1s", JOKERLESS, strict=True)
    table.act(0, DeclareMahjong())
    assert (table.view(1).players[0].dead, table.waiting) == (True, [1])
    table.throw("W")
    assert table.waiting == [2, 3]
    assert table.refusal(0, Decline()) == "hand_dead"
    table.everyone(Decline())
    table.draw_down_to(95)
    table.discard("1s", {2: DeclareMahjong()})
    assert table.result.payments == (-50, -100, 200, -50)


def test_a_false_claim_leaves_the_tile_to_the_next_claimant():
    table = in_play("1s", "", "11s", strict=True)
    table.discard("1s", {1: DeclareMahjong(), 2: Call(3, 0)})
    assert (table.state.dead, table.waiting) == ((1,), [2])


def test_three_dead_players_end_the_game_unpaid():
    table = in_play("1s", strict=True)
    table.discard("1s", dict.fromkeys((1, 2, 3), DeclareMahjong()))
    assert (table.result.ending, table.result.payments) == (EndedUnpaid("three_dead"), (0, 0, 0, 0))


def test_a_challenge_holds_against_a_hopeless_exposure():
    table = in_play("W", "W J S", "W", strict=True)
    table.discard("W", {1: Call(3, 1)})
    table.discard("S")
    table.act(2, Challenge(1))
    assert (table.state.dead, table.state.scores) == ((1,), (0, 0, 0, 0))
    assert table.refusal(2, Challenge(1)) == "already_dead"


def test_a_challenge_holds_once_a_needed_pair_is_visibly_gone():
    table = in_play("8s", "JJJJ W", draws="GD GD GD", strict=True)
    table.discard("8s", {1: Call(5, 4)})
    for tile in ("W", "GD", "GD"):
        table.discard(tile)
    table.throw("GD")
    assert table.act(2, Challenge(1))[0].penalty == 50  # the live discard could still be called
    table.everyone(Decline())
    table.discard(table.view(1).drawn)
    table.act(2, Challenge(1))
    assert table.state.dead == (1,)


def test_a_failed_challenge_costs_fifty_and_leaves_a_new_prompt():
    table = in_play("1s", JOKERLESS, strict=True)
    prompt = table.view(0).prompt
    assert table.refusal(0, Challenge(0)) == "no_such_opponent"
    table.act(0, Challenge(2))
    assert table.view(0).prompt not in (None, prompt)
    table.discard("1s", {1: DeclareMahjong()})
    assert table.result.payments == (-150, 200, 0, -50)
    assert [(each.seat, each.target) for each in table.result.penalties] == [(0, 2)]


def test_a_guided_table_has_no_challenges():
    assert in_play().refusal(0, Challenge(1)) == "table_not_strict"
