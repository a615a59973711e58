import pytest
from hypothesis import given

from tests.solitaire.formats.files import layouts
from tilehouse.errors import InvalidInputError
from tilehouse.solitaire import Layout, get_layout, read_layout, read_layouts, write_layout
from tilehouse.solitaire.codes import MAX_CODE, code_in, code_of, read_code, shape_id
from tilehouse.solitaire.formats.writing import file_name

PAIR = [(0, 0, 0), (2, 0, 0)]


def facts(layout):
    return layout.name, layout.author, layout.positions, layout.faces


@pytest.mark.parametrize("format", ["tilehouse", "kmahjongg", "mah"])
@given(layouts())
def test_what_is_exported_imports_unchanged(format, layout):
    assert read_layout(write_layout(layout, format).encode()) == layout


@given(layouts())
def test_a_desktop_file_carries_the_name_and_the_author(layout):
    bare = write_layout(Layout("x", "x", layout.positions), "kmahjongg")
    files = [("x.layout", bare.encode()), ("x.desktop", write_layout(layout, "desktop").encode())]
    assert [facts(found.layout) for found in read_layouts(files)] == [facts(layout)]


def test_kmahjongg_gets_whole_tiles_in_a_sized_grid():
    lines = write_layout(Layout("p", "Pair", PAIR), "kmahjongg").splitlines()
    assert [line for line in lines if not line.startswith("#")] == [
        "kmahjongg-layout-v1.1", "w4", "h2", "d1", "1212", "4343",
    ]  # fmt: skip


def test_our_own_format_and_links_keep_the_choice_of_faces():
    compact = get_layout("compact")
    assert read_layout(write_layout(compact), "compact") == compact
    assert facts(read_code(code_of(compact))) == facts(compact)


def test_a_grid_too_large_to_read_back_is_not_written():
    with pytest.raises(InvalidInputError, match="at most"):
        write_layout(Layout("far", "Far", [(0, 0, 0), (9000, 9000, 0)]), "kmahjongg")


@pytest.mark.parametrize(
    ("name", "file"), [("../A b", "a-b.mah"), ("???", "layout.mah"), ("CON", "con-1.mah")]
)
def test_a_file_is_named_safely(name, file):
    assert file_name(Layout("x", name, PAIR), "mah") == file


@given(layouts())
def test_a_link_holds_the_whole_layout(layout):
    code = code_in(f"http://localhost/solitaire?layout=%7E{code_of(layout)[1:]}&mode=winnable")
    assert facts(read_code(code)) == facts(layout)


def test_the_most_scattered_layout_fits_in_a_link():
    places = [(n * 37 % 10_001, n % 20 * 500, n // 20) for n in range(2_000)]
    layout = Layout("x", "🀄" * 500, places, author="🀄" * 500)
    assert len(code_of(layout)) <= MAX_CODE
    assert read_code(code_of(layout)).positions == layout.positions


def test_a_link_cut_short_anywhere_is_refused():
    code = code_of(get_layout("heart"))
    for length in range(1, len(code)):
        with pytest.raises(InvalidInputError, match="cut short"):
            read_code(code[:length])


def test_results_follow_the_shape_and_not_the_name():
    assert shape_id(Layout("a", "A", PAIR)) == shape_id(Layout("b", "B", PAIR, author="C"))
    assert shape_id(Layout("a", "A", PAIR)) != shape_id(Layout("a", "A", [(0, 0, 0), (4, 0, 0)]))
