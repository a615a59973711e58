import json
from base64 import b64encode
from random import Random

import pytest
import sqlalchemy as sa

from tests.coach.moments import SUBJECTS, played
from tests.coach.stored import store_game
from tests.hongkong.positions import WIN, stacked
from tests.server.player import refusal
from tests.server.seat import Seat
from tests.solitaire.positions import TRAP_PLAN
from tilehouse.games import GAMES
from tilehouse.store import log, schema
from tilehouse.store.tables import extended
from tilehouse.table.past import slips_in

API = "/api/v1/history"
both_games = pytest.mark.parametrize("kind", SUBJECTS)


def finish(player, kind, **options):
    return store_game(player.site.engine, player.profile, kind, **options)


def listed(player, **query):
    return player.client.get(API, params=query).json()["games"]


def record_of(player, kind):
    return player.client.get(f"{API}/games/{finish(player, kind).saved.id}/record").json()


def bring(player, record):
    contents = record if isinstance(record, bytes) else json.dumps(record).encode()
    return player.client.post(f"{API}/records", json={"contents": b64encode(contents).decode()})


@both_games
def test_advice_answers_the_players_own_prompt_and_nobody_elses(player, stranger, kind):
    seat = Seat(player, stacked({}) if kind == "hongkong" else None, kind)
    address = f"/api/v1/coach/parties/{seat.room.code}"
    advice = player.client.get(address).json()
    assert advice["prompt"] == seat.moment["view"]["prompt"]
    assert refusal(stranger.client.get(address)) == (404, "no_such_table")
    seat.answer(advice["suggestions"][0]["action"]).raise_for_status()
    assert refusal(player.client.get(address)) == (409, "nothing_asked")


def test_every_finished_game_is_listed_and_an_unfinished_one_shows_no_tile(player, stranger):
    unfinished = finish(player, "hongkong", leave_out=1).saved.id
    ended = [finish(player, kind) for kind in SUBJECTS]
    player.open_trap()
    player.match(*TRAP_PLAN)
    assert sorted(each["game"] for each in listed(player)) == ["american", "hongkong", "solitaire"]
    assert listed(player, game="hongkong")[0]["summary"]["payments"] == [*ended[1].state.payments]
    for route in ("", "/record", "/review"):
        assert refusal(player.client.get(f"{API}/games/{unfinished}{route}"))[0] == 404
        assert refusal(stranger.client.get(f"{API}/games/{ended[0].saved.id}{route}"))[0] == 404


def test_a_hand_won_in_its_deal_is_listed_and_replays(player):
    Seat(player, stacked({2: "12345678f"}), "hongkong")
    Seat(player, game="american")
    [game] = [each for each in listed(player) if each["game"] == "hongkong"]
    assert len(player.client.get(f"{API}/games/{game['id']}").json()["frames"]) == 1


@both_games
def test_a_replay_ends_where_the_game_did_and_tells_each_seat_its_own_side(player, kind):
    table = finish(player, kind)
    for seat in (0, 2):
        frames = player.client.get(f"{API}/games/{table.saved.id}?seat={seat}").json()["frames"]
        assert frames[-1]["table"]["racks"] == [list(rack) for rack in table.state.racks]
        draws = [it for frame in frames for it in frame["told"] if it["kind"] == "drew"]
        assert {it["seat"] for it in draws if it["tile"]} == {seat}


def test_a_review_marks_a_win_that_was_passed_up_above_all(player):
    position = stacked({0: "46m 555z 666z 777z 22z"}, "3z 3z 5m", east=3).go_round(2).throw()
    state, declined = position.state, [*position.log]
    position.answer()
    [slip] = slips_in(
        GAMES["hongkong"], state, [[it] for it in position.log[len(declined) :]], 0, 0
    )
    assert (slip.better.action, slip.chosen.action.kind) == (WIN, "decline")
    assert slip.chosen.cost > 1


@both_games
def test_a_review_comes_in_parts_and_judges_only_on_what_the_seat_could_see(player, kind):
    game, slips, start = finish(player, kind).saved.id, [], 0
    while start is not None:
        part = player.client.get(f"{API}/games/{game}/review?start={start}").json()
        slips, start = slips + part["slips"], part["next"]
    assert slips
    for slip in slips[:3]:
        state, seat, events = played(kind, 0)[1][slip["step"]]
        [again] = slips_in(
            GAMES[kind], SUBJECTS[kind].redeal(state, 0, Random(0)), [events[:1]], 0, 0
        )
        assert (seat, again.chosen.cost) == (0, slip["chosen"]["cost"])


@both_games
def test_playing_on_seats_the_player_at_that_moment_and_counts_in_no_statistic(player, kind):
    game, asked = finish(player, kind).saved.id, {"step": 60, "seat": 2}
    player.client.post(f"{API}/games/{game}/play-on", json=asked).raise_for_status()
    tables = player.site.tables_of(kind)
    table = tables.current(player.profile)
    assert (table.state, table.seats.index(None)) == (played(kind, 0)[1][60][0], 2)
    rest = {f"more{at}": step[2] for at, step in enumerate(played(kind, 0)[1][60:])}
    with player.site.engine.begin() as connection:
        log.write(connection, extended(table, rest, None, player.site.now())[1])
    assert sorted(each["origin"] for each in listed(player)) == ["bots", "played_on"]
    totals = {each["game"]: each for each in player.client.get(f"{API}/statistics").json()}
    assert totals[kind]["gains"] == [tables.current(player.profile).state.payments[0]]


@both_games
def test_a_record_imports_once_however_it_was_saved_and_exports_the_same(player, stranger, kind):
    record = record_of(player, kind)
    resaved = json.dumps(record, indent=1, sort_keys=True).replace("\n", "\r\n").encode("utf-16")
    [game] = {bring(stranger, each).json()["id"] for each in (record, resaved)}
    assert stranger.client.get(f"{API}/games/{game}/record").json() == record
    assert [each["origin"] for each in listed(stranger)] == ["imported"]
    stranger.client.delete(f"{API}/games/{game}")
    player.client.delete(f"{API}/games/{listed(player)[0]['id']}")
    assert (len(listed(player)), len(listed(stranger))) == (1, 0)


def damaged(record):
    """Each with the words that its refusal must hold. Without a checksum, the play is checked."""
    bare = {key: value for key, value in record.items() if key != "checksum"}
    first, wall = record["opening"], record["opening"]["wall"]
    yield record | {"version": 2}, "newer"
    yield record | {"game_format": record["game_format"] + 1}, "newer"
    yield record | {"game": "riichi"}, "riichi"
    yield record | {"seat": 4}, '"seat" cannot be 4'
    yield record | {"seat": [1]}, '"seat" cannot be [1]'
    yield record | {"ended_at": "then"}, "not a time"
    yield record | {"actions": record["actions"][1:]}, "checksum"
    yield json.dumps(record).encode()[:-9], "cut short"
    yield b"\x89PNG", "not a Tilehouse game record"
    yield bare | {"actions": record["actions"][:-1]}, "does not end"
    yield bare | {"actions": [[{"kind": "danced"}]]}, "danced"
    yield (
        bare | {"actions": [[{"kind": "discarded", "seat": 0, "tile": "8f"}]]},
        "cannot have happened",
    )
    yield bare | {"opening": first | {"wall": [*wall[:-40], *["1m"] * 40]}}, "one whole set"


@both_games
def test_a_damaged_or_newer_record_is_refused_with_the_reason_and_nothing_is_kept(
    player, stranger, kind
):
    for record, words in damaged(record_of(player, kind)):
        assert words in bring(stranger, record).json()["message"]
    with player.site.engine.connect() as connection:
        assert connection.scalars(sa.select(schema.games.c.owner_id)).all() == [player.profile]


def test_a_record_or_its_rules_that_nest_too_deeply_are_refused(player):
    record = record_of(player, "hongkong")
    del record["checksum"]
    record["opening"]["rules"] = "a." * 20_000 + "a = 1"
    for deep in (record, b'{"format": "tilehouse-record", "opening": ' + b"[" * 500_000):
        assert "nested too deeply" in bring(player, deep).json()["message"]


@both_games
@pytest.mark.parametrize("seed", [1, 3])
def test_a_replay_shows_the_latest_discard_and_ends_on_the_winning_tile(player, kind, seed):
    table = finish(player, kind, seed=seed)
    replay = player.client.get(f"{API}/games/{table.saved.id}").json()
    latest, won = None, replay["summary"]
    for frame in replay["frames"][:-1]:
        for it in frame["told"]:
            if it["kind"] in ("discarded", "began_kong"):
                latest = {"seat": it["seat"], "tile": it["tile"]}
        assert frame["last"] == latest
    if won["winner"] is not None and won["discarder"] is None:
        seen = [it for it in table.state.seen[won["winner"]] if it.kind in ("drew", "exchanged")]
        tile = seen[-1].tile.value if seen[-1].kind == "drew" else "J"
        latest = {"seat": won["winner"], "tile": tile}
    assert replay["frames"][-1]["last"] == latest
