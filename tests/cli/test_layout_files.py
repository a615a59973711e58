from datetime import UTC, datetime

from tests.cli.command import json_lines, tilehouse
from tests.solitaire.formats.files import PLACES, SAMPLES, mah, zipped
from tilehouse.solitaire import deal, get_layout
from tilehouse.store.database import open_database, url_in
from tilehouse.store.profiles import create_profile, find_profile
from tilehouse.store.solitaire.library import Library

PAIR, FOUR = [[0, [[0, [0, 2]]]]], [[0, [[0, [[0, 4]]]]]]


def test_files_and_zips_list_each_layout_under_the_name_given(tmp_path):
    (tmp_path / "A.LAYOUT").write_text(SAMPLES["kmahjongg 1.1"], "utf-8")
    (tmp_path / "A.DESKTOP").write_text("[KMahjonggLayout]\nName=Named\nAuthor=Ann")
    (tmp_path / "b.zip").write_bytes(zipped({"two.json": mah(PAIR, FOUR), "bad.txt": "hello"}))
    given = f"{tmp_path}/./A.LAYOUT"
    named, first, second, bad = json_lines("solitaire", "layouts", given, tmp_path / "b.zip")
    assert (named["file"], named["name"], named["author"]) == (given, "Named", "Ann")
    assert named["positions"] == [list(at) for at in PLACES]
    assert [each["id"] for each in (first, second)] == ["two-1", "two-2"]
    assert (bad["file"], bad["member"]) == (str(tmp_path / "b.zip"), "bad.txt")
    assert "not a Tilehouse" in bad["error"]
    assert len(json_lines("solitaire", "layouts", *tmp_path.glob("A.*"))) == 1


def test_people_get_a_preview_the_credit_and_a_measured_difficulty(tmp_path):
    (tmp_path / "a").write_text(SAMPLES["kyodai"], "cp1252")
    printed = tilehouse("solitaire", "layouts", tmp_path / "a", "--measure").stdout
    assert printed.startswith("Café, by Zoë\n4 tiles, 2×2×3, cannot be cleared\n░▓▓░\n ░░\n")


def test_a_layout_is_picked_from_a_file_by_name_or_number_or_dealt_from_its_link(tmp_path):
    (file := tmp_path / "two.mah").write_text(mah(PAIR, FOUR))
    link = (
        f"http://localhost/solitaire?layout={json_lines('solitaire', 'layouts', file)[1]['code']}"
    )
    for options in ([file, "--pick", "board 2"], [file, "--pick", 2], [link]):
        assert len(json_lines("solitaire", "deal", "--layout", *options)[0]["faces"]) == 4
    assert (
        "holds no layout '3'"
        in tilehouse("solitaire", "deal", "--layout", file, "--pick", 3).stderr
    )


def test_a_hard_deal_is_the_librarys():
    (dealt,) = json_lines("solitaire", "deal", "--layout=heart", "--seed=a", "--difficulty=hard")
    assert dealt["faces"] == list(deal("heart", "a", difficulty="hard").board.faces)


def test_export_overwrites_nothing_and_goes_on_after_a_mistake(tmp_path):
    (tmp_path / "heart.desktop").write_text("mine")
    options = ["--to", "kmahjongg", "--folder", tmp_path]
    bad, layout, _ = json_lines("solitaire", "export", "nope", "heart", *options)
    assert "no layout 'nope'" in bad["error"]
    assert (tmp_path / "heart.desktop").read_text() == "mine"
    assert "FileName=heart-2.layout\n" in (tmp_path / "heart-2.desktop").read_text()
    (read,) = json_lines("solitaire", "layouts", layout["written"])
    assert read["positions"] == [list(at) for at in get_layout("heart").positions]


def test_import_adds_layouts_once_for_every_profile_and_takes_them_out_again(tmp_path):
    (file := tmp_path / "two.mah").write_text(mah(PAIR, FOUR))
    command = ["solitaire", "import", file, file, "missing", "--data-dir", tmp_path]
    *_, bad, last = json_lines(*command)
    assert (bad["file"], last) == ("missing", {"summary": {"read": 4, "added": 2}})
    engine = open_database(url_in(tmp_path))
    library = Library(engine, find_profile(engine, create_profile(engine, datetime.now(UTC))))
    assert [kept.portrait.name for kept in library.kept()] == ["Board 1", "Board 2"]
    assert library.remove(kept.portrait.code for kept in library.kept()) == 0
    assert "Removed: 2." in tilehouse(*command, "--remove").stdout
    assert library.kept() == []
