import pytest

from tests.server.player import refusal
from tests.solitaire.positions import TRAP
from tilehouse.server.worker import WorkerUnavailableError


@pytest.fixture(autouse=True)
def _at_the_trap(player):
    player.open_trap()


@pytest.mark.parametrize(
    ("kind", "counted"),
    [
        ("hint", "hints"),
        ("review", "hints"),
        ("check", "checks"),
        ("rewind", "rewinds"),
        ("solution", "solutions"),
    ],
)
def test_each_kind_of_help_is_counted_and_makes_the_game_aided(player, kind, counted):
    assert not player.state["aided"]
    state = player.ask(kind).json()["state"]
    assert state["aided"]
    assert {name: count for name, count in state["help"].items() if count} == {counted: 1}


def test_a_hint_does_not_make_a_waiting_move_stale(player):
    assert player.ask("hint").json()["pair"] == [0, 2]
    assert player.act("match", pair=(4, 5), turn=0).is_success


def test_a_check_gives_the_verdict_and_nothing_more(player):
    player.match((0, 1))
    answer = player.ask("check").json()
    assert (answer["verdict"], answer["pair"], answer["last_win"]) == ("unsolvable", None, None)


def test_rewind_goes_back_to_the_last_winnable_position_and_can_be_redone(player):
    player.match((4, 5), (0, 1), (6, 7))
    assert player.ask("rewind").json()["state"]["at"] == 1
    assert player.ask("hint").json()["verdict"] == "solvable"
    assert player.act("redo").json()["at"] == 2


def test_a_review_names_the_losing_move_and_a_win_without_moving(player):
    player.match((4, 5), (0, 1), (6, 7))
    answer = player.ask("review").json()
    assert (answer["last_win"]["losing_move"], answer["state"]["at"]) == ([0, 1], 3)
    assert TRAP.play((4, 5), *answer["last_win"]["solution"]).is_cleared


def test_an_impossible_reshuffle_says_so_and_is_not_counted(player):
    player.match((4, 5), (0, 1), (6, 7))
    assert refusal(player.act("reshuffle")) == (409, "no_clearing_order")
    assert not player.state["aided"]


def test_without_the_worker_a_hint_is_not_verified(player, site):
    def unavailable(*_, **__):
        raise WorkerUnavailableError

    site.worker.run = unavailable
    assert player.ask("hint").json()["verdict"] == "solvable"
    player.match((0, 1))
    answer = player.ask("hint").json()
    assert (answer["verdict"], answer["pair"]) == ("unknown", [4, 5])


def test_play_goes_on_while_the_solver_thinks_and_the_late_answer_is_dropped(player, site):
    def think_while_the_player_moves(job, *args, **kwargs):
        player.match((4, 5))
        return job(*args, **kwargs)

    player.match((0, 1))
    site.worker.run = think_while_the_player_moves
    assert refusal(player.ask("hint")) == (409, "stale")
    assert (player.state["at"], player.state["aided"]) == (2, False)
