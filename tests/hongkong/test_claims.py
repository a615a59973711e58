import pytest

from tests.hongkong.positions import PASS, PUNG, WIN, chow, discard, house, kong, stacked
from tilehouse.hongkong import preset
from tilehouse.hongkong.sight import Sight
from tilehouse.tiles import format_hand

FLUSH = "123m 46m 999m 111z 22z"  # waits on the 5 characters
BIG_FLUSH = "111m 222m 34m 777m 88m"  # and this on the 2 or the 5
BEGINNER = preset("beginner")


def after_south_throws(tile, racks, rules=None, **wall):
    return (
        stacked(racks, f"7z {tile} {wall.pop('then', '')}", rules=rules, **wall).go_round(1).throw()
    )


def melds(hand, seat):
    return [(format_hand(meld.tiles), meld.concealed) for meld in hand.state.melds[seat]]


def test_only_the_next_player_may_chow_and_chooses_which():
    hand = after_south_throws("5m", {2: "3467m", 3: "3467m"})
    assert hand.actions(2) == [chow("3m"), chow("4m"), chow("5m"), PASS]
    assert hand.refusal(3, chow("3m")) == "chow_from_left"
    hand.answer({2: chow("4m")})
    assert (melds(hand, 2), hand.state.turn, len(hand.state.racks[2])) == ([("456m", False)], 2, 11)


@pytest.mark.parametrize(("rack", "tile", "low"), [("89m", "1p", "8m"), ("12z", "3z", "1z")])
def test_a_chow_never_wraps_and_honours_make_none(rack, tile, low):
    assert after_south_throws(tile, {2: rack}).refusal(2, chow(low)) == "not_a_chow"


def test_a_pair_is_claimed_only_to_win():
    hand = after_south_throws("2z", {0: "123456789m 111z 2z", 3: "2z"})
    assert hand.refusal(3, PUNG) == "too_few_for_meld"
    assert hand.answer({0: WIN}).state.ending.seat == 0


def test_a_win_beats_a_pung_which_beats_a_chow_whoever_spoke_first():
    racks = {2: "46m", 3: "55m", 0: FLUSH}
    claims = {2: chow("4m"), 3: PUNG}
    assert melds(after_south_throws("5m", racks).answer(claims), 3) == [("555m", False)]
    assert after_south_throws("5m", racks).answer(claims | {0: WIN}).state.ending.seat == 0


def test_a_kong_beats_a_chow():
    hand = after_south_throws("5m", {2: "46m", 0: "555m"}).answer({2: chow("4m"), 0: kong("5m")})
    assert (melds(hand, 0), melds(hand, 2)) == ([("5555m", False)], [])


def test_the_claimer_only_discards_and_play_goes_on_from_their_right():
    hand = after_south_throws("5m", {3: "55m 9999p"}).answer({3: PUNG})
    assert (hand.refusal(3, kong("9p")), hand.refusal(3, WIN)) == ("draw_first", "draw_first")
    assert hand.throw("9p").answer().state.turn == 0
    assert "5m" not in [thrown.tile for thrown in hand.state.discards]


def test_each_kind_of_kong_takes_a_replacement_from_the_other_end():
    concealed = stacked({0: "999p"}, "9p", "1z").act(0, kong("9p"))
    claimed = after_south_throws("9p", {0: "999p"}, replacements="1z").answer({0: kong("9p")})
    added = after_south_throws("9p", {0: "999p 5z"}, replacements="1z").answer({0: PUNG})
    added.throw("5z").answer().go_round(3).act(0, kong("9p")).answer()
    for hand, hidden in ((concealed, True), (claimed, False), (added, False)):
        assert (melds(hand, 0), hand.state.drawn) == ([("9999p", hidden)], "1z")


def about_to_add(rules):
    """East has a pung of 5 characters, and has drawn the fourth. West waits on it."""
    hand = stacked({0: "55m 5z", 2: FLUSH}, "7z 5m 6z 6z 6z 5m", rules=rules)
    return hand.go_round(1).throw().answer({0: PUNG}).throw("5z").answer().go_round(3)


@pytest.mark.parametrize(
    ("name", "paid"), [("classic", (-8, -2, 12, -2)), ("modern", (-72, 0, 72, 0))]
)
def test_a_robbed_kong_is_not_made_and_its_maker_pays_as_the_discarder(name, paid):
    hand = about_to_add(preset(name)).act(0, kong("5m"))
    assert hand.refusal(1, chow("5m")) == "only_to_rob"
    hand.answer({2: WIN})
    assert "robbing_kong" in hand.patterns
    assert (melds(hand, 0), hand.state.payments) == ([("555m", False)], paid)


def test_a_concealed_kong_cannot_be_robbed():
    hand = stacked({0: "555m", 2: FLUSH}, "5m").act(0, kong("5m"))
    assert (melds(hand, 0), hand.actions(2)) == ([("5555m", True)], [])


def test_a_win_on_a_kongs_replacement_scores_but_not_on_a_flowers():
    def won(replacements, *kongs):
        hand = stacked({1: "999p 888s 123m 456m 2z"}, "7z 9p", replacements, preset("modern"))
        hand.go_round(1)
        for tile in kongs:
            hand.act(1, kong(tile))
        return hand

    assert {"kong_replacement", "self_draw"} <= won("2z", "9p").act(1, WIN).patterns
    assert won("1f 2z", "9p").view(1).circumstances == ()
    assert won("8s 2z", "9p", "8s").act(1, WIN).patterns == {"kong_on_kong"}


def test_east_is_not_heavenly_after_a_kong():
    hand = stacked({0: "999p 888s 123m 456m 2z"}, "9p", "2z", BEGINNER).act(0, kong("9p"))
    assert "heavenly" not in hand.act(0, WIN).patterns


@pytest.mark.parametrize(("option", "winner"), [("nearest", 2), ("highest_faan", 0)])
def test_of_several_winners_the_nearest_or_by_option_the_highest_takes_it(option, winner):
    hand = after_south_throws("5m", {2: FLUSH, 0: BIG_FLUSH}, house(several_winners=option))
    assert hand.answer({0: WIN, 2: WIN}).state.ending.seat == winner


def test_the_nearest_of_equally_high_winners_takes_it():
    racks = {3: "123m 46m 999m 333z 22z", 0: "123m 46m 777m 444z 22z"}
    hand = after_south_throws("5m", racks, house(several_winners="highest_faan"))
    assert hand.answer({0: WIN, 3: WIN}).state.ending.seat == 3


def near_the_end(racks, last):
    return stacked(racks, last=last, rules=house(bonus_tiles=False)).until_wall(0)


def test_the_last_discard_is_claimed_only_to_win_and_otherwise_nobody_pays():
    def thrown():
        return near_the_end({0: "55m", 1: FLUSH}, "5m").throw()

    assert thrown().refusal(0, PUNG) == "only_to_win"
    assert "last_tile" in thrown().answer({1: WIN}).patterns
    drawn = thrown().answer().state
    assert (drawn.ending.reason, drawn.payments) == ("wall_empty", (0, 0, 0, 0))


def test_no_kong_is_declared_on_the_last_tile_and_a_win_on_it_scores():
    assert near_the_end({3: "999p"}, "9p").refusal(3, kong("9p")) == "no_replacement"
    assert "last_tile" in near_the_end({3: FLUSH}, "5m").act(3, WIN).patterns


def test_a_bonus_tile_with_no_replacement_left_draws_the_hand():
    hand = stacked({}, last="9m 9m 9m 9m 1z 1z 1z 1z 1f")
    while not hand.state.ending:
        hand.go_round(1)
    assert (hand.state.ending.reason, len(hand.state.wall)) == ("wall_empty", 0)


def test_a_guided_table_offers_only_legal_wins_and_says_how_short_a_hand_is():
    hand = after_south_throws("9s", {0: "123m 456p 123s 78s 99m"})
    assert (hand.actions(0), hand.refusal(0, WIN)) == ([PASS], "short_of_minimum")
    assert Sight(hand.view(0), preset()).faan_now().toward_minimum == 2
    assert hand.refusal(2, WIN) == "hand_incomplete"


def test_waits_give_their_faan_and_the_copies_unseen():
    hand = after_south_throws("6s", {0: "123m 456p 123s 78s 99m"})
    waits = Sight(hand.view(0), preset()).waits(hand.state.racks[0], ())
    assert [(w.tile, w.left, w.on_discard.total, w.self_drawn.total) for w in waits] == [
        ("6s", 3, 3, 4),
        ("9s", 4, 3, 4),
    ]
    assert not waits[0].self_drawn.legal


@pytest.mark.parametrize(("name", "penalty"), [("classic", 16), ("modern", 64)])
def test_a_false_mahjong_pays_each_player_and_draws_the_hand(name, penalty):
    state = stacked({}, rules=house(name, strict=True)).act(0, WIN).state
    assert (state.ending.reason, state.payments) == (
        "false_mahjong",
        (-3 * penalty, *[penalty] * 3),
    )


def test_a_true_win_makes_a_false_claim_on_the_same_tile_harmless():
    hand = after_south_throws("5m", {0: FLUSH}, house(strict=True)).answer({2: WIN, 0: WIN})
    assert (hand.state.ending.seat, hand.state.payments) == (0, hand.state.ending.payments)


def test_by_option_a_false_mahjong_leaves_the_hand_face_up_and_play_goes_on():
    hand = after_south_throws("5m", {3: "55m"}, house(strict=True, false_mahjong="face_up"))
    hand.answer({0: WIN, 3: PUNG})
    assert [player.face_up for player in hand.view(None).players] == [
        hand.state.racks[0],
        *[None] * 3,
    ]
    assert (hand.state.turn, hand.state.payments) == (3, (0, 0, 0, 0))


@pytest.mark.parametrize(("name", "barred"), [("classic", False), ("modern", True)])
def test_under_modern_a_winning_tile_passed_up_is_barred_until_ones_own_turn(name, barred):
    hand = after_south_throws("5m", {0: FLUSH}, preset(name), then="5m 6z 6z 5m").answer().throw()
    assert (WIN not in hand.actions(0)) == barred
    assert not barred or hand.refusal(0, WIN) == "win_barred"
    assert WIN in hand.answer().go_round(2).throw().actions(0)


def feed(rack, tiles, then, replacements="", rules=None):
    """North pungs each tile from South, but the last from West. Then North's turn comes."""
    idle = ["7s", "7s", "7s", "7s", "8s", "8s", "8s", "8s", "9s", "9s"]
    draws = [f"{idle.pop()} {tile}" for tile in tiles[:-1]]
    draws += [
        f"{idle.pop()} {idle.pop()} {tiles[-1]}",
        f"{idle.pop()} {idle.pop()} {idle.pop()} {then}",
    ]
    hand = stacked(
        {3: rack + " 1p" * len(tiles)}, " ".join(draws), replacements, rules or preset("modern")
    )
    for tile in tiles:
        hand.go_round(2 if tile == tiles[-1] else 1).throw().answer({3: PUNG})
        hand.act(3, discard("1p")).answer()
    return hand.go_round(3)


@pytest.mark.parametrize(
    ("rack", "tiles"),
    [("22m 44m 66m 88m 1z", ["2m", "4m", "6m", "8m"]), ("556677z 123s 1z", ["5z", "6z", "7z"])],
)
def test_whoever_fed_a_fourth_meld_or_a_third_dragon_pays_for_the_self_draw(rack, tiles):
    paid = feed(rack, tiles, "1z").act(3, WIN).state.payments
    assert paid[:3] == (0, 0, -paid[3])
    shared = feed(rack, tiles, "1z", rules=house("modern", liability=False)).act(3, WIN)
    assert shared.state.payments == (*[-paid[3] // 3] * 3, paid[3])
    on_a_kong = feed(rack, tiles, tiles[0], "1z").act(3, kong(tiles[0])).answer().act(3, WIN)
    assert len(set(on_a_kong.state.payments[:3])) == 1
