from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.player import API, refusal
from tests.solitaire.positions import TRAP_PLAN
from tilehouse.solitaire import deal
from tilehouse.store.solitaire.games import Games


def test_a_layout_a_mode_and_a_seed_give_the_librarys_board(player):
    game = player.open(layout="bridge", mode="shuffled", seed="<b>é</b>", dealer=1).json()
    faces = deal("bridge", "<b>é</b>", shuffled=True).board.faces
    assert game["state"]["steps"] == [{"faces": list(faces)}]
    assert (game["deal"]["seed"], game["deal"]["dealer"]) == ("<b>é</b>", 1)


def test_a_new_game_is_winnable_by_default_and_draws_a_fresh_seed(player):
    first, second = player.open().json()["deal"], player.replace().json()["deal"]
    assert first["mode"] == "winnable"
    assert first["seed"] != second["seed"]


def test_the_page_is_sent_each_positions_blockers(player):
    player.open_trap()
    assert player.open().json()["blockers"][3] == {"above": [2], "left": [], "right": []}


def test_opening_again_resumes_even_with_nothing_in_memory(player, site):
    player.open_trap()
    player.match((4, 5), (6, 7), elapsed_ms=4000)
    player.act("undo")
    before = player.state
    site.solitaire = Games(site.engine)
    assert player.open(layout="turtle").json()["state"] == before
    assert player.act("redo").json()["at"] == 2


@pytest.mark.parametrize(
    ("kind", "fields", "answer"),
    [
        ("match", {"pair": (0, 4)}, (409, "no_match")),
        ("match", {"pair": (0, 3)}, (409, "tile_covered")),
        ("match", {"pair": (0, 0)}, (409, "same_tile")),
        ("match", {"pair": (0, 99)}, (409, "no_such_tile")),
        ("match", {"pair": (4, 5), "turn": 7}, (409, "stale")),
        ("undo", {}, (409, "nothing_to_undo")),
        ("match", {}, (422, "bad_request")),
        ("match", {"pair": (4, "5")}, (422, "bad_request")),
        ("match", {"pair": (4, 5), "elapsed_ms": -1}, (422, "bad_request")),
        ("wait", {"elapsed_ms": 10**30}, (422, "bad_request")),
        ("cheat", {}, (422, "bad_request")),
    ],
)
def test_an_illegal_stale_or_malformed_move_is_refused_and_changes_nothing(
    player, kind, fields, answer
):
    player.open_trap()
    before = player.state
    assert refusal(player.act(kind, **{"elapsed_ms": 500} | fields)) == answer
    assert player.state == before


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"layout": "dragon"}, "unknown_layout"),
        ({"dealer": 2}, "unknown_dealer"),
        ({"seed": ""}, "bad_seed"),
        ({"mode": "easy"}, "bad_request"),
        ({"daily": "2026-03-03"}, "future_date"),
        ({"daily": "soon"}, "bad_date"),
    ],
)
def test_a_deal_that_cannot_be_made_leaves_the_game_in_progress(player, request_, code):
    player.open_trap()
    player.match((4, 5))
    before = player.state
    assert refusal(player.replace(**request_)) == (422, code)
    assert player.state == before


def test_a_repeated_action_is_applied_once(player):
    player.open_trap()
    player.match((4, 5), (6, 7))
    answers = [player.act("undo", id="twice", turn=2).json()["at"] for _ in range(2)]
    assert answers == [1, 1]


def test_of_moves_racing_for_one_turn_exactly_one_is_saved(player):
    player.open_trap()
    pairs = [(4, 5), (6, 7), (0, 2), (1, 2)] * 2
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda pair: player.act("match", pair=pair, turn=0).status_code, pairs)
    assert sorted(answers) == [200] + [409] * 7
    assert player.state["at"] == 1


def test_a_tab_that_is_behind_cannot_replace_newer_play(player):
    player.open_trap()
    player.match((4, 5))
    assert refusal(player.open(replacing={"game": player.game, "turn": 0})) == (409, "stale")
    assert player.state["status"] == "playing"


def test_a_replaced_game_takes_no_more_moves(player):
    player.open_trap()
    old = player.game
    player.replace()
    player.game = old
    assert refusal(player.act("match", pair=(4, 5))) == (409, "game_left")


def test_a_clock_report_from_before_a_restart_is_stale(player):
    player.open_trap()
    player.act("restart", elapsed_ms=8000)
    assert refusal(player.act("wait", turn=0, elapsed_ms=9000)) == (409, "stale")
    assert player.state["elapsed_ms"] == 0


def test_another_profile_can_neither_see_nor_play_a_game(player, stranger):
    player.open_trap()
    stranger.game = player.game
    assert refusal(stranger.client.get(f"{API}/games/{player.game}")) == (404, "not_found")
    assert refusal(stranger.act("match", pair=(4, 5), turn=0)) == (404, "not_found")
    assert refusal(stranger.ask("hint", turn=0)) == (404, "not_found")


def test_after_a_win_the_next_opening_is_a_new_game(player):
    player.open_trap()
    player.match(*TRAP_PLAN)
    assert player.state["status"] == "won"
    assert player.open().json()["state"]["at"] == 0
