import random
from functools import partial

import pytest

from tests.solitaire.positions import TRAP, after, dealt, lost_game, row, trap_game
from tilehouse.solitaire import Answer, Layout, Verdict, deal, solve
from tilehouse.solitaire.advice import Adviser, Hint
from tilehouse.solitaire.game import begin, dealt_from, evolve
from tilehouse.solitaire.play import Reshuffle, Undo


def no_solver(_board):
    raise AssertionError("the solver was not needed")


def out_of_budget(_board):
    return Answer(Verdict.UNKNOWN)


def test_following_hints_wins_from_the_deals_own_plan():
    game = begin(dealt_from(deal("turtle", "hints")))
    for _ in range(72):
        game = after(game, Adviser(game, no_solver).hint().pair)
    assert game.status == "won"


def test_on_a_board_past_the_solvers_budget_hints_keep_to_the_plan_or_are_not_verified():
    places = [(2 * x, 2 * y, level) for x in range(25) for y in range(10) for level in range(4)]
    block, solver = Layout("block", "Block", places), partial(solve, work=0)
    planned, shuffled = deal(block, "large"), deal(block, "large", shuffled=True)
    hint = Adviser(begin(dealt_from(planned)), solver).hint()
    assert hint == Hint(Verdict.SOLVABLE, planned.solution[0])
    hint = Adviser(begin(dealt_from(shuffled)), solver).hint()
    assert hint.verdict is Verdict.UNKNOWN
    assert hint.pair in shuffled.board.matches()


def test_after_a_move_off_the_plan_the_leftover_partners_are_tried_together():
    game = after(trap_game(), (1, 2))
    assert Adviser(game, no_solver).verdict() is Verdict.SOLVABLE


def test_a_lost_board_is_said_to_be_lost_and_gets_no_pair():
    game = after(trap_game(), (0, 1))
    assert Adviser(game, solve).hint() == Hint(Verdict.UNSOLVABLE, None)


def test_out_of_budget_a_legal_pair_is_shown_as_not_verified():
    game = after(trap_game(), (0, 1))
    hint = Adviser(game, out_of_budget).hint()
    assert hint.verdict is Verdict.UNKNOWN
    assert hint.pair in game.board.matches()


def test_a_win_that_the_solver_found_is_reused_even_after_an_undo():
    game = after(begin(dealt(TRAP)), (4, 5))
    adviser = Adviser(game, solve)
    assert adviser.verdict() is Verdict.SOLVABLE
    game = after(evolve(game, *adviser.learned), Undo())
    assert Adviser(game, no_solver).verdict() is Verdict.SOLVABLE


@pytest.mark.parametrize("seed", range(12))
def test_every_hint_in_wayward_play_is_true(seed):
    chance = random.Random(seed)
    game = begin(dealt_from(deal("turtle", str(seed), shuffled=seed % 2 == 0)))
    while matches := game.board.matches():
        hint = Adviser(game, solve).hint()
        assert hint.verdict is solve(game.board).verdict
        assert hint.pair is None or solve(game.board.play(hint.pair)).verdict is Verdict.SOLVABLE
        game = after(game, chance.choice(matches))


@pytest.mark.parametrize("layout", ["turtle", "pyramid", "compact"])
def test_the_last_winnable_position_is_found_with_the_move_that_lost_it(layout):
    fresh, moves, good = lost_game(layout)
    win = Adviser(after(begin(dealt_from(fresh)), *moves), solve).last_win()
    assert (win.step, win.losing_move) == (good, moves[good])
    assert fresh.board.play(*moves[:good], *win.solution).is_cleared


def test_no_move_is_blamed_without_proof():
    win = Adviser(after(trap_game(), (4, 5), (0, 1)), out_of_budget).last_win()
    assert (win.step, win.losing_move) == (1, None)


def test_a_shuffle_that_was_never_winnable_has_no_last_win_until_it_is_reshuffled():
    game = after(begin(dealt(row("3m 1m 2m 1m 2m 3m"))), (0, 5))
    assert Adviser(game, solve).last_win() is Verdict.UNSOLVABLE
    assert Adviser(after(game, Reshuffle("r")), no_solver).last_win().step == 2
