import json
import random
from collections import Counter

import pytest

from tests.solitaire.solver.boards import FACES, block, can_be_won, played_on, small_board
from tilehouse.solitaire.board import Board, with_present
from tilehouse.solitaire.shape import Shape
from tilehouse.solitaire.solver import HINT_WORK, solve
from tilehouse.solitaire.verdict import Answer, Verdict
from tilehouse.tiles.tile import Tile


def row(count):
    return [(2 * x, 0, 0) for x in range(count)]


def test_an_empty_board_is_won_with_no_moves():
    cleared = Board(row(2), ["1m", "1m"]).play((0, 1))
    assert solve(cleared) == solve(Board([], []), work=0) == Answer(Verdict.SOLVABLE, ())


def test_an_odd_group_is_unsolvable_without_any_work():
    assert solve(Board(row(4), ["1m", "1m", "1m", "2m"]), work=0) == Answer(Verdict.UNSOLVABLE)


def test_a_tile_on_its_only_partner_is_unsolvable():
    assert solve(Board([(0, 0, 0), (1, 1, 5)], ["1m", "1m"])) == Answer(Verdict.UNSOLVABLE)


def test_different_flowers_match_but_not_a_season():
    flowers = [tile for tile in Tile if tile.is_flower][:2]
    assert solve(Board(row(2), flowers)).verdict is Verdict.SOLVABLE
    assert solve(Board(row(2), [flowers[0], FACES[35]])).verdict is Verdict.UNSOLVABLE


def test_a_solution_in_mid_game_uses_the_boards_own_indexes():
    board = Board(row(6), ["1m", "2m", "3m", "3m", "2m", "1m"]).play((0, 5))
    assert [sorted(pair) for pair in solve(board).solution] == [[1, 4], [2, 3]]


def test_tiles_that_have_left_block_nothing():
    board = Board(row(4), ["1m", "2m", "1m", "2m"])
    assert solve(board).verdict is Verdict.UNSOLVABLE
    assert solve(with_present(board, 0b0101)).verdict is Verdict.SOLVABLE


@pytest.mark.parametrize(
    ("boards", "most"), [(1_500, 20), pytest.param(10_000, 26, marks=pytest.mark.slow)]
)
def test_verdicts_agree_with_trying_every_move(boards, most):
    rng = random.Random(most)
    verdicts = Counter()
    for _ in range(boards):
        board = small_board(rng, most)
        answer = solve(board)
        assert answer.verdict is (Verdict.SOLVABLE if can_be_won(board) else Verdict.UNSOLVABLE)
        verdicts[answer.verdict] += 1
    assert min(verdicts[Verdict.SOLVABLE], verdicts[Verdict.UNSOLVABLE]) > boards // 10


@pytest.mark.parametrize(
    ("width", "depth", "height", "faces"),
    [(6, 6, 4, 1), (6, 6, 4, 3), (6, 8, 6, 36), (10, 20, 10, 1), (10, 20, 10, 25)],
)
def test_large_groups_are_solved(width, depth, height, faces):
    board = block(random.Random(1), width, depth, height, faces)
    assert board.play(*solve(board, work=HINT_WORK).solution).is_cleared


@pytest.mark.parametrize(("height", "verdict"), [(60, Verdict.SOLVABLE), (62, Verdict.UNSOLVABLE)])
def test_a_tower_needs_a_partner_for_each_of_its_tiles(height, verdict):
    positions = [(0, 4, level) for level in range(height)]
    positions += [(4 * x, 0, level) for x in range(30) for level in range(2)]
    assert solve(Board(positions, ["1m"] * len(positions)), work=HINT_WORK).verdict is verdict


def outside_deals(outside_data, name):
    data = json.loads((outside_data / "solitaire" / "deals" / f"{name}.json").read_text())
    shape = Shape(data["positions"])
    for deal in data["deals"]:
        yield Board(shape, [FACES[group] for group in deal["groups"]]), deal["solvable"]


@pytest.mark.outside
@pytest.mark.parametrize("name", ["turtle", "ox", "red-dragon"])
def test_outside_deals_get_their_recorded_verdicts(outside_data, name):
    for board, solvable in outside_deals(outside_data, name):
        verdict = solve(board, work=HINT_WORK).verdict
        assert verdict is (Verdict.SOLVABLE if solvable else Verdict.UNSOLVABLE)


@pytest.mark.outside
def test_outside_deals_are_decided_in_mid_game(outside_data):
    rng = random.Random(1)
    for board, solvable in outside_deals(outside_data, "turtle"):
        verdict = solve(played_on(rng, board, rng.randrange(30)), work=HINT_WORK).verdict
        assert verdict is Verdict.UNSOLVABLE or (solvable and verdict is Verdict.SOLVABLE)
