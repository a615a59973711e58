import pytest
from playwright.sync_api import expect

from tests.browser.solitaire.table import BAMBOO, DRAGONS, LOSING
from tests.running import Server
from tests.solitaire.positions import TRAP_PLAN


def moves_of(game):
    return [step.pair for step in game.steps[1 : game.at + 1]]


def test_a_game_resumes_after_a_kill_with_the_moves_made_meanwhile(new_table, tmp_path):
    with Server(tmp_path) as server:
        table = new_table(server=server)
        moves = list(table.open_deal("easy").solution[:5])
        table.match(*moves[:2])
        table.wait_until_saved(lambda game: game.at == 2)
        server.kill()
        table.match(*moves[2:])
        expect(table.offline).to_be_visible()
        table.expect_pairs_left(33)
        server.start()
        table.wait_until_saved(lambda game: moves_of(game) == moves)
        expect(table.offline).to_have_count(0)
        table.reload()
        table.expect_pairs_left(33)


def test_unsent_moves_survive_a_reload_and_go_out_in_order(trap):
    trap.page.route("**/actions", lambda route: route.abort())
    trap.match(DRAGONS, LOSING)
    trap.tool("Undo")
    trap.match((0, 2), BAMBOO)
    trap.page.reload()
    expect(trap.offline).to_be_visible()
    assert trap.saved().turn == 0
    trap.page.unroute("**/actions")
    trap.expect_pairs_left(1)
    assert moves_of(trap.saved()) == [DRAGONS, (0, 2), BAMBOO]


def test_a_move_whose_answer_is_lost_is_made_once(trap):
    def lose_the_answer(route):
        # Sent past the interception, by the page, as only it can resolve the server's name.
        route.request.frame.evaluate(
            "([url, body, headers]) => fetch(`${url}?`, { method: 'POST', body, headers })",
            [route.request.url, route.request.post_data, {"Content-Type": "application/json"}],
        )
        route.abort()

    trap.match(BAMBOO, DRAGONS)
    trap.wait_until_saved(lambda game: game.at == 2)
    trap.page.route("**/actions", lose_the_answer, times=1)
    trap.tool("Undo")
    trap.match((0, 2))
    trap.wait_until_saved(lambda game: moves_of(game) == [BAMBOO, (0, 2)])
    expect(trap.caption).to_have_count(0)


def test_what_needs_the_server_says_so_offline_and_the_game_goes_on(trap):
    for key in ("h", "n"):
        trap.page.context.set_offline(True)
        trap.keys("Escape", key)
        expect(trap.caption).to_contain_text("That needs the connection.")
        expect(trap.offline).to_be_visible()
        trap.page.context.set_offline(False)
        expect(trap.offline).to_have_count(0)
    trap.match(*TRAP_PLAN)
    trap.expect_victory("Your best unaided time")


def test_a_tab_that_has_fallen_behind_cannot_save_over_newer_play(trap):
    other = trap.second_tab()
    release = trap.hold("actions")
    trap.match(LOSING)
    other.match(BAMBOO, DRAGONS)
    other.wait_until_saved(lambda game: game.at == 2)
    release()
    expect(trap.caption).to_contain_text("your last moves here were not saved")
    assert trap.numbers(trap.tiles) == [0, 1, 2, 3]
    trap.match((0, 2))
    trap.wait_until_saved(lambda game: moves_of(game) == [BAMBOO, DRAGONS, (0, 2)])


def test_a_tab_catches_up_when_it_is_shown_again(trap):
    trap.set_hidden(True)
    trap.second_tab().match(BAMBOO)
    trap.wait_until_saved(lambda game: game.at == 1)
    trap.set_hidden(False)
    expect(trap.caption).to_contain_text("You have caught up.")
    trap.expect_pairs_left(3)


def test_a_move_in_a_game_replaced_elsewhere_brings_the_new_one(trap):
    other = trap.second_tab()
    other.keys("n")
    other.expect_pairs_left(38)
    trap.match(BAMBOO)
    expect(trap.caption).to_contain_text("replaced in another tab")
    assert trap.labels() == other.labels()


def test_a_move_in_a_game_won_elsewhere_shows_the_victory(trap):
    other = trap.second_tab()
    other.match(*TRAP_PLAN)
    other.expect_victory("Your best")
    trap.match(LOSING)
    trap.expect_victory("Your best unaided time")


@pytest.mark.slow
def test_a_first_ever_start_is_playable_while_the_solver_compiles(new_table, tmp_path):
    cache = tmp_path / "numba"
    with Server(tmp_path, NUMBA_CACHE_DIR=str(cache)) as server:
        # However fast the machine, the compiling then lasts for as long as the test does.
        workers = server.processes()[1:]
        assert workers
        for worker in workers:
            worker.suspend()
        try:
            trap = new_table(server=server).open_trap()
            trap.tool("Hint")
            expect(trap.caption).to_have_text("Keeps the board winnable.")
            trap.match(LOSING)
            trap.tool("Hint")
            expect(trap.caption).to_have_text("Working it out…")
            trap.match(BAMBOO)
            trap.tool("Undo")
            trap.wait_until_saved(lambda game: game.turn == 3)
            assert not list(cache.rglob("*.nbc"))
        finally:
            for worker in workers:
                worker.resume()
