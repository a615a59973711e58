import pytest

from tilehouse.american.card import Code, read_card

HAND = "11a 333a 5555b 77777c"


@pytest.mark.parametrize(
    ("printed", "clean"),
    [
        ("Any 3 Suits, Any 4 Consec. Odd Nos.", "any 3 suits; any odd"),
        ("Any 7 Consec. Nos. in Any 3 Suits", "any run; any 3 suits"),
        ("Any 1 Suit or Any 3 Suits", "any 1 or 3 suits"),
        ("Kongs in Any 3 Suits", "kongs; any 3 suits"),
        ("Any Odd Nos.", "any odd"),
        ("2 Kongs", "kongs"),
    ],
)
def test_a_phrase_about_the_whole_hand_is_read(printed, clean):
    assert read_card(f"{HAND} ({printed}) X 25") == read_card(f"{HAND} ({clean}) X 25")


@pytest.mark.parametrize(
    ("printed", "mend"),
    [
        *(
            (printed, "P = 2 4 6 8")
            for printed in (
                "Pair in Any Odd No.",
                "Kong - Any Odd No.",
                "Pair, Any Odd No.",
                "Kongs in Any Like Nos.",
                "Pairs Any Like Nos.",
                "3 or 9 Pungs",
                "Any 3 Suits, Kongs 3, 6 or 9",
                "Any Run, Pair Any No. in Run",
                "Any 2 Non-Matching Nos.",
                "Any Like Odd or Even Nos.",
            )
        ),
        ("Craks Only", "a = craks"),
        ("Ascending Pairs", "as a remark"),
    ],
)
def test_any_other_phrase_is_an_error_that_names_the_mend(mistakes, printed, mend):
    (found,) = mistakes(f"{HAND} ({printed}) X 25")
    assert found.code is Code.UNKNOWN_NOTE
    assert mend in found.message
