from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.american.positions import dealt, in_play
from tests.server.player import refusal
from tests.server.seat import Seat
from tilehouse.american import practice_card
from tilehouse.american.bots import Bot
from tilehouse.server.worker import WorkerUnavailableError
from tilehouse.store.american.tables import american_tables

API = "/api/v1/american"


def discard(tile):
    return {"kind": "discard", "tile": tile}


def test_a_whole_game_is_saved_and_the_next_carries_the_scores_as_east_moves_right(player, site):
    seat = Seat(player)
    assert refusal(seat.post("games", after=1)) == (409, "game_not_over")
    seat.play_out(Bot("casual", practice_card()))
    end = seat.moment
    site.american = american_tables(site.engine)
    assert seat.moment == end
    following, repeat = (seat.post("games", after=1).json() for _ in range(2))
    assert (following["number"], repeat) == (2, following)
    assert following["view"]["east"] == (end["view"]["east"] + 1) % 4
    assert [each["score"] for each in following["view"]["players"]] == end["view"]["result"][
        "payments"
    ]
    export = player.client.get("/api/v1/profile/export").json()
    assert set(export["tables"][0]["games"]) == {game["id"] for game in export["games"]}


def test_nothing_sent_depends_on_the_hidden_tiles(player, stranger):
    first, second = dealt("FF 1111m 2222m 333m 9p"), dealt("FF 1111m 2222m 333m 9p")
    wall = second.opened.wall
    mine = {*range(4), *range(16, 20), *range(32, 36), 48, 52}
    hidden = [tile for at, tile in enumerate(wall) if at not in mine]
    redealt = tuple(tile if at in mine else hidden.pop() for at, tile in enumerate(wall))
    second.opened = replace(second.opened, wall=redealt)
    assert Seat(player, first).moment == Seat(stranger, second).moment


def test_bots_wait_for_the_player_and_then_move_one_visible_step_at_a_time(player):
    seat = Seat(player, in_play("9p"))
    assert seat.post("advance").json() == seat.moment
    seen = len(seat.act(discard("9p")).json()["view"]["happenings"])
    assert len(seat.post("advance").json()["view"]["happenings"]) == seen + 1


@pytest.mark.parametrize(
    ("action", "fields", "answer"),
    [
        (discard("J"), {}, (409, "tile_not_held")),
        ({"kind": "mahjong"}, {}, (409, "not_mahjong")),
        ({"kind": "exchange", "owner": -7, "exposure": 10**20}, {}, (409, "no_such_exposure")),
        (discard("9p"), {"prompt": 1}, (409, "stale")),
        (discard("9p"), {"number": 2}, (409, "stale")),
        (discard("0x"), {}, (422, "bad_request")),
        ({"tile": "9p"}, {}, (422, "bad_request")),
    ],
)
def test_an_illegal_stale_or_malformed_action_changes_nothing(player, action, fields, answer):
    seat = Seat(player, in_play("9p"))
    before = seat.moment
    assert refusal(seat.act(action, **fields)) == answer
    assert seat.moment == before


def test_a_repeat_is_harmless_and_racing_requests_move_no_bot_twice(player):
    seat = Seat(player, in_play("9p"))
    prompt = seat.moment["view"]["prompt"]
    first, again = (seat.act(discard("9p"), id="twice", prompt=prompt).json() for _ in range(2))
    assert first == again
    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(lambda _: seat.post("advance").is_success, range(6)))
    throwers = [it["seat"] for it in seat.moment["view"]["happenings"] if it["kind"] == "discarded"]
    assert len(throwers) == 2


def test_without_the_worker_the_table_waits(player, site):
    def unavailable(*_):
        raise WorkerUnavailableError

    seat = Seat(player, in_play("9p"))
    before = seat.act(discard("9p")).json()
    site.bots.run = unavailable
    assert refusal(seat.post("advance")) == (503, "bots_unavailable")
    assert seat.moment == before


def test_a_table_is_left_only_by_naming_it(player):
    seat = Seat(player)
    assert player.client.post(f"{API}/tables", json={"leaving": "other"}).json()["id"] == seat.id
    new = player.client.post(f"{API}/tables", json={"leaving": seat.id, "bots": ["strong"] * 3})
    assert new.json()["seats"] == [None, "strong", "strong", "strong"]
    assert refusal(seat.post("advance")) == (409, "table_left")
    assert player.client.get(f"{API}/overview").json()["table"] == new.json()["id"]


def test_another_profile_cannot_see_or_play_at_a_table(player, stranger):
    seat = Seat(player)
    seat.client = stranger.client
    assert seat.moment["code"] == "not_found"
    assert refusal(seat.post("advance")) == (404, "not_found")
