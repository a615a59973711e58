import pickle
import random
from pathlib import Path

import pytest

from tilehouse.american.card import Group, read_card
from tilehouse.american.matching import (
    KINDS,
    NO_FIT,
    Exposure,
    Fill,
    check_rack,
    matcher_for,
    parse_exposure,
    parse_rack,
)
from tilehouse.errors import InvalidInputError
from tilehouse.tiles import Tile, format_hand

CARD = read_card((Path(__file__).parent / "card" / "invented.card").read_bytes())


def matcher_of(*lines):
    return matcher_for(read_card("\n".join(lines)))


def exposed(*texts):
    return [parse_exposure(text) for text in texts]


def naive_away(line, hand, rack, exposures):
    """Seat each tile in a place, moving others aside if that helps: a bipartite matching."""
    groups = list(hand.groups)
    for exposure in exposures:
        if line.concealed or Group(exposure.tile, exposure.size) not in groups:
            return NO_FIT
        groups.remove(Group(exposure.tile, exposure.size))
    places = [group for group in groups for _ in range(group.size)]
    seated = {}

    def seat(tile, tried):
        for at, group in enumerate(places):
            if at not in tried and (
                rack[tile] == group.tile or (rack[tile] == "J" and group.size > 2)
            ):
                tried.add(at)
                if at not in seated or seat(seated[at], tried):
                    seated[at] = tile
                    return True
        return False

    return len(places) - sum(seat(tile, set()) for tile in range(len(rack)))


def near_miss(chance):
    rack, exposures = [], []
    for group in chance.choice(chance.choice(CARD.lines).hands).groups:
        if group.size > 2 and chance.random() < 0.25:
            size = group.size - (group.size > 3 and chance.random() < 0.2)
            exposures.append(Exposure(group.tile, size, chance.randrange(size)))
            rack += [group.tile] * (group.size - size)
        else:
            for _ in range(group.size):
                rack += chance.choices([group.tile, Tile.JOKER, chance.choice(KINDS)], [12, 2, 1])
    return rack[chance.random() < 0.2 :], exposures


def test_the_matcher_agrees_with_a_naive_one():
    chance, matcher, wins = random.Random(1), matcher_for(CARD), 0
    for _ in range(150):
        rack, exposures = near_miss(chance)
        naive = [[naive_away(at, hand, rack, exposures) for hand in at.hands] for at in CARD.lines]
        assert matcher.away(rack, exposures).tolist() == [away for line in naive for away in line]
        best = sorted((min(away), line) for line, away in enumerate(naive) if min(away) < NO_FIT)
        closest = matcher.closest(rack, exposures)
        assert [(near.away, near.line) for near in closest] == best
        assert all(len(near.missing) == near.away for near in closest)
        won = matcher.mahjong(rack, exposures)
        assert (won is not None) == any(0 in line for line in naive)
        if won:
            wins += 1
            held = rack + [tile for exposure in exposures for tile in exposure.tiles]
            assert sorted(tile for group in won.tiles for tile in group) == sorted(held)
    assert wins > 10


@pytest.mark.parametrize(
    ("line", "rack", "exposures", "away"),
    [
        ("FF 1111 2222 3333 X 25", "F J 1111m 2222m 3333m", [], [1]),
        ("FF 1111 2222 3333 X 25", "1f 8f JJJJ 2222m 3333m", [], [0]),
        ("FF 1111 2222 3333 X 25", "FF 1m 2222m 3333m", ["111m"], []),
        ("FF 1111 2222 3333 C 25", "FF 2222m 3333m", ["1111m"], []),
        ("NEWS FF 2222 3333 X 25", "NEWJ FF 2222m 3333m", [], [1]),
        ("FFF 1111 FFF 2222 X 25", "1111m 2222m", ["FFJ", "FJJ"], [0]),
        ("FFF 1111 NNN 2222 X 25", "1111m 2222m", ["FFJ", "FJJ"], []),
        ("11 111 2222 33333 X 25", "1m J 2222m 3333m J", ["111m"], [1]),
        ("0 DDD FF 2222 3333 X 25", "55z JJ FF 2222p 3333p", [], [0]),
    ],
)
def test_tiles_count_only_where_the_rules_let_them(line, rack, exposures, away):
    ranked = matcher_of(line).rank(parse_rack(rack), exposed(*exposures))
    assert [at.away for at in ranked] == away


def test_places_show_what_fills_them_in_the_cards_order():
    matcher = matcher_of("1111 11 NNN 22222 X 25")
    (near,) = matcher.closest(parse_rack("111s 22s J 56789m"), exposed("NNJ"))
    marks = {Fill.NATURAL: "t", Fill.JOKER: "j", Fill.MISSING: "."}
    shown = [
        "".join(marks[at.fill].upper() if at.exposed else marks[at.fill] for at in group)
        for group in near.places
    ]
    assert shown == ["tj..", "tt", "TTJ", "tt..."]


def test_the_winners_tiles_come_group_by_group():
    matcher = matcher_of("FF 1111 2222 3333 X 25")
    won = matcher.mahjong([Tile.PLUM, *parse_rack("3333s 111s J F")], exposed("J22sJ"))
    assert [format_hand(group) for group in won.tiles] == ["FF", "111s J", "22s JJ", "3333s"]
    assert not won.jokerless


def test_the_line_that_pays_most_wins():
    matcher = matcher_of("11 11 22 22 33 33 FF C 50", "1111 2222 3333 FF X 30")
    rack = parse_rack("1111m 2222m 3333m FF")
    assert matcher.mahjong(rack).line == 1
    assert matcher.mahjong(rack, always_double_jokerless=True).line == 0
    assert matcher.mahjong([*rack, Tile.JOKER]) is None


@pytest.mark.parametrize(
    ("exposures", "gone", "possible"),
    [
        ([], {}, True),
        ([], {"4z": 2}, True),
        ([], {"4z": 3}, False),
        ([], {"6z": 4, "J": 4}, True),
        ([], {"6z": 4, "J": 5}, False),
        ([], {"1f": 1, "F": 5}, False),
        (["FFJ"], {"F": 3}, True),
        (["FFF"], {"F": 3}, False),
        (["GD GD GD"], {}, False),
    ],
)
def test_a_hand_is_possible_while_enough_tiles_are_in_reach(exposures, gone, possible):
    matcher = matcher_of("NN GGGG FFF F FF RR X 25")
    gone = {Tile(tile): count for tile, count in gone.items()}
    assert matcher.possible(exposed(*exposures), gone).tolist() == [possible]


def test_equal_cards_share_one_matcher_that_cannot_be_changed():
    matcher = matcher_for(CARD)
    assert matcher_for(pickle.loads(pickle.dumps(CARD))) is matcher
    assert (matcher.matrices.need.sum(axis=1) == 14).all()
    assert not matcher.matrices.need.flags.writeable


def test_an_empty_rack_is_fourteen_away():
    assert {at.away for at in matcher_for(CARD).rank([])} == {14}


def test_an_exposure_is_read_and_written():
    assert parse_exposure("J 2B 2B 2B") == Exposure(Tile("2s"), 4, 1)
    assert str(parse_exposure("222sJ")) == "222sJ"
    assert parse_exposure("15f F") == Exposure(Tile.FLOWER, 3)


@pytest.mark.parametrize(
    ("rack", "exposures", "words"),
    [
        ("11m 123456789p", ["111m"], "5 of the 1 characters"),
        ("JJJJJJJ 1234p", ["1mJJ"], "9 jokers"),
        ("12345678f F 12345p", [], "9 flowers"),
        ("123m", [], "3 tiles"),
        ("123456789m 123p", ["111s"], "15 tiles"),
        ("", ["123m"], "mixes"),
        ("", ["JJJ"], "all jokers"),
        ("", ["11m"], "three to six"),
        ("", ["FFFFFFF"], "three to six"),
    ],
)
def test_an_impossible_rack_has_its_fault_named(rack, exposures, words):
    with pytest.raises(InvalidInputError, match=words):
        check_rack(parse_rack(rack), exposed(*exposures))
