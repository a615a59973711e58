from functools import partial

import pytest

from tests.american.playouts import SECOND_CARD
from tests.american.positions import CARD, dealt, in_play, tiles
from tilehouse.american.bots import Bot
from tilehouse.american.bots.levels import STYLES, Strong
from tilehouse.american.bots.policy import worst_first
from tilehouse.american.engine import AMERICAN, Options, card_from, first_opening
from tilehouse.american.engine.actions import (
    Amend,
    Call,
    Challenge,
    DeclareMahjong,
    Decline,
    Discard,
    Exchange,
    OfferCourtesy,
    PassTiles,
    Vote,
)
from tilehouse.american.holding import Holding
from tilehouse.american.matching import COLUMN, matcher_for
from tilehouse.american.practice import practice_text
from tilehouse.table.arena import play_deals
from tilehouse.table.levels import LEVELS
from tilehouse.table.summary import summarise
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

every_level = pytest.mark.parametrize("level", LEVELS)
careful_levels = pytest.mark.parametrize("level", ["casual", "strong"])

ODD_CARDS = {
    "one hand": "[A]\nNNNN EEEE WWW SSS X 25",
    "concealed": "[A]\n111a 222a 333b 444b FF (any run) C 30",
    "no jokers": "[A]\n11 22 33 44 55 66 77 (any run) C 50",
    "huge groups": "[A]\nFFFFFFFF 111111 (any like) X 50",
    "huge": "[A]\nPPPa QQQb TTTTc UUUUx (P Q T U = 1-7) X 25",
}


def choice(level, table, seat):
    return Bot(level, card_from(table.opened.card))(table.view(seat), Stream("bot"))


def arena(levels, card, deals, **options):
    bots = [Bot(level, card_from(card)) for level in levels]
    deal = partial(first_opening, card, Options(**options))
    return summarise(play_deals(AMERICAN, deal, bots, deals, "tests"))


@every_level
@pytest.mark.parametrize("strict", [False, True])
def test_a_bot_declares_a_true_mahjong_and_no_other(level, strict):
    table = in_play("F", "F 1111p 2222p 3333p", "F 1111s 2222s 333s W", strict=strict)
    table.throw("F")
    assert (choice(level, table, 1), choice(level, table, 2)) == (DeclareMahjong(), Decline())


@careful_levels
def test_a_bot_passes_the_tiles_that_it_does_not_need(level):
    table = dealt("", "FF 11s 222s 33s J 9m WS")
    assert set(choice(level, table, 1).tiles) == set(tiles("9m WS"))


@careful_levels
def test_a_bot_with_one_spare_tile_passes_blind_stops_and_offers_one(level):
    table = dealt("", "FF 111s 222s 333s J 9m")
    table.pass_any(2)
    table.state = table.state._replace(racks=AMERICAN.begin(table.opened).racks)
    assert choice(level, table, 1) == PassTiles(tiles("9m"))
    table.give("", "", "", "")
    assert choice(level, table, 1) == Vote(stop=True)
    table.everyone(Vote(stop=True))
    assert choice(level, table, 1) == OfferCourtesy(1)


@careful_levels
def test_a_bot_calls_the_size_that_its_line_needs_with_the_fewest_jokers(level):
    table = in_play("1s", "FF 11s 222s 33s JJ WS")
    table.throw("1s")
    assert choice(level, table, 1) == Call(4, 1)


@every_level
def test_a_bot_does_not_call_what_its_line_cannot_use(level):
    table = in_play("5p", "FF 111s 222s 33s JJ 5p")
    table.throw("5p")
    assert choice(level, table, 1) == Decline()


@careful_levels
def test_a_bot_mends_an_exposure_of_the_wrong_size(level):
    table = in_play("1s", "FF 111s 222s 333s WS")
    table.discard("1s", {1: Call(3, 0)})
    assert choice(level, table, 1) == Amend(4, 0)


@every_level
def test_a_bot_amends_an_exposure_once_at_most(level):
    table = in_play("1s", "FF 111s 222s 333s WS")
    table.discard("1s", {1: Call(4, 0)})
    table.act(1, Amend(3, 0))
    assert isinstance(choice(level, table, 1), Discard)


@careful_levels
@pytest.mark.parametrize(
    ("rack", "exchanges"),
    [("FF 111p 222p 333p 4s S", True), ("11s 22s 33s 44s 55s 6s N S", False)],
)
def test_a_bot_takes_a_joker_unless_it_needs_the_tile_for_a_pair(level, rack, exchanges):
    table = in_play("4s", "JJJ W", rack, draws="9m")
    table.discard("4s", {1: Call(4, 3)})
    table.discard("W")
    assert (choice(level, table, 2) == Exchange(1, 0)) is exchanges


@every_level
def test_a_bot_keeps_a_joker_that_it_cannot_use_yet(level):
    table = in_play("11s 22s 33s 44s 55s J 9m WS")
    assert choice(level, table, 0) != Discard(Tile.JOKER)


@careful_levels
def test_a_bot_gives_up_a_line_whose_pair_is_gone(level):
    card = "[A]\nNN 1111 2222 3333 X 25\nSS 1111 2222 3333 X 25"
    table = in_play("111s 222s 333s JJ N S 9m", card=card, draws="N N N 1s")
    for tile in ("9m", "N", "N", "N"):
        table.discard(tile)
    assert choice(level, table, 0) == Discard(Tile.NORTH_WIND)


def test_a_strong_bot_holds_back_the_tile_that_exposures_point_to():
    table = in_play("1s", "111s 222s 99m", "3s 8m F 111p 222p 333p J", draws="2s 7m")
    table.discard("1s", {1: Call(4, 0)})
    table.discard("9m")
    table.discard("2s", {1: Call(4, 0)})
    table.discard("9m")
    cost = Strong(matcher_for(card_from(CARD)), table.view(2), Stream("bot")).danger.cost
    assert cost[COLUMN["3s"]] > 10 * cost[COLUMN["8m"]]
    assert choice("strong", table, 2).tile in tiles("78m")


def test_a_strong_bot_challenges_only_a_hand_that_is_certainly_dead():
    for size, dead in ((3, True), (4, False)):
        table = in_play("2s", "222s W", strict=True)
        table.discard("2s", {1: Call(size, 0)})
        table.discard("W")
        assert (choice("strong", table, 2) == Challenge(1)) is dead


@pytest.mark.parametrize("card", ODD_CARDS.values(), ids=ODD_CARDS)
@pytest.mark.parametrize("strict", [False, True])
def test_bots_finish_games_on_odd_cards(card, strict):
    assert arena(LEVELS, card, 1, strict=strict).hands == 4


def test_a_view_without_a_prompt_has_no_answer():
    with pytest.raises(ValueError, match="no prompt"):
        Bot("casual", card_from(CARD))(in_play().view(1), Stream("bot"))


@pytest.mark.parametrize("card", [practice_text(), SECOND_CARD], ids=["practice", "second"])
def test_four_casual_bots_seldom_leave_a_wall_game(card):
    assert arena(["casual"] * 4, card, 30).no_winner.mean <= 0.3


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("casual", "beginner"), ("strong", "casual")])
def test_each_level_gains_points_from_the_one_below(better, worse):
    assert arena([better, *[worse] * 3], practice_text(), 150).players[0].points.mean > 0


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_near_mahjong_a_bot_offers_no_tile_of_its_nearest_hand(level):
    style = STYLES[level](
        matcher_for(card_from(CARD)), AMERICAN.view(dealt("").state, 1), Stream("bot")
    )
    holding = Holding(tuple(tiles("FF 1111m 2222m 333m")))
    assert not any(is_spare for _, is_spare in worst_first(style, holding, 1))


def test_casual_plays_as_it_always_has_since_it_is_the_yardstick():
    card = practice_text()
    deal, bot = partial(first_opening, card, Options()), Bot("casual", card_from(card))
    paid = [it.outcome.payments for it in play_deals(AMERICAN, deal, [bot] * 4, 4, "yardstick")]
    assert paid == [
        (100, -25, -25, -50),
        (150, -50, -50, -50),
        (-25, 100, -50, -25),
        (100, -25, -25, -50),
    ]


def test_a_strong_bot_breaks_up_no_useful_pair_for_the_sake_of_a_courtesy_pass():
    table = dealt("88p 55568899s 466z J", card=practice_text())
    racks = table.state.racks
    table.pass_any(3)
    table.everyone(Vote(stop=True))
    table.state = table.state._replace(racks=racks)
    assert choice("strong", table, 0).count < 3
