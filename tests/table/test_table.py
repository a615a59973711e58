from collections import Counter

import pytest

from tilehouse.table.arena import Played, play_deals
from tilehouse.table.claims import ClaimWindow
from tilehouse.table.dice import roll_for_east
from tilehouse.table.game import Game, Outcome
from tilehouse.table.prompts import Prompt, Prompts
from tilehouse.table.summary import summarise
from tilehouse.table.wall import Wall
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream


def test_the_highest_roll_is_east_and_only_those_who_tie_roll_again():
    games = [roll_for_east(Stream(str(seed)), 2) for seed in range(200)]
    assert {east for east, _ in games} == {0, 1, 2, 3}
    assert any(len(rolls) > 4 for _, rolls in games)
    for east, rolls in games:
        highest = max(sum(roll.dice) for roll in rolls[:4])
        tied = [roll.seat for roll in rolls[:4] if sum(roll.dice) == highest]
        assert east in tied
        assert {roll.seat for roll in rolls[4:]} == (set(tied) if len(tied) > 1 else set())


def test_the_deal_goes_from_east_in_fours_and_then_singly():
    racks, wall = Wall(tuple(range(144)), 0, 5).deal(east=3)
    assert racks[3] == (0, 1, 2, 3, 16, 17, 18, 19, 32, 33, 34, 35, 48)
    assert racks[0] == (4, 5, 6, 7, 20, 21, 22, 23, 36, 37, 38, 39, 49)
    assert wall.draw()[0] == 52


def test_draws_leave_one_side_of_the_break_and_replacements_the_other():
    wall = Wall(tuple(range(24)), break_seat=1, break_after=2)
    for _ in range(5):
        _, wall = wall.draw()
    wall = wall.taking(0, 1)
    assert (wall.left[-1], len(wall)) == (22, 18)
    assert wall.view.stacks == ((0, 1, 2), (2, 1, 0), (2, 2, 2), (2, 2, 2))


def test_claims_rank_by_priority_and_then_by_turn():
    window = ClaimWindow(2, Tile.FLOWER).with_claim(1, 1).with_claim(3, 0).with_claim(0, 1)
    assert [seat for seat, _ in window.ranked(int)] == [0, 1, 3]


def test_a_prompt_keeps_its_id_until_its_seat_is_asked_again():
    prompts = Prompts().ask([0, 1, 2])
    assert prompts.without(0).open == prompts.open[1:]
    again = prompts.ask_again(1).open
    assert (again[0], again[2]) == (prompts.open[0], prompts.open[2])
    assert again[1].id not in {prompt.id for prompt in prompts.open}


def lucky_seat_wins(state):
    lucky, stake = state
    return Outcome(lucky, tuple(3 * stake if seat == lucky else -stake for seat in range(4)))


# One seat, chosen by the deal, names a stake and wins it from the rest.
LOTTERY = Game(
    begin=lambda lucky: (lucky, 0),
    prompts=lambda state: [] if state[1] else [Prompt(state[0], 0)],
    actions=lambda state, seat: [1, 2, 3, 4],
    decide=lambda state, seat, stake, chance: [stake],
    evolve=lambda state, stake: (state[0], stake),
    view=lambda state, seat: None,
    outcome=lucky_seat_wins,
)


def lottery(bots):
    return list(play_deals(LOTTERY, lambda chance: chance.below(4), bots, 5, "seed"))


def test_unlike_bots_each_take_every_seat_and_are_reported_in_their_own_order():
    hands = lottery([lambda view, chance, stake=stake: stake for stake in (1, 2, 3, 4)])
    assert len({(hand.deal, hand.outcome.winner) for hand in hands}) == 20
    for hand in hands:
        assert hand.outcome.payments[hand.outcome.winner] == 3 * (hand.outcome.winner + 1)


def test_like_bots_play_each_deal_once():
    hands = lottery([lambda view, chance: 1] * 4)
    assert Counter(hand.deal for hand in hands) == dict.fromkeys(range(1, 6), 1)


def test_intervals_are_taken_over_deals():
    gains = [(1, 30), (1, -10), (2, 20), (2, 20), (3, 60), (3, 0)]
    summary = summarise(Played(deal, Outcome(0, (gain, -gain, 0, 0))) for deal, gain in gains)
    points = summary.players[0].points
    assert (points.low, points.mean, points.high) == pytest.approx((-4.84, 20, 44.84), abs=0.01)
    assert (summary.no_winner.mean, summary.no_winner.high) == pytest.approx((0, 0.56), abs=0.01)


def test_one_deal_gives_points_no_interval():
    assert summarise([Played(1, Outcome(None, (0, 0, 0, 0)))]).players[0].points.low is None
