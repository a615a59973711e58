import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilehouse.errors import InvalidInputError
from tilehouse.tiles import Tile, format_hand, parse_hand, parse_tile
from tilehouse.tiles.notation import parse_tiles


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("123m 55z FF J", "1m 2m 3m 5z 5z F F J"),
        ("123m456p7s", "1m 2m 3m 4p 5p 6p 7s"),
        ("1B 2C 3D", "1s 2m 3p"),
        ("1b,2c,3d", "1s 2m 3p"),
        ("158D", "1p 5p 8p"),
        ("3 bam, 4 Craks 5 dot", "3s 4m 5p"),
        ("N E W S", "4z 1z 3z 2z"),
        ("NEWS", "4z 1z 3z 2z"),
        ("RD GD WD", "7z 6z 5z"),
        ("red green soap 0 white dragon", "7z 6z 5z 5z 5z"),
        ("flower Joker", "F J"),
        ("222sJ", "2s 2s 2s J"),
        ("15f", "1f 5f"),
        ("🀇🀐🀙🀄\ufe0f🀆🀤🀥🀪", "1m 1s 1p 7z 5z 4f 3f J"),
        ("一萬 九筒 三條 東 中 發 白", "1m 9p 3s 1z 7z 6z 5z"),
        ("１ｍ\u00a02ｐ", "1m 2p"),
    ],
)
def test_hands_read_as_people_type_them(typed, meant):
    assert parse_hand(typed) == meant.split()


@pytest.mark.parametrize(
    ("typed", "code", "words"),
    [
        ("1m D", "ambiguous_tile", "which dragon"),
        ("dragon", "ambiguous_tile", "which dragon"),
        ("123", "ambiguous_tile", "suit"),
        ("5 s", "ambiguous_tile", "suit"),
        ("8z", "unknown_tile", "8z"),
        ("9f", "unknown_tile", "9f"),
        ("1m kite", "unknown_tile", "kite"),
        ("11111m", "too_many_copies", "5 of the 1 characters"),
        ("1f 1f", "too_many_copies", "plum"),
        ("JJJJJJJJJ", "too_many_copies", "joker"),
        ("FFFFFFFF 1f", "too_many_copies", "9 flowers"),
        ("1m " * 1000, "too_long", "at most"),
    ],
)
def test_a_bad_hand_names_its_fault(typed, code, words):
    with pytest.raises(InvalidInputError, match=words) as refusal:
        parse_hand(typed)
    assert refusal.value.code == code


def test_one_tile_is_not_two():
    assert parse_tile("5 dots") is Tile.DOTS_5
    with pytest.raises(InvalidInputError, match="one tile"):
        parse_tile("55p")


@given(st.lists(st.sampled_from(Tile), max_size=20))
def test_what_is_written_reads_back(tiles):
    assert parse_tiles(format_hand(tiles)) == tiles


@pytest.mark.parametrize("tile", Tile)
def test_every_label_reads_back(tile):
    assert parse_tile(tile.label) is tile
