import csv
import io
import json
from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.server.members import API, Member, mahjong
from tests.server.player import refusal
from tilehouse.hongkong.rules.documents import as_document
from tilehouse.hongkong.rules.presets import preset
from tilehouse.server.app import create_api
from tilehouse.store import schema
from tilehouse.store.backup import back_up, bring_back
from tilehouse.store.clearing import clear_abandoned
from tilehouse.store.database import open_database, url_in
from tilehouse.store.groups.groups import Groups
from tilehouse.store.groups.pads import find_pad
from tilehouse.store.groups.results import results_of


@pytest.fixture
def ann(site, client):
    return Member(site, client).found()


@pytest.fixture
def pad(ann):
    ann.do("add", names=["Bo", "Cy", "Di"])
    return ann.pad(1, 2, 3, 4)


def test_to_anyone_but_a_member_a_group_and_its_pads_are_not_there(ann, pad):
    stranger = ann.browser()
    asks = {
        "changes": {"change": {"kind": "leave"}},
        "tables": {"id": "a", "members": [1]},
        "pads": {"id": "a"},
    }
    paths = create_api().openapi()["paths"]
    routes = [(method, path) for path in paths if "/{group}" in path for method in paths[path]]
    assert len(routes) == 8
    for method, path in routes:
        address = path.format(group=ann.id, tournament="t", round=1, table=1)
        answer = stranger.client.request(method, address, json=asks.get(path.rpartition("/")[2]))
        assert refusal(answer) == (404, "no_such_group"), path
    assert stranger.client.get(f"{API}/evenings/{pad}").status_code == 404
    assert stranger.write(pad, mahjong(0)).status_code == 404
    assert stranger.client.get(f"{API}/groups").json() == []
    assert ann.profile not in ann.bring("Eve").get().text


def test_a_name_on_a_pad_is_claimed_later_with_its_scores_and_only_once(ann, pad):
    ann.write(pad, mahjong(1, 0))
    link, late = ann.view["link"], ann.browser()
    assert late.client.get(f"{API}/groups/links/{link}").json()["unclaimed"] == ["Bo", "Cy", "Di"]
    bo = ann.bring("bo")
    assert bo.totals()[bo.view["me"]] == 100
    assert refusal(late.join(link, "BO")) == (409, "member_name_taken")
    assert refusal(ann.change("rename", member=2, name="Eve")) == (403, "not_your_name")
    ann.do("release", member=2)
    assert bo.get().status_code == 404
    assert late.join(link, "Bo").is_success
    assert late.view["me"] == 2


def test_the_organiser_alone_removes_a_member_and_renews_the_link(ann):
    bo, link = ann.bring("Bo"), ann.view["link"]
    code = ann.play(1, 2)
    for kind, fields in {
        "remove": {"member": 1},
        "renew": {"link": link},
        "season": {"title": "x"},
    }.items():
        assert refusal(bo.change(kind, **fields)) == (403, "not_the_organiser")
    ann.do("remove", member=2)
    assert bo.get().status_code == 404
    assert bo.table(code)["me"] is None
    assert refusal(bo.join(link, "Robert")) == (403, "removed")
    ann.do("renew", link=link)
    renewed = ann.view["link"]
    ann.do("renew", link=link)
    assert link != renewed == ann.view["link"]
    assert refusal(ann.browser().join(link, "Cy")) == (404, "bad_group_link")


def test_an_organiser_who_leaves_hands_on_and_the_last_to_leave_takes_the_group(ann, pad, site):
    bo, link = ann.bring("Bo"), ann.view["link"]
    ann.write(pad, mahjong(0))
    ann.do("leave")
    assert [it["role"] for it in bo.view["members"]][:2] == ["left", "organiser"]
    ann.join(link, "Whoever")
    assert ann.totals()[ann.view["me"]] == 150
    ann.do("leave")
    bo.do("leave")
    with site.engine.connect() as connection:
        for table in (schema.groups, schema.group_results, schema.group_pads, schema.group_members):
            assert not connection.execute(sa.select(table)).all()


@pytest.mark.parametrize(
    ("kind", "count", "bots", "tables"),
    [
        ("american", 3, True, [(4, 3)]),
        ("american", 3, False, [(3, 3)]),
        ("american", 5, True, [(4, 5)]),
        ("hongkong", 3, False, [(4, 3)]),
        ("hongkong", 5, True, [(4, 2), (4, 3)]),
    ],
)
@pytest.mark.one_case
def test_play_seats_whoever_is_there(site, client, kind, count, bots, tables):
    ann = Member(site, client).found(kind)
    for number in range(count - 1):
        assert ann.bring(f"Guest {number}").view
    here = [it["key"] for it in ann.view["members"] if it["here"]]
    assert ann.play(*here, bots=bots, id="once") == ann.play(*here, bots=bots, id="once")
    views = [ann.table(it["code"]) for it in ann.view["tables"]]
    assert sorted((it["seats"], len(it["guests"])) for it in views) == tables
    assert all(it["started"] for it in views)
    ann.play(*here)
    assert len(ann.view["tables"]) == len(tables)


@pytest.mark.both_databases
def test_one_ledger_holds_online_games_and_pads_by_evening_season_and_all_time(ann, pad, clock):
    ann.bring("Bo")
    summary = ann.finish_game(ann.play(1, 2))
    online = {1: summary.payments[0], 2: summary.payments[1]}
    assert ann.totals() == online
    clock.now += timedelta(days=7)
    ann.do("season", title="Spring")
    ann.write(pad, mahjong(2, 3, 500))
    written = {1: -500, 2: -500, 3: 2000, 4: -1000}
    for span in ("evening", "season"):
        assert (ann.totals(span=span, number=0), ann.totals(span=span)) == (online, written)
    assert ann.totals() == {key: online.get(key, 0) + it for key, it in written.items()}
    ledger = ann.ledger()
    assert (ledger["best"][0]["member"], ledger["best"][0]["worth"]) == (3, 500)
    assert ledger["books"][0]["chart"][0] == [0, 0, 2000]


def test_points_and_dollars_are_never_added(site, client):
    rules = as_document(preset())
    ann = Member(site, client).found("hongkong", **rules)
    ann.do("add", names=["Bo", "Cy", "Di"])
    win = {"kind": "win", "winner": 0, "discarder": 1, "faan": 3}
    points = ann.write(ann.pad(1, 2, 3, 4), win).json()["totals"]
    ann.do("terms", title="Tuesdays", rules=rules | {"payment": rules["payment"] | {"money": 0.1}})
    dollars = ann.write(ann.pad(1, 2, 3, 4), win).json()["totals"]
    assert points != dollars
    assert ann.totals() == dict(enumerate(points, 1))
    assert ann.totals(money=True) == dict(enumerate(dollars, 1))
    assert [it["money"] for it in ann.ledger()["owing"]] == [False, True]


def test_a_debt_that_is_marked_as_paid_goes_and_the_standings_stay(ann, pad):
    ann.write(pad, mahjong(0, 1))
    totals = ann.totals()
    for number, debt in enumerate(ann.ledger()["owing"][0]["debts"]):
        for _ in "twice":
            ann.do("paid", id=f"paid{number}", money=False, **debt)
    assert (ann.ledger()["owing"], ann.totals()) == ([], totals)
    ann.do("strike", id="paid0")
    assert ann.ledger()["owing"][0]["debts"] == [{"payer": 2, "payee": 1, "amount": 50}]


def test_a_correction_shows_who_made_it_and_takes_a_part_in_the_game(ann, pad):
    bo, eve = ann.bring("Bo"), ann.bring("Eve")
    ann.write(pad, mahjong(0, 1), "first")
    assert refusal(eve.write(pad, mahjong(1, 0), "first")) == (403, "not_yours")
    for _ in "twice":
        bo.write(pad, mahjong(1, 0), "first")
    [result] = ann.ledger()["results"]
    assert [(it["by"], it["payments"]) for it in result["corrections"]] == [
        (2, [100, -50, -25, -25])
    ]
    assert refusal(ann.change("strike", id=result["id"])) == (409, "on_a_pad")


def test_an_evening_of_ones_own_is_copied_in_once(ann):
    start = {"game": "american", "names": ["ann", "Bo", "Cy", "Di"]}
    ann.client.put(f"{API}/evenings/own", json=start)
    ann.write("own", mahjong(0))
    for id in "ab":
        ann.post("/pads", id=id, evening="own").raise_for_status()
    assert ann.totals() == {1: 150, 2: -50, 3: -50, 4: -50}


_SEAT = st.integers(0, 3)
_STEPS = st.lists(
    st.tuples(st.just("write"), st.sampled_from("abc"), _SEAT, st.integers(1, 75))
    | st.tuples(st.just("strike"), st.sampled_from("abc"))
    | st.tuples(st.just("seat"), st.permutations(["Ann", "Bo", "Cy", "Di", "Eve"]))
    | st.tuples(
        st.just("correct"),
        st.permutations([1, 2, 3, 4, None]),
        st.lists(st.integers(-99, 99), min_size=4, max_size=4),
    )
    | st.tuples(st.just("void"), st.booleans()),
    max_size=6,
)


def test_a_ledgers_totals_equal_its_games_under_any_corrections(ann, pad):
    ann.do("add", names=["Eve"])
    online = ann.finish_game(ann.play(1)).payments
    game = {"id": ann.ledger()["results"][0]["id"], "paid": {1: online[0]}, "struck": False}
    keys = {name: key for key, name in ann.names.items()}

    @settings(suppress_health_check=[*HealthCheck])
    @given(_STEPS)
    def correct(steps):
        for step in steps:
            match step:
                case "write", id, winner, value:
                    ann.write(pad, mahjong(winner, None, value), id).raise_for_status()
                case "strike", id:
                    ann.on_pad(pad, kind="strike", id=id).raise_for_status()
                case "seat", names:
                    ann.on_pad(
                        pad, kind="terms", names=names[:4], rules={"kitty": 5}
                    ).raise_for_status()
                case "void", struck if ann.change(
                    "strike", id=game["id"], struck=struck
                ).is_success:
                    game["struck"] = struck
                case "correct", players, amounts:
                    fields = {"players": players, "payments": [*amounts, -sum(amounts)], "wins": []}
                    if ann.change("correct", id=game["id"], **fields).is_success:
                        game["paid"] = dict(zip(players, fields["payments"], strict=True))
        sheet = ann.client.get(f"{API}/evenings/{pad}").json()
        expected = Counter({} if game["struck"] else game["paid"])
        expected.update(dict(zip(map(keys.get, sheet["names"]), sheet["totals"], strict=True)))
        totals, rows = ann.totals(), [*csv.DictReader(io.StringIO(ann.get("/csv").text))]
        for name, key in keys.items():
            column = [Decimal(row.get(name) or 0) for row in rows if row["Entry"]]
            assert totals.get(key, 0) == expected[key] == sum(column)

    correct()
    assert len(ann.ledger()["results"][-1]["corrections"]) > 3


def test_a_correction_that_does_not_add_up_is_refused(ann):
    ann.finish_game(ann.play(1))
    fields = {"id": ann.ledger()["results"][0]["id"], "players": [1, None], "wins": []}
    for payments, code in (
        ([5, -4], "unbalanced"),
        ([0.5, -0.5], "part_of_a_point"),
        ([0], "bad_request"),
    ):
        assert refusal(ann.change("correct", **fields, payments=payments)) == (422, code)


def test_names_stay_text_in_the_spreadsheet(ann):
    ann.do("add", names=["=1+1", "陳太", 'A,"B'])
    ann.write(ann.pad(1, 2, 3, 4), mahjong(1))
    head, game, total = csv.reader(io.StringIO(ann.get("/csv").content.decode("utf-8-sig")))
    assert head[-5:] == ["Ann", "'=1+1", "陳太", 'A,"B', "Others"]
    assert (game[0], game[3]) == ("2026-03-02 12:00:00", "'=1+1")
    assert total[-5:-1] == ["-50", "150", "-50", "-50"]


def start_tournament(ann, count, online=False, rounds=2):
    fields = {"id": "cup", "title": "Cup", "online": online, "rounds": rounds}
    for _ in "twice":
        ann.do("tournament", members=[*range(1, count + 1)], **fields)
    [only] = ann.view["tournaments"]
    return f"/tournaments/{only['id']}"


def test_a_tournament_at_real_tables_is_scored_from_each_table_and_survives_a_drop_out(ann):
    ann.do("add", names=[f"Player {number}" for number in range(2, 41)])
    cup = start_tournament(ann, 40)
    first, second = ann.get(cup).json()["tournament"]["seating"]
    own, other = [at for at, table in enumerate(first) if 1 not in table][:2]
    scorer = ann.bring(f"Player {first[own][0]}")
    assert refusal(scorer.post(f"{cup}/1/{other + 1}")) == (403, "not_yours")
    assert refusal(ann.post(f"{cup}/2/1")) == (409, "not_in_play")
    pad = scorer.post(f"{cup}/1/{own + 1}").json()["evening"]
    assert ann.post(f"{cup}/1/{own + 1}").json()["evening"] == pad
    for _ in range(5):
        scorer.write(pad, mahjong(0))
    view = ann.get(cup).json()
    assert view["standings"][0] == {
        "member": first[own][0],
        "place": 1,
        "total": 600,
        "games": 4,
        "wins": 4,
    }

    opened = ann.post(f"{cup}/1/{other + 1}").json()["evening"]
    for late in (first[own][1], first[other][0]):
        ann.do("drop", member=late)
    short = ann.post(f"{cup}/1/{other + 1}").json()["evening"]
    assert len(ann.client.get(f"{API}/evenings/{short}").json()["names"]) == 3
    assert ann.write(opened, mahjong(0)).status_code == 404
    for _ in "twice":
        ann.do("round", round=1)
    after = ann.get(cup).json()
    assert after["standings"] == view["standings"]
    assert (after["tournament"]["round"], after["tournament"]["over"]) == (2, False)
    assert sum(map(len, after["tournament"]["seating"][1])) == sum(map(len, second)) - 2
    ann.do("round", round=2)
    assert ann.view["tournaments"][0]["over"]


@pytest.mark.slow
def test_an_online_round_is_four_games_with_a_short_table_playing_as_three(ann):
    bo, _ = ann.bring("Bo"), ann.bring("Cy")
    cup = start_tournament(ann, 3, online=True)
    code = bo.post(f"{cup}/1/1").json()["code"]
    assert (ann.post(f"{cup}/1/1").json()["code"], bo.table(code)["seats"]) == (code, 3)
    lasts, totals = [], Counter()
    for _ in range(4):
        totals.update(dict(enumerate(ann.finish_game(code).payments)))
        lasts.append(bo.table(code)["play"]["is_last"])
    assert lasts == [False, False, False, True]
    view = ann.get(cup).json()
    scored = {it["member"]: it["total"] for it in view["standings"]}
    assert scored == {key: totals[at] for at, key in enumerate(view["tournament"]["seating"][0][0])}
    ann.do("round", round=1)
    assert bo.table(code)["closed"]


@pytest.mark.parametrize("rounds", [4, "single_hand"])
def test_each_deals_once_on_a_hong_kong_tournaments_pad(site, client, rounds):
    ann = Member(site, client).found("hongkong", match={"rounds": rounds})
    ann.do("add", names=["Bo", "Cy", "Di"])
    casual = ann.pad(1, 2, 3, 4)
    pad = ann.post(f"{start_tournament(ann, 4)}/1/1").json()["evening"]

    def dealers(pad):
        for hand in (
            {"kind": "win", "winner": 0, "discarder": 1, "faan": 3},
            *[{"kind": "draw"}] * 3,
        ):
            sheet = ann.write(pad, hand).raise_for_status().json()
        return [it["reckoned"]["deal"]["east"] for it in sheet["rows"]]

    assert dealers(pad) == [0, 1, 2, 3]
    assert dealers(casual) == ([0] * 4 if rounds == 4 else [0, 1, 2, 3])


@pytest.mark.slow
@pytest.mark.parametrize("rounds", [4, "single_hand"])
def test_each_deals_once_at_a_hong_kong_tournaments_table(site, client, rounds):
    # Nobody reaches this minimum, and East would deal again after each draw.
    ann = Member(site, client).found("hongkong", match={"rounds": rounds}, scoring={"minimum": 10})
    for name in ("Bo", "Cy", "Di"):
        ann.bring(name)
    code = ann.post(f"{start_tournament(ann, 4, online=True)}/1/1").json()["code"]
    plays = []
    for _ in range(4):
        ann.finish_game(code)
        plays.append(ann.table(code)["play"])
    assert [it["moment"]["view"]["east"] for it in plays] == [0, 1, 2, 3]
    assert [it["is_last"] for it in plays] == [False, False, False, True]


def as_host(members, code, **command):
    host = next(it for it in members if (view := it.table(code))["me"] == view["host"])
    return host.client.post(f"{API}/parties/{code}/commands", json={"id": "a", "command": command})


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["american", "hongkong"])
def test_east_goes_on_round_at_a_tournaments_table_that_is_opened_again(site, client, kind):
    ann = Member(site, client).found(kind)
    members = [ann, *map(ann.bring, ("Bo", "Cy", "Di"))]
    cup, easts, codes = start_tournament(ann, 4, online=True), [], set()
    for _ in range(4):
        code = ann.post(f"{cup}/1/1").json()["code"]
        codes.add(code)
        ann.finish_game(code)
        easts.append(ann.table(code)["play"]["moment"]["view"]["east"])
        as_host(members, code, kind="close").raise_for_status()
    assert (easts, len(codes)) == ([0, 1, 2, 3], 4)


def test_a_groups_page_lists_a_tournaments_table_for_its_own_players_alone(ann):
    bo, _, di = map(ann.bring, ("Bo", "Cy", "Di"))
    code = ann.post(f"{start_tournament(ann, 3, online=True)}/1/1").json()["code"]
    assert [(it["code"], it["mine"]) for it in bo.view["tables"]] == [(code, True)]
    assert di.view["tables"] == []


def test_a_tournaments_host_can_neither_throw_in_a_game_nor_unseat_a_rival(ann):
    members = [ann, *map(ann.bring, ("Bo", "Cy"))]
    code = ann.post(f"{start_tournament(ann, 3, online=True)}/1/1").json()["code"]
    view = ann.table(code)
    rival = next(it["key"] for it in view["guests"] if it["key"] != view["host"])
    for command in (
        {"kind": "rematch", "table": view["play"]["table"]},
        {"kind": "close"},
        {"kind": "replace", "guest": rival},
        {"kind": "remove", "guest": rival},
    ):
        assert refusal(as_host(members, code, **command)) == (409, "tournament_on")


@pytest.mark.parametrize("going", [{"kind": "leave"}, {"kind": "sit", "seat": None}])
def test_a_tournaments_game_counts_for_a_player_who_gets_up_from_it(ann, going):
    bo, _ = map(ann.bring, ("Bo", "Cy"))
    cup = start_tournament(ann, 3, online=True)
    code = ann.post(f"{cup}/1/1").json()["code"]
    asked = {"id": "a", "command": going}
    bo.client.post(f"{API}/parties/{code}/commands", json=asked).raise_for_status()
    ann.finish_game(code)
    assert [it["games"] for it in ann.get(cup).json()["standings"]] == [1, 1, 1]


def test_a_groups_tables_are_never_cleared_as_idle(ann, site, clock):
    code = ann.play(1)
    ann.client.post(f"{API}/parties", json={"id": "a", "kind": "hongkong", "name": "Ann"})
    assert clear_abandoned(site.engine, clock.now + timedelta(days=999)).tables == 1
    assert not ann.table(code)["closed"]


def test_erasing_takes_the_name_from_the_group_and_leaves_the_others_their_ledger(ann, site):
    bo = ann.bring("Bartholomew")
    ann.do("add", names=["Cy", "Di"])
    pad = bo.pad(1, 2, 3, 4)
    totals = dict(enumerate(bo.write(pad, mahjong(1)).json()["totals"], 1))
    ann.play(1, 2)
    bo.client.delete(f"{API}/profile").raise_for_status()
    assert ann.totals() == totals
    assert ann.write(pad, mahjong(0)).json()["names"] == ["Ann", "(2)", "Cy", "Di"]
    with site.engine.connect() as connection:
        kept = str(
            [connection.execute(sa.select(it)).all() for it in schema.metadata.sorted_tables]
        )
    assert "Bartholomew" not in kept
    assert bo.profile not in kept


def exported(member):
    return member.client.get(f"{API}/profile/export").json()


def take(member, export):
    return member.client.post(f"{API}/profile/import", content=json.dumps(export)).json()


def test_an_export_brings_a_group_back_whole_with_names_to_claim(ann, pad):
    bo = ann.bring("Bo")
    ann.write(pad, mahjong(0))
    ann.write(ann.post(f"{start_tournament(ann, 4)}/1/1").json()["evening"], mahjong(1))
    export, ledger, link = exported(bo), ann.ledger(), ann.view["link"]
    assert not any(secret in json.dumps(export) for secret in (link, ann.profile))
    heir = ann.browser()
    assert take(heir, export)["groups"] == 0
    assert heir.get().status_code == 404
    for member in (ann, bo):
        member.client.delete(f"{API}/profile")
    assert [take(heir, export)["groups"] for _ in "12"] == [1, 0]
    assert (heir.ledger(), exported(heir)["groups"]) == (ledger, export["groups"])
    assert [(it["role"], it["claimed"]) for it in heir.view["members"]][:2] == [
        ("member", False),
        ("organiser", True),
    ]
    assert heir.write(pad, mahjong(0)).json()["totals"][0] == 300


@pytest.mark.parametrize(
    ("spoil", "groups"),
    [
        (lambda group: group["results"][0]["result"].update(players=[1, 2, 3, 99]), 1),
        (lambda group: group["results"][0]["result"].update(at=1e300), 1),
        (lambda group: group["pads"][0]["pad"].update(players=[1]), 1),
        (lambda group: group["group"].update(kind="chess"), 0),
        (lambda group: group.update(rules="?"), 0),
        (lambda group: group.update(me=99), 0),
    ],
)
@pytest.mark.one_case
def test_an_import_leaves_out_what_cannot_be(ann, pad, spoil, groups):
    ann.write(pad, mahjong(0))
    export = exported(ann)
    ann.do("leave")
    spoil(export["groups"][0])
    imported = take(ann, export)
    assert (imported["groups"], imported["unread"]) == (groups, 1)


def test_what_is_damaged_is_set_aside_and_stays_in_the_export(ann, pad, site):
    def damage(table, *which):
        with site.engine.begin() as connection:
            connection.execute(table.update().where(*which).values(document="{oops"))

    for winner in (0, 1):
        ann.write(pad, mahjong(winner))
    damage(schema.group_results, schema.group_results.c.id == ann.ledger()["results"][0]["id"])
    damage(schema.group_pads)
    assert (ann.totals()[1], ann.view["pads"]) == (150, [])
    damage(schema.groups)
    assert refusal(ann.get()) == (422, "damaged")
    assert ann.client.get(f"{API}/groups").json() == []
    assert ann.client.get(f"{API}/profile").json()["set_aside"] == {
        "evening": 1,
        "group": 1,
        "result": 1,
    }
    assert json.dumps(exported(ann)["groups"]).count("{oops") == 3
    assert ann.client.delete(f"{API}/profile").is_success


def test_a_backup_holds_a_group_whole(ann, pad, database_url, clock, tmp_path):
    ann.write(pad, mahjong(0))
    (folder := tmp_path / "restored").mkdir()
    bring_back(url_in(folder), back_up(database_url, tmp_path / "copy", clock.now), clock.now)
    engine = open_database(url_in(folder))
    with Groups(engine, ann.profile).visiting(ann.id) as visit:
        assert [it.payments for it in results_of(visit)] == [(150, -50, -50, -50)]
        assert (visit.group.link, len(visit.group.roll)) == (ann.view["link"], 4)
        assert find_pad(visit, pad)
    engine.dispose()
