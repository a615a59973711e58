"""A table's own rules, one at a time."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.american.positions import CARD, Table, dealt, in_play, tiles
from tilehouse.american import Options, Points, practice_card, read_card
from tilehouse.american.bots import Bot
from tilehouse.american.calling import why_not_callable, worth_stopping
from tilehouse.american.coach import advise
from tilehouse.american.engine import AMERICAN, first_opening, next_opening
from tilehouse.american.engine.actions import (
    Call,
    Challenge,
    DeclareMahjong,
    Decline,
    Discard,
    OfferCourtesy,
    PassTiles,
    SwapBlank,
    Vote,
)
from tilehouse.american.engine.judging import is_hopeless
from tilehouse.american.hosted import GAME
from tilehouse.american.matching import SPECIAL, Exposure, Matcher, parse_exposure
from tilehouse.american.play import arena, new_table
from tilehouse.american.toolkit.charleston import suggest
from tilehouse.american.toolkit.checking import judge
from tilehouse.errors import InvalidInputError
from tilehouse.table.copying import changed
from tilehouse.table.levels import LEVELS
from tilehouse.table.moves import Thrown
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

WAITING = "FF 1111s 2222s 33s J"  # on a 3s, for 25
JOKERLESS = "FF 1111s 2222s 333s"
POSITIONS = read_card(CARD)


def won_on_discard(rack=WAITING, thrower="3s", wall=None, **options):
    table = in_play(thrower, rack, **options)
    if wall is not None:
        leave_in_wall(table, wall)
    table.discard("3s", {1: DeclareMahjong()})
    return table


def leave_in_wall(table, count):
    wall = table.state.wall
    table.state = table.state._replace(wall=changed(wall, drawn=len(wall.tiles) - count))


def wall_game(**options):
    table = in_play("9m", **options)
    leave_in_wall(table, 0)
    table.discard("9m")
    return table


def choice(level, table, seat):
    return Bot(level, POSITIONS)(table.view(seat), Stream("choice"))


@pytest.mark.parametrize(
    "given",
    [
        {"players": 1},
        {"players": 7},
        {"players": 3.0},
        {"jokers": 9},
        {"blanks": 3},
        {"blanks": False},
        {"ghost": True},
        {"last_wall": "warm"},
        {"scoring": "money"},
        {"pie": -1},
        {"kitty": 10**9},
        {"points": {}},
        {"name": "a\0"},
    ],
)
def test_a_rule_that_does_not_exist_is_refused_by_name(given):
    with pytest.raises(InvalidInputError, match=next(iter(given))):
        Options(**given)


@pytest.mark.parametrize(("players", "left"), [(2, 125), (3, 112)])
def test_two_or_three_are_dealt_from_four_walls_and_have_no_charleston(players, left):
    opened = first_opening(CARD, Options(players=players), Stream("few"))
    view = Table(opened).view(opened.east)
    assert sorted(it.rack_size for it in view.players) == [13] * (players - 1) + [14]
    assert (view.wall.left, [len(side) for side in view.wall.stacks]) == (left, [19] * 4)
    assert (view.phase, view.passing, view.turn) == ("turn", None, opened.east)


def test_two_sit_opposite_and_take_east_in_turn():
    table = dealt(players=2, east=1)
    assert table.view(0).wall.break_seat == 2
    assert next_opening(table.state, Stream("next")).east == 0


@pytest.mark.parametrize(("players", "payments"), [(2, (-50, 50)), (3, (-50, 75, -25))])
def test_only_those_present_pay(players, payments):
    assert won_on_discard(players=players).result.payments == payments


def test_a_game_ends_when_one_hand_is_left_however_many_play():
    table = in_play(players=2, strict=True)
    table.act(0, DeclareMahjong())
    assert table.result.ending.reason == "three_dead"


def test_the_ghost_passes_from_the_wall_but_never_a_joker_or_a_blank():
    table = dealt("123m", "456m", "789m", players=3, ghost=True, blanks=2)
    before = table.state.wall.left
    assert set(before[-10:]) == SPECIAL
    table.give("123m", "456m", "789m")
    assert Counter(table.view(0).received) == Counter(before[-13:-10])
    assert table.view(1).received == tiles("123m")
    wall = table.state.wall.left
    assert wall[:-3] == before[:-13] + before[-10:]
    assert sorted(wall[-3:]) == list(tiles("789m"))


@pytest.mark.parametrize("stop", [True, False])
def test_the_ghost_never_stops_and_gives_the_courtesy_from_what_it_was_passed(stop):
    table = dealt(players=3, ghost=True)
    table.pass_any(3)
    assert table.waiting == [0, 1, 2]
    table.everyone(Vote(stop))
    table.pass_any(0 if stop else 3)
    held = 9 if stop else 18
    passed = Counter(table.state.wall.left[-held:])
    for seat, count in enumerate((1, 2, 0)):
        table.act(seat, OfferCourtesy(count))
    assert table.waiting == [1]
    given = table.view(1).rack[:2]
    table.act(1, PassTiles(given))
    got = Counter(table.view(1).received)
    assert got.total() == 2
    assert not got - passed
    assert Counter(table.state.wall.left[-held:]) == passed - got + Counter(given)
    assert (table.state.phase, len(table.state.wall)) == ("turn", 112)


@pytest.mark.parametrize("jokers", [8, 10])
@pytest.mark.parametrize("blanks", [0, 2, 4, 6])
def test_the_set_has_the_jokers_and_blanks_asked_for_and_all_stand_in_the_wall(jokers, blanks):
    table = Table(first_opening(CARD, Options(jokers=jokers, blanks=blanks), Stream("set")))
    counts, wall = Counter(table.opened.wall), table.view(None).wall
    assert (counts["J"], counts["X"], counts.total()) == (jokers, blanks, 144 + jokers + blanks)
    assert sum(map(sum, wall.stacks)) == wall.left == counts.total() - 53
    assert max(map(len, wall.stacks)) - min(map(len, wall.stacks)) <= 1


@pytest.mark.parametrize(("jokers", "hopeless"), [(8, True), (10, False)])
def test_two_more_jokers_keep_a_line_possible(jokers, hopeless):
    state = in_play(jokers=jokers).state._replace(discards=(Thrown(0, Tile.JOKER),) * 8)
    assert is_hopeless(state, 1, [Exposure(Tile("4p"), 4)]) == hopeless


def test_a_blank_is_never_passed_exposed_or_called():
    table = dealt("X 12m", "JJ", blanks=2)
    assert table.refusal(0, PassTiles(tiles("X 12m"))) == "blank_passed"
    table.skip_charleston().throw("X")
    assert table.refusal(1, Call(3, 2)) == why_not_callable(table.view(1)) == "blank_called"
    assert table.view(1).actions == (Decline(),)
    with pytest.raises(InvalidInputError, match="blank"):
        parse_exposure("22s X")


def test_a_blank_is_not_wild_and_a_swap_on_ones_own_turn_wins_self_picked():
    table = in_play("3s", "FF 1111s 2222s 33s X", draws="J", blanks=2)
    table.discard("3s")
    assert table.refusal(1, DeclareMahjong()) == "blank_held"
    assert [choice(level, table, 1) for level in LEVELS] == [SwapBlank(Tile("3s"))] * 4
    assert advise(POSITIONS, table.view(1)).suggestions[0].why[0].code == "blank_wins"
    table.act(1, SwapBlank(Tile("3s")))
    assert table.view(None).discards == (Thrown(0, Tile.BLANK),)
    table.act(1, DeclareMahjong())
    assert (table.result.ending.source, table.result.payments) == ("blank", (-50, 150, -50, -50))


def test_a_blank_takes_only_a_dead_discard_that_is_no_joker_or_blank():
    table = in_play("J", "X", "9m", "X", blanks=2)
    for tile in ("J", "X"):
        table.discard(tile)
    assert table.refusal(2, SwapBlank(Tile.JOKER)) == "no_blank"
    assert table.refusal(3, SwapBlank(Tile.JOKER)) == "not_your_turn"
    table.throw("9m")
    refused = [table.refusal(3, SwapBlank(Tile(tile))) for tile in ("J", "X", "9m")]
    assert refused == ["swap_for_special", "swap_for_special", "not_discarded"]


def test_a_swap_while_a_discard_is_live_can_make_it_the_winning_tile():
    table = in_play("3s", "3s", "", "FF 1111s 2222s 3s J X", blanks=2)
    table.discard("3s")
    table.throw("3s")
    assert worth_stopping(POSITIONS, table.view(3))
    table.act(3, choice("casual", table, 3))
    table.act(3, DeclareMahjong())
    table.everyone(Decline())
    assert (table.result.ending.source, table.result.payments) == ("discard", (-25, -50, -25, 100))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_a_blank_that_would_not_yet_win(level):
    table = in_play("3s", "FF 1111s 222s 9m 9p W X", draws="S", blanks=2)
    table.discard("3s")
    action = choice(level, table, 1)
    assert isinstance(action, Discard)
    assert action.tile in tiles("9m 9p W S")


@pytest.mark.parametrize(("lying", "hopeless"), [(0, False), (1, True)])
def test_a_hand_is_not_dead_while_hidden_blanks_could_fetch_its_pair(lying, hopeless):
    gone = (Thrown(0, Tile.FLOWER),) * 8 + (Thrown(0, Tile.BLANK),) * lying
    state = in_play(blanks=2).state._replace(discards=gone)
    assert is_hopeless(state, 1, [Exposure(Tile("1s"), 4)]) == hopeless


def test_no_discard_is_called_once_a_cold_wall_is_being_drawn():
    assert won_on_discard(wall=14, last_wall="cold").result.ending.seat == 1
    table = in_play("3s", WAITING, last_wall="cold")
    leave_in_wall(table, 13)
    table.throw("3s")
    assert (table.view(1).last_wall, table.view(1).actions) == ("cold", (Decline(),))
    assert {table.refusal(1, it) for it in (Call(3, 0), DeclareMahjong())} == {"cold_wall"}


@pytest.mark.parametrize(
    ("wall", "rack", "thrower", "payments"),
    [
        (14, WAITING, "3s", (-50, 100, -25, -25)),
        (13, WAITING, "3s", (-100, 100, 0, 0)),
        (13, "FF 1111s 2222s 3s JJ", "333s", (-100, 100, 0, 0)),
        (13, "FF 1111s 2222s JJJ", "3333s", (-50, 100, -25, -25)),
    ],
)
def test_the_hot_walls_thrower_pays_for_all_unless_three_copies_were_in_sight(
    wall, rack, thrower, payments
):
    assert won_on_discard(rack, thrower, wall, last_wall="hot").result.payments == payments


@pytest.mark.parametrize(("seen", "hot"), [(5, True), (6, False)])
def test_a_flower_from_the_hot_wall_needs_seven_in_sight(seen, hot):
    card = "FFF 111 2222 3333 X 25"
    table = in_play("FF", "JJ 111s 2222s 3333s", card=card, last_wall="hot")
    leave_in_wall(table, 5)
    table.state = table.state._replace(discards=(Thrown(2, Tile.FLOWER),) * seen)
    table.discard("F", {1: DeclareMahjong()})
    assert table.result.ending.hot == hot


def test_what_the_winner_lays_down_afterwards_was_not_in_sight_and_is_no_exposure():
    def called_then_declared(**options):
        table = in_play("3s", JOKERLESS, **options)
        leave_in_wall(table, 5)
        table.discard("3s", {1: Call(4, 0)})
        table.act(1, DeclareMahjong())
        return table.result.payments

    assert called_then_declared(last_wall="hot") == (-200, 200, 0, 0)
    assert called_then_declared(scoring="tournament") == (-10, 45, 0, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_with_no_hope_throws_a_tile_that_it_can_account_for_from_the_hot_wall(level):
    table = in_play("9999m 147p 258s EN 67z", last_wall="hot")
    leave_in_wall(table, 5)
    assert choice(level, table, 0) == Discard(Tile("9m"))


@pytest.mark.parametrize(
    ("rack", "payments"),
    [
        (WAITING, (-10, 25, 0, 0)),
        (JOKERLESS, (-10, 45, 0, 0)),
        ("11223445566s NN", (-10, 50, 0, 0)),
    ],
)
def test_tournament_points_add_twenty_for_no_joker_where_one_could_stand(rack, payments):
    assert won_on_discard(rack, scoring="tournament").result.payments == payments


@pytest.mark.parametrize(("exposed", "loss"), [(0, 10), (1, 10), (2, 20), (3, 25)])
def test_a_tournaments_discarder_loses_by_the_winners_exposures(exposed, loss):
    groups = ["111m", "555m", "7777p", "999p J"]
    rack = tiles(" ".join(groups[exposed:]))
    verdict = judge(
        POSITIONS, rack, [*map(parse_exposure, groups[:exposed])], Options(scoring="tournament")
    )
    won = verdict.mahjong
    assert (won.discarder_pays, won.others_pay, won.self_picked_pays) == (loss, 0, 0)
    assert (won.called_gains, won.self_picked_gains) == (30, 40)


def test_a_tournaments_wall_game_pays_each_living_hand_and_every_number_can_be_changed():
    points = Points(self_picked=1, jokerless=2, threw_to_one=3, wall_game=7)
    rules = {"scoring": "tournament", "points": points}
    assert won_on_discard(JOKERLESS, **rules).result.payments == (-3, 27, 0, 0)
    table = in_play(f"{WAITING} 3s", **rules)
    table.act(0, DeclareMahjong())
    assert table.result.payments == (26, 0, 0, 0)
    table = in_play(strict=True, **rules)
    leave_in_wall(table, 0)
    table.act(0, DeclareMahjong())
    assert table.result.payments == (0, 7, 7, 7)
    assert GAME.adds_up(table.state)


def test_the_line_that_pays_most_depends_on_the_scoring():
    matcher = Matcher(read_card("1111 2222 3333 44 X 30\n11 11 22 22 33 33 44 C 55"))
    rack = tiles("11112222333344s")
    assert matcher.mahjong(rack).line == 0
    assert matcher.mahjong(rack, (), Options(scoring="tournament")).line == 1


def test_nobody_loses_more_than_the_pie_and_at_zero_they_still_collect():
    table = won_on_discard(pie=100, scores=(-80, -100, -100, 280))
    assert table.result.payments == (-20, 45, 0, -25)
    assert {debt.seat: debt.excused for debt in table.result.ending.debts} == {0: 30, 2: 25, 3: 0}


def test_the_pie_limits_a_wrong_challenge_too():
    table = in_play(strict=True, pie=30)
    table.act(0, Challenge(1))
    assert table.state.scores == (-30, 30, 0, 0)


def test_a_wall_game_fills_the_kitty_and_the_next_winner_takes_it():
    table = wall_game(kitty=10, pie=50, scores=(-45, 45, 0, 0))
    assert (table.result.payments, table.view(None).kitty) == ((-5, -10, -10, -10), 35)
    assert GAME.adds_up(table.state)
    assert next_opening(table.state, Stream("next")).kitty == 35
    table = Table(replace(dealt("3s", WAITING, kitty=10).opened, kitty=35)).skip_charleston()
    table.discard("3s", {1: DeclareMahjong()})
    assert (table.result.payments, table.state.kitty) == ((-50, 135, -25, -25), 0)
    assert AMERICAN.replay(table.opened, table.log) == table.state


def test_the_toolkit_knows_blanks_ten_jokers_and_a_table_with_no_charleston():
    assert judge(POSITIONS, tiles(f"{WAITING} X")).miss.fault == "blank"
    ten = tiles("FF 11s " + "J" * 10)
    assert judge(POSITIONS, ten, (), Options(jokers=10)).mahjong
    with pytest.raises(InvalidInputError, match="only 8"):
        judge(POSITIONS, ten)
    rack = tiles("XX J 147m 258p ESWN")
    [passed] = suggest(CARD, rack, 0, options=Options(players=3, ghost=True))
    assert len({*passed.tiles} - SPECIAL) == 3
    assert suggest(CARD, rack, 0, options=Options(players=3)) == ()


def test_a_program_plays_and_measures_under_a_tables_rules():
    table = new_table(seed="few", options=Options(players=2, blanks=6))
    with pytest.raises(InvalidInputError, match="0 to 1"):
        table.view(2)
    while table.waiting:
        table.act(table.waiting[0], table.suggest(table.waiting[0]))
    assert len(table.outcome.payments) == 2
    summary = arena(["casual", "beginner", "beginner"], practice_card(), deals=1, seed="few")
    assert (summary.hands, len(summary.players)) == (3, 3)
