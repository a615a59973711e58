from dataclasses import replace

import pytest

from tests.hongkong.positions import WIN, house, stacked
from tilehouse.errors import IllegalActionError
from tilehouse.hongkong.engine import next_opening
from tilehouse.hongkong.engine.match import next_deal
from tilehouse.tiles.stream import Stream

FLUSH = "123m 46m 999m 333z 22z"


def play(rules, *endings, east=1):
    """Hands that `E`ast or `S`outh wins, or that are `D`rawn. Gives each one's last state."""
    states, place = [], {"east": east}
    for ending in endings:
        if states:
            opened = next_opening(states[-1], Stream("next"))
            place = {"east": opened.east, "round": opened.round, "past": opened.past}
        winner = (place["east"] + (ending == "S")) % 4
        hand = stacked(
            {winner: FLUSH}, "7z 7z 5m", rules=replace(rules, strict=True, penalty=0), **place
        )
        if ending == "D":
            hand.act(place["east"], WIN)
        else:
            hand.go_round(2).throw().answer({winner: WIN})
        states.append(hand.state)
    return states


def easts(rules, endings):
    return [next_deal(state).east for state in play(rules, *endings)]


@pytest.mark.parametrize(("rounds", "winds"), [(4, "ESWN"), (2, "ES"), (1, "E")])
def test_a_round_ends_when_all_four_have_dealt_and_the_match_with_its_last_round(rounds, winds):
    states = play(house(rounds=rounds), *"S" * 4 * rounds)
    assert [(state.opened.round, state.opened.east) for state in states] == [
        (wind, east) for wind in winds for east in (1, 2, 3, 0)
    ]
    with pytest.raises(IllegalActionError, match="match is over"):
        next_opening(states[-1], Stream("next"))
    assert states[-1].scores == tuple(
        sum(state.payments[seat] for state in states) for seat in range(4)
    )


def test_a_single_hand_is_the_whole_match_even_if_east_wins_it():
    assert next_deal(play(house(rounds="single_hand"), "E")[0]) is None


def test_east_deals_again_after_a_win_or_a_draw():
    assert easts(house(), "EDSE") == [1, 1, 2, 2]


def test_under_modern_the_deal_passes_after_a_draw():
    assert easts(house("modern"), "ED") == [1, 2]


def test_repeats_can_be_switched_off_or_limited():
    assert easts(house(repeat_after_win=False, repeat_after_draw=False), "ED") == [2, 3]
    assert easts(house(most_repeats=0), "ED") == [2, 3]
    assert easts(house(most_repeats=2), "EDEE") == [1, 1, 2, 2]


def test_each_draw_in_a_row_adds_to_what_every_loser_pays_the_next_winner():
    plain, potted = (play(house(goulash_pot=pot), *"DDSS") for pot in (0, 5))
    extra = [
        [more - less for more, less in zip(one.payments, other.payments, strict=True)]
        for one, other in zip(potted, plain, strict=True)
    ]
    assert extra[2:] == [[-10, -10, 30, -10], [0, 0, 0, 0]]
