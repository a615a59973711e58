"""A game against bots is a table with one guest, which can take more."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from threading import Event

import pytest

from tests.american.positions import dealt, in_play
from tests.hongkong.positions import stacked
from tests.parties.remote import Remote
from tests.parties.room import API, Friend
from tests.server.lived_in import ask
from tests.server.player import InlineWorker, refusal
from tests.server.seat import Seat, own_table, sit
from tilehouse.american import practice_card
from tilehouse.american.bots import Bot
from tilehouse.american.hosted import GAME
from tilehouse.server.parties import timekeeping
from tilehouse.server.worker import WorkerUnavailableError
from tilehouse.tiles.stream import Stream

WINNING = "FF 1111m 2222m 3333m"


def discard(tile):
    return {"kind": "discard", "tile": tile}


def origins(player):
    return sorted((it["origin"], it["seat"]) for it in ask(player, "GET", "history")["games"])


def seat_a_friend(seat):
    seat.do("invite", name="Ann")
    bo = seat.room.join("Bo")
    seat.do("admit", guest=bo.me["key"])
    return bo


def test_a_whole_game_is_saved_and_the_next_carries_the_scores_as_east_moves_right(player, site):
    seat = Seat(player)
    first = seat.game
    assert refusal(seat.send("deal", **first)) == (409, "game_not_over")
    seat.play_out(Bot("casual", practice_card()))
    end = seat.moment
    site.tables_of.cache_clear()
    assert seat.moment == end
    following, repeat = (seat.do("deal", **first)["play"]["moment"] for _ in range(2))
    assert (following["number"], repeat) == (2, following)
    assert following["view"]["east"] == (end["view"]["east"] + 1) % 4
    scores = [each["score"] for each in following["view"]["players"]]
    assert scores == end["view"]["result"]["payments"]
    export = ask(player, "GET", "profile/export")
    assert set(export["tables"][0]["games"]) == {game["id"] for game in export["games"]}
    assert export["parties"] == ask(player, "GET", "parties") == []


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
    before = seat.moment
    seat.room.wait(600)
    assert seat.moment == before
    seat.answer(discard("9p")).raise_for_status()
    seen = len(seat.view["happenings"])
    seat.room.move_on()
    assert len(seat.view["happenings"]) == seen + 1


def test_a_discard_that_the_player_could_claim_waits_for_them_however_long(player):
    seat = Seat(player, stacked({0: "55m"}, "5m", east=2).throw(), "hongkong")
    seat.room.wait(600)
    assert (seat.view["live_discard"]["tile"], seat.play["pause"]) == ("5m", None)
    seat.act("decline")
    seat.room.wait(3)
    assert seat.room.state.discards or seat.room.state.melds != ((),) * 4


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
    assert refusal(seat.answer(action, **fields)) == answer
    assert seat.moment == before


def test_a_repeat_is_harmless_and_racing_requests_make_one_table_and_one_move(player):
    with ThreadPoolExecutor(6) as pool:
        seated = [*pool.map(lambda _: sit(player).json(), range(6))]
        assert len({(it["code"], it["play"]["table"]) for it in seated}) == 1
        seat = Seat(player, in_play("9p"))
        move = {"id": "twice", "action": discard("9p"), **seat.prompt}
        first, *again = pool.map(lambda _: seat.do("act", **move), range(6))
    assert again == [first] * 5
    assert [it["kind"] for it in seat.view["happenings"]].count("discarded") == 1


def test_without_the_worker_the_table_says_so_and_waits(player, site):
    def unavailable(*_):
        raise WorkerUnavailableError

    seat = Seat(player, in_play("9p"))
    seat.answer(discard("9p")).raise_for_status()
    before, site.bots.run = seat.moment, unavailable
    seat.do("customs", customs={"pace": "fastest"})
    with player.client.websocket_connect(f"{API}/{seat.room.code}/socket") as socket:
        faults = (socket.receive_json().get("fault") for _ in range(5))
        assert next(filter(None, faults)) == "bots_unavailable"
    assert seat.moment == before


def test_an_expert_that_is_thinking_holds_up_no_other_table(player, stranger, site):
    thinking, done = Event(), Event()

    class Slow(InlineWorker):
        def run(self, job, *args):
            thinking.set()
            assert done.wait(20)
            return job(*args)

    def hurried(seat):
        view = GAME.engine.view(seat.room.state, 0)
        seat.answer(asdict(Bot("casual", practice_card())(view, Stream("")))).raise_for_status()
        seat.do("customs", customs={"pace": "fastest"})
        return seat.client.websocket_connect(f"{API}/{seat.room.code}/socket")

    def wait_for_the_pass(seat, socket):
        while not seat.room.state.charleston.passes:
            socket.receive_json()

    site.experts = Slow()
    slow, quick = Seat(player, bots="expert"), Seat(stranger, bots="casual")
    with hurried(slow) as waiting:
        assert thinking.wait(20)
        with hurried(quick) as socket:
            wait_for_the_pass(quick, socket)
        assert not slow.room.state.charleston.passes
        done.set()
        wait_for_the_pass(slow, waiting)


def test_play_stands_still_while_every_socket_of_the_player_holds_it(server):
    with closing(Remote(server.url).sit_alone("hongkong")) as ann, ExitStack() as sockets:
        ann.send({"kind": "invite", "name": "Ann"})
        eve = sockets.enter_context(closing(Remote(server.url).join(ann.code, "Eve", watch=True)))
        eve.connect()
        ann.connect()
        while True:  # play waits at any discard that she could claim before her turn
            ann.until(lambda _: len(ann.moment["view"]["actions"]) > 1)
            if not (view := ann.moment["view"])["live_discard"]:
                break
            ann.move(ann.wish() | {"action": {"kind": "decline"}})
            ann.until(lambda _: ann.moment["view"]["prompt"] != view["prompt"])
        ann.socket.send('{"hold": true}')
        throw = next(it for it in ann.moment["view"]["actions"] if it["kind"] == "discard")
        ann.move(ann.wish() | {"action": throw})
        held = ann.moment["sequence"]
        with pytest.raises(TimeoutError):
            ann.listen(0.5)
        ann.socket.send('{"hold": false}')
        ann.until(lambda _: ann.moment["sequence"] > held)


@pytest.mark.parametrize("invited", [False, True])
def test_a_player_is_seen_off_only_where_others_could_miss_them(player, monkeypatch, invited):
    seat, seen_off = Seat(player, in_play("9p")), []
    monkeypatch.setattr(timekeeping, "see_off", lambda _, gone: seen_off.extend(gone))
    with player.client.websocket_connect(f"{API}/{seat.room.code}/socket") as socket:
        socket.receive_json()
        if invited:
            seat.do("invite", name="Ann")
    player.client.portal.call(player.client.app.state.timekeepers.close)
    assert {*seen_off} == ({seat.profile} if invited else set())


def test_a_table_is_left_only_by_naming_it(player):
    seat = Seat(player, in_play("9p"))
    prompt = seat.prompt
    assert Seat(player, leaving="other").id == seat.id
    new = Seat(player, leaving=seat.id, bots="strong")
    assert new.table["seats"] == [None, "strong", "strong", "strong"]
    assert refusal(seat.send("act", action=discard("9p"), **prompt)) == (409, "stale")
    assert own_table(player, "american")["table"] == new.id != seat.id


def test_another_profile_cannot_find_see_or_play_at_a_table_until_it_is_invited(player, stranger):
    seat = Seat(player, in_play("9p"))
    other = Friend(seat.room, stranger)
    assert other.party["code"] == "no_such_table"
    assert refusal(other.send("join", name="Bo")) == (404, "no_such_table")
    assert refusal(other.send("act", action=discard("9p"), **seat.prompt)) == (404, "no_such_table")
    seat.do("invite", name="Ann")
    assert (other.party["guests"][0]["name"], other.play) == ("Ann", None)
    Seat(player, leaving=seat.id)
    assert other.party["code"] == "no_such_table"


def test_a_watcher_sees_no_rack_and_the_game_stays_its_players(player):
    seat = Seat(player, dealt(WINNING))
    seat.do("invite", name="Ann")
    eve = seat.room.join("Eve", watch=True)
    assert (eve.view["rack"], eve.party["own"]) == ([], True)
    assert refusal(eve.send("invite", name="Eve")) == (403, "not_the_host")
    seat.act("mahjong")
    assert (origins(player), origins(eve.player)) == ([("bots", 0)], [])


def test_a_friend_takes_a_bots_seat_and_then_neither_can_read_the_others_tiles(player):
    seat = Seat(player, dealt(WINNING))
    before = seat.view["rack"]
    bo = seat_a_friend(seat)
    assert (seat.view["rack"], bo.view["seat"], bo.party["own"]) == (before, 1, False)
    assert (ask(player, "GET", "profile/export")["games"], own_table(player, "american")) == (
        [],
        None,
    )
    assert [it["code"] for it in ask(player, "GET", "parties")] == [seat.room.code]
    seat.act("mahjong")
    assert (origins(player), origins(bo.player)) == ([("friends", 0)], [("friends", 1)])
    (listed,) = ask(player, "GET", "history")["games"]
    replay = ask(player, "GET", f"history/games/{listed['id']}")
    assert listed["names"] == replay["names"] == {"0": "Ann", "1": "Bo"}
    assert Seat(player).room.code != seat.room.code


@pytest.mark.parametrize("dealt_again", [False, True])
def test_games_finished_before_a_friend_came_stay_the_players_own(player, stranger, dealt_again):
    seat = Seat(player, dealt(WINNING))
    seat.act("mahjong")
    if dealt_again:
        seat.do("deal", **seat.game)
    bo = seat_a_friend(seat)
    assert (origins(player), origins(bo.player)) == ([("bots", 0)], [])
    assert bo.view["players"][0]["score"] > 0
    ask(
        stranger,
        "POST",
        "profile/import",
        content=player.client.get("/api/v1/profile/export").content,
    )
    assert origins(stranger) == [("bots", 0)]


def test_a_friends_game_outlives_the_profile_whose_table_it_was(player):
    seat = Seat(player, dealt(WINNING))
    bo = seat_a_friend(seat)
    rack = bo.view["rack"]
    ask(player, "DELETE", "profile")
    assert (bo.view["rack"], bo.party["host"]) == (rack, bo.party["me"])


@pytest.mark.parametrize("command", ["close", "leave"])
def test_a_player_who_closes_or_leaves_their_own_table_keeps_its_game(player, command):
    seat = Seat(player, in_play("9p"))
    before = seat.moment
    seat.do(command)
    again = Seat(player)
    assert (again.moment, again.room.code != seat.room.code) == (before, True)
