import pytest

from tests.browser.hongkong.sitter import Sitter
from tests.browser.sitter import visitors


@pytest.fixture
def visitor(new_page, server):
    yield from visitors(Sitter, new_page, server)
