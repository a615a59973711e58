"""Reading pictures. These need the `pictures` extra, which `./check --all` installs."""

import io
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

pytest.importorskip("rapidocr", reason="the pictures extra is not installed")

from PIL import Image, ImageDraw, ImageFilter

from benchmarks.photographs import Style, photographs, printed
from benchmarks.pictures import compared, meaning
from scripts.invented_cards import invented_card
from tilehouse.american.card import Draft, read_draft
from tilehouse.american.card.pictures.reading import read_pictures
from tilehouse.american.practice import practice_text
from tilehouse.errors import InvalidInputError

pytestmark = pytest.mark.slow

HARSH = Path(__file__).parents[4] / "shared/data/american/pictures/practice-card-harsh.jpg"
CARD = read_draft("""
[2468]
FF 2222a 44b 66b 8888c (Any 3 Suits) X 25
222 4444 666 8888 or 222a 4444a 666c 8888c (Any 1 or 2 Suits) C 30
FFF 2468b FFF 2222c (Any 2 Suits, Kong 2, 4, 6 or 8) X 35
[ANY LIKE NUMBERS]
1111a DDa 111b DDb 111c (Any 3 Suits w Matching Dragons) X 30
FFFF 1111b 11c 1111a (Any 3 Suits) X 40
[QUINTS]
11111b 2222c 33333b (Any 2 Suits, Any 3 Consec. Nos.) X 45
""")
ONE_PANEL = Style(columns=1, width=26)
SHEET = printed(CARD, ONE_PANEL)


def saved(image, kind="PNG", **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def meanings(draft):
    return [meaning(*line) for line in draft.lines]


def refusal(*files):
    with pytest.raises(InvalidInputError) as raised:
        read_pictures(files)
    return raised.value.facts["reason"], raised.value.facts["picture"]


@pytest.mark.parametrize(
    ("kind", "angle"), [("JPEG", 90), ("PNG", 180), ("WEBP", 33), ("HEIF", 270), ("PDF", 0)]
)
def test_every_format_is_read_at_any_rotation(kind, angle):
    turned = SHEET.rotate(angle, Image.BICUBIC, expand=True, fillcolor="tan")
    read = read_pictures([saved(turned, kind)])
    assert meanings(read.draft) == meanings(CARD)
    assert [line.crop for line, _ in read.draft.lines] == [1, 2, 3, 4, 5, 6]
    assert all(Image.open(io.BytesIO(crop[0])).width > 200 for crop in read.crops)


def test_overlapping_photographs_give_each_line_once():
    chance = Random(5)
    card = invented_card(chance)
    read = read_pictures(photographs(printed(card, ONE_PANEL), 1, chance))
    outcomes = [outcome for outcome, _, _ in compared(card, read.draft)]
    assert len(read.draft.lines) == len(card.lines)
    assert sum(at.startswith("right") for at in outcomes) >= 0.9 * len(card.lines)
    assert "wrong, and not marked" not in outcomes


@pytest.mark.outside
@pytest.mark.skipif(not HARSH.exists(), reason="../shared/data is absent")
def test_a_harsh_picture_of_the_practice_card_is_read_with_no_wrong_line_unmarked():
    read, card = read_pictures([HARSH.read_bytes()]).draft, read_draft(practice_text())
    pairs = list(zip(meanings(read), meanings(card), read.lines, strict=True))
    wrong = [line for got, true, (line, _) in pairs if (got[0], got[3]) != (true[0], true[3])]
    assert len(wrong) <= 1
    assert all(line.doubt for line in wrong)


def test_a_hand_that_is_hidden_leaves_a_marked_line_and_the_others_their_values():
    sheet = SHEET.copy()
    ImageDraw.Draw(sheet).rectangle((0, 145, 1000, 200), (250, 248, 240))
    read = read_pictures([saved(sheet)]).draft
    assert meanings(read) == [None, *meanings(CARD)[1:]]
    assert read.lines[0][0].value == "25"


@pytest.mark.parametrize(
    ("hand", "notes", "doubt"),
    [
        ("FF 2222a 44b 66b 9999c", "Any 3 Suits", "section"),
        ("FF 2222 4444 6666", "Any 3 Suits", "colours"),
        ("FF 2222a 4444b 6666c", "", "note"),
        ("FF 2222a + 4444b = 8888c", "Any 3 Suits", "tiles"),
    ],
)
def test_a_clear_line_that_does_not_fit_its_card_is_marked(hand, notes, doubt):
    first, *others = CARD.sections
    odd = replace(first.lines[0], hand=hand, notes=notes)
    card = Draft("", (replace(first, lines=(odd, *first.lines[1:])), *others))
    assert read_pictures([saved(printed(card, ONE_PANEL))]).draft.lines[0][0].doubt == doubt


def test_a_poor_picture_is_told_what_is_wrong_with_it():
    whole = printed(invented_card(Random(1)), Style())
    assert refusal(saved(SHEET), saved(whole.reduce(7))) == ("small", 2)
    assert refusal(saved(SHEET.filter(ImageFilter.GaussianBlur(7)))) == ("blurred", 1)
    assert refusal(saved(Image.new("RGB", (2000, 1500), "white"))) == ("no_hands", 1)


def test_what_is_no_picture_or_past_a_limit_is_refused_before_any_is_read():
    page = saved(SHEET, "JPEG")
    assert refusal(page, b"FF 1111 2222 3333 X 25") == ("unreadable", 2)
    assert refusal(page[: len(page) // 2]) == ("unreadable", 1)
    assert refusal(b"%PDF-1.7 and no more") == ("unreadable", 1)
    assert refusal(page, saved(Image.new("1", (9000, 6000)))) == ("pixels", 2)
    small = Image.new("RGB", (9, 9))
    assert refusal(saved(small, "PDF", save_all=True, append_images=[small] * 8)) == ("pages", 0)
