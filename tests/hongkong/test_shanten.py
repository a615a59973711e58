import csv
from random import Random

import pytest

from tilehouse.errors import InvalidInputError
from tilehouse.hongkong import Meld, preset, shanten, useful_tiles
from tilehouse.hongkong.faces import FACES, count_faces
from tilehouse.hongkong.scoring.readings import readings
from tilehouse.tiles import format_hand, parse_hand
from tilehouse.tiles.notation import parse_tiles


@pytest.mark.outside
@pytest.mark.parametrize(("name", "size"), [("shanten", 20_000), ("shanten-four-copies", 2_000)])
def test_every_outside_hand_has_its_shanten(outside_data, name, size):
    with (outside_data / "hongkong" / f"{name}.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == size
    for row in rows:
        hand = row.pop("hand")
        found = shanten(parse_hand(hand))._asdict()
        assert {form: str(found[form]) for form in row} == row, hand


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("123456789m 123p 11z", (-1, 5, 8)),
        ("1133m 5577p 2299s 1z", (3, 0, 9)),
        ("1111m 33m 5577p 2299s", (2, 1, 10)),
        ("19m 19p 19s 1234567z", (8, 6, 0)),
        ("123m 5z", (0, None, None)),
        ("55z", (-1, None, None)),
    ],
)
def test_each_form_has_its_number_or_none(hand, expected):
    assert shanten(parse_hand(hand)) == expected


def test_a_wait_on_a_fifth_copy_is_no_wait():
    assert shanten(parse_hand("123456789m1111p")).standard == 1
    tiles, pung = parse_hand("123456789m1p"), Meld(tuple(parse_hand("111p")))
    assert (shanten(tiles).standard, shanten(tiles, [pung]).standard) == (0, 1)
    assert parse_hand("1p")[0] not in useful_tiles(tiles, [pung])


def test_useful_tiles_are_those_of_the_nearest_form():
    assert format_hand(useful_tiles(parse_hand("1112345678999m"))) == "123456789m"
    pairs = parse_hand("1133m 5577p 2299s 1z")
    assert format_hand(useful_tiles(pairs)) == "1z"
    assert len(useful_tiles(pairs, seven_pairs=False)) > 5


def test_shanten_falls_by_one_with_a_useful_tile_and_is_complete_only_with_a_reading():
    random = Random(4)
    for _ in range(60):
        tiles = random.sample((FACES[:9] + FACES[27:30]) * 4, 13)
        before, useful = shanten(tiles).standard, useful_tiles(tiles, seven_pairs=False)
        for tile in (tile for tile in FACES if tiles.count(tile) < 4):
            after = shanten([*tiles, tile]).standard
            assert after == before - (tile in useful)
            assert (after == -1) == bool(readings(count_faces([*tiles, tile]), preset("modern")))


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        ("", "wrong_tile_count"),
        ("123m", "wrong_tile_count"),
        ("123456789m 1234567p", "wrong_tile_count"),
        ("11111m", "too_many_copies"),
        ("123m 1f", "bonus_in_hand"),
        ("123m J", "joker_in_hand"),
    ],
)
def test_an_impossible_hand_has_no_shanten(hand, code):
    with pytest.raises(InvalidInputError) as refused:
        shanten(parse_tiles(hand))
    assert refused.value.code == code
