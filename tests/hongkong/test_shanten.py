import csv
from random import Random

import numpy as np
import pytest

from tilehouse.errors import InvalidInputError
from tilehouse.hongkong import Meld, preset, shanten, shanten_batch, shanten_of_counts, useful_tiles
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
        tiles = parse_hand(hand)
        for found in shanten(tiles), shanten_of_counts(count_faces(tiles)):
            assert {form: str(getattr(found, form)) for form in row} == row, hand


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


def test_counts_give_the_same_numbers_as_tiles_singly_and_in_a_batch():
    random, pools = Random(5), (FACES, FACES[:9], FACES[7:11], FACES[24:], FACES[27:31])
    sizes = [size for size in range(15) if size % 3]
    hands = [random.sample(pool * 4, size) for pool in pools for size in sizes * 20]
    expected, counts = list(map(shanten, hands)), list(map(count_faces, hands))
    assert list(map(shanten_of_counts, counts)) == expected
    assert list(map(shanten_of_counts, np.array(counts))) == expected
    rows = [[99 if form is None else form for form in forms] for forms in expected]
    for given in counts, np.array(counts, np.uint8), np.array(counts, np.uint16, order="F"):
        assert shanten_batch(given).tolist() == rows
    assert shanten_batch([]).shape == (0, 3)


@pytest.mark.parametrize(
    ("start", "code", "cause"),
    [
        ([], "wrong_tile_count", "has 0 tiles"),
        ([1, 1, 1], "wrong_tile_count", "has 3 tiles"),
        ([4, 4, 4, 4], "wrong_tile_count", "has 16 tiles"),
        ([0, 5], "bad_counts", "has 5 at index 1"),
        ([2, -1], "bad_counts", "has -1 at index 1"),
        ([257], "bad_counts", "has 257 at index 0"),
    ],
)
def test_impossible_counts_are_refused_with_the_cause(start, code, cause):
    counts = start + [0] * (34 - len(start))
    with pytest.raises(InvalidInputError, match=f"The hand {cause}") as single:
        shanten_of_counts(counts)
    with pytest.raises(InvalidInputError, match=f"Hand 1 {cause}") as batch:
        shanten_batch([[1] + [0] * 33, counts])
    assert single.value.code == batch.value.code == code


@pytest.mark.parametrize("counts", [None, 34, "1" * 34, [1] * 13, [1.0] + [0] * 33, [[1], []] * 17])
def test_what_is_not_counts_is_refused(counts):
    for function, given in (shanten_of_counts, counts), (shanten_batch, [counts]):
        with pytest.raises(InvalidInputError) as refused:
            function(given)
        assert refused.value.code == "bad_counts"
