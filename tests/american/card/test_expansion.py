import pickle
import subprocess
import sys

import pytest
from pydantic import TypeAdapter

from tilehouse.american.card import Card, Word, read_card


def hands(text):
    (line,) = read_card(f"[S]\n{text} X 25").lines
    return [" ".join(f"{at.size}×{at.tile}" for at in hand.groups) for hand in line.hands]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("FF 1111 5555 9999", 3),
        ("FF 1111a 5555b 9999c", 6),
        ("FF 1111a 1111b 1111c", 1),
        ("FF 1111a 1111b 1111c (any like)", 9),
        ("FF 1111a 1111b 1111c (any odd)", 5),
        ("FF 6666a 6666b 6666c (any even)", 4),
        ("FF 4444 5555 6666 (any run)", 21),
        ("FF 1111 2222 0000 (any run)", 24),
        ("FF 1111 2222 PPPP (P = 3 4; any run)", 39),
        ("FF NNNN SSSS RRRR (any wind)", 6),
        ("FFF NNNN SSS RRRR (any wind)", 12),
        ("FFF PPPP SSS RRRR (P = N E; any wind)", 12),
        ("FFF PPPP QQQ RRRR (P Q = 1-9)", 216),
        ("FFF PPPP QQQ RRRR (P = 1 2; Q = 1 2)", 12),
        ("FFF 1111a 222a DDDDb", 6),
        ("FFF 1111a 222a DDDDx", 9),
        ("FFF 111a DDDDx DDDDy", 9),
        ("FFF 1111a 222b 3333c (a = dots)", 2),
        ("FFF 1111a 222b 3333c (a b = dots bams)", 2),
        ("FFF 1111 222 3333 (a = dots)", 1),
        ("FFa 1111 5555 NNNNb", 3),
        ("FF PPPPa 5555 9999 (P = N S)", 6),
        ("FF 1111 5555 9999 or 9999 5555 1111 FF", 3),
        ("00 DD 00 1111 2222", 2),
    ],
)
def test_a_line_expands_to_its_distinct_hands(text, count):
    assert len(hands(text)) == count


def test_groups_are_runs_of_one_symbol_in_printed_order():
    assert hands("FFF 1099 + NEEW FFF")[0] == "3×F 1×1s 1×5z 2×9s 1×4z 2×1z 1×3z 3×F"


def test_each_suit_has_its_own_dragon():
    assert {hand[:9] for hand in hands("1111 DDDD FFF FFF")} == {
        "4×1s 4×6z",
        "4×1m 4×7z",
        "4×1p 4×5z",
    }


def test_the_hand_as_written_comes_first():
    assert hands("SS 5555 6666 WWWW (any run; any wind)")[0] == "2×2z 4×5s 4×6s 4×3z"


def test_a_line_keeps_what_is_printed(invented):
    line = invented.lines[2]
    assert (line.name, line.remark) == ("Evens #1", "one kong")
    assert line.patterns[0].words[:2] == (Word("2468", "a"), Word("PPP", "a"))
    assert [(at.text, at.phrase) for at in line.notes] == [("P = 2 4 6 8", "P Is 2, 4, 6 or 8")]
    assert invented.lines[6].patterns[0].words[1].is_decoration


def test_a_card_survives_pickling_and_json(invented):
    adapter = TypeAdapter(Card)
    copies = (
        pickle.loads(pickle.dumps(invented)),
        adapter.validate_json(adapter.dump_json(invented)),
    )
    assert {invented, *copies} == {invented}


def test_reading_a_card_loads_no_heavy_library():
    script = (
        "import sys, tilehouse.american.card, tilehouse.american.matching;"
        "sys.exit(bool({'numpy', 'openpyxl', 'pydantic'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
