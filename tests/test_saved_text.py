import pytest

from tilehouse.american import read_card
from tilehouse.hongkong import read_rules
from tilehouse.solitaire import read_layout

FILES = {
    read_card: "title: Café\nFF 1111 2222 3333 X 25",
    read_rules: 'name = "Café"',
    read_layout: "tilehouse-layout 1\nname: Café\nlevel 0\n[][]",
}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("read", FILES)
def test_a_short_file_padded_with_zeros_to_a_whole_block_is_still_read(read, encoding):
    assert read(FILES[read].encode(encoding).ljust(512, b"\0")) == read(FILES[read])
