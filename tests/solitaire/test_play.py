import pytest

from tests.solitaire.positions import TRAP, TRAP_PLAN, after, dealt, trap_game
from tilehouse.errors import IllegalActionError
from tilehouse.solitaire import deal, events
from tilehouse.solitaire.game import Help, begin, dealt_from, evolve
from tilehouse.solitaire.play import Redo, Reshuffle, Restart, Undo, Wait


def test_clearing_the_board_wins_and_ends_the_game():
    game = after(trap_game(), *TRAP_PLAN)
    assert (game.status, game.is_completed) == ("won", True)
    with pytest.raises(IllegalActionError, match="already won"):
        after(game, Undo())


def test_undo_and_redo_pass_through_a_reshuffle_to_either_end():
    fresh = deal("easy", "undo")
    game, boards = begin(dealt_from(fresh)), []
    for step in range(6):
        boards.append(game.board)
        game = after(game, Reshuffle("r") if step == 3 else game.board.matches()[0])
    end = game.board
    for board in reversed(boards):
        game = after(game, Undo())
        assert game.board == board
    with pytest.raises(IllegalActionError, match="nothing to undo"):
        after(game, Undo())
    game = after(game, *[Redo()] * 6)
    assert game.board == end
    with pytest.raises(IllegalActionError, match="nothing to redo"):
        after(game, Redo())


def test_a_new_move_drops_what_could_have_been_redone():
    with pytest.raises(IllegalActionError, match="nothing to redo"):
        after(trap_game(), (4, 5), Undo(), (6, 7), Redo())


def test_undo_is_not_help_and_never_lowers_it():
    assert not after(trap_game(), (4, 5), Undo(), Redo()).help.any
    assert after(trap_game(), Reshuffle("r"), Undo()).help == Help(reshuffles=1)


def test_restart_puts_back_the_deal_and_resets_the_clock_but_keeps_help():
    game = after(trap_game(), (4, 5), Reshuffle("r"), Restart(), elapsed_ms=9000)
    assert (game.board, game.elapsed_ms, game.help.reshuffles) == (TRAP, 0, 1)


def test_a_dead_end_neither_ends_nor_completes_the_game():
    game = after(trap_game(), (0, 1), (4, 5), (6, 7))
    assert (game.board.matches(), game.status, game.is_completed) == ([], "playing", False)
    assert after(game, Undo()).board.matches()


def test_a_replaced_game_is_completed_only_after_a_move():
    assert not evolve(trap_game(), events.Left()).is_completed
    assert evolve(after(trap_game(), (4, 5), Undo()), events.Left()).is_completed


def test_the_clock_never_runs_backward():
    game = after(trap_game(), Wait(), elapsed_ms=5000)
    assert after(game, (4, 5), elapsed_ms=10).elapsed_ms == 5000


def test_only_changes_to_the_board_advance_the_turn():
    game = evolve(after(trap_game(), Wait(), elapsed_ms=5), events.Helped("hints"))
    assert game.turn == 0
    assert after(game, (4, 5), Undo(), Redo(), Restart()).turn == 4


def test_a_recorded_move_is_never_judged_again():
    assert evolve(begin(dealt(TRAP)), events.Matched((3, 4))).board.remaining() == [
        0,
        1,
        2,
        5,
        6,
        7,
    ]
