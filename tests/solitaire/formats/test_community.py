"""The layouts that other programs ship."""

import json

import pytest

from tests.solitaire.formats.files import SAVINGS
from tests.solitaire.positions import naive_replay
from tilehouse.solitaire import deal, read_layouts
from tilehouse.solitaire.formats.text import text_of

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
def files(outside_data):
    folder = outside_data / "solitaire/layouts"
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("*/*")}


@pytest.mark.parametrize(
    "saving",
    [None, "crlf", "utf-16", "windows-1252"]
    + [pytest.param(saving, marks=pytest.mark.slow, id=f"all-{saving}") for saving in SAVINGS],
)
def test_every_file_gives_its_expected_layouts_however_it_is_saved(outside_data, files, saving):
    expected = json.loads((outside_data / "solitaire/layouts/expected.json").read_bytes())
    saved = {
        name.upper(): SAVINGS[saving](text_of(data)) if saving else data
        for name, data in files.items()
    }
    read = {}
    for found in read_layouts(saved.items()):
        positions = [list(at) for at in found.layout.positions]
        read.setdefault(found.file, []).append({"name": found.layout.name, "positions": positions})
    assert read == {
        name.upper(): [{key: each[key] for key in ("name", "positions")} for each in layouts]
        for name, layouts in expected.items()
    }


@pytest.mark.parametrize(
    "difficulty", ["normal", *(pytest.param(at, marks=pytest.mark.slow) for at in ("easy", "hard"))]
)
def test_every_layout_is_dealt_and_replayed(files, difficulty):
    layouts = [found.layout for found in read_layouts(files.items())]
    assert len(layouts) == 168
    for layout in layouts:
        dealt = deal(layout, "community", difficulty=difficulty)
        assert naive_replay(layout.positions, dealt.board.faces, dealt.solution), layout.name
