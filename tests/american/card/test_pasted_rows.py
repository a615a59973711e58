import pytest

from tilehouse.american.card import Code, read_card

EVENS, RUN = "FFF 222a 4444b 6666c", "FFF 1111 222 3333"


@pytest.mark.parametrize(
    "rows",
    [
        f"{EVENS}\t\tX\t25\n{RUN}\tAny 3 Consec. Nos.\tC\t30\n",
        f"{EVENS}\tX\t25\n{RUN}\tC\t30\tany run",
        f"{EVENS}\t\tX 25\r\n{RUN}\t(any run)\tC30\r\n",
        f"25\tX\t{EVENS}\n30\tC\t{RUN}\tany run",
        f"1\t{EVENS}\t\tX\t25\n2\t{RUN}\tany run\tC\t30",
        f"\t{EVENS}\tX\t25\nany run\t{RUN}\tconcealed\t30.00",
        f"Hand\tNotes\tX/C\tValue\n{EVENS}\t\tX\t25\n{RUN}\tany run\tC\t30",
        f"{EVENS} X 25\n{RUN}\tany run\tC\t30",
    ],
)
def test_rows_need_no_header_and_no_section(rows):
    assert read_card(rows) == read_card(f"{EVENS} X 25\n{RUN} (any run) C 30")


@pytest.mark.parametrize(
    "rows",
    [
        f"[2468]\n{EVENS}\t\tX\t25\nMy runs:\n{RUN}\tany run\tC\t30",
        f"2468\t\t\t\n{EVENS}\t\tX\t25\n[My runs]\n{RUN}\tany run\tC\t30",
        f"2468\t{EVENS}\t\tX 25\nMy runs\t{RUN}\tany run\tC 30",
    ],
)
def test_sections_may_be_headings_or_cells(rows):
    assert read_card(rows) == read_card(f"[2468]\n{EVENS} X 25\n[My runs]\n{RUN} (any run) C 30")


def test_a_tab_inside_a_hand_is_only_a_space():
    for hand in ("22\t444 6666 888 FF", "22 444 6666 888\tFF", "FF 22 444 6666\t888"):
        assert read_card(f"{hand}\tX\t25") == read_card(f"{' '.join(hand.split())} X 25")


def test_a_cell_that_is_not_understood_is_an_unknown_note(mistakes):
    found = mistakes(f"{EVENS}\t\tX\t25\n{RUN}\tany rum\tC\t30")
    assert [(each.line, each.code) for each in found] == [(2, Code.UNKNOWN_NOTE)]
