import pytest

from tests.browser.american.sitter import Sitter
from tests.browser.stored import database_of


@pytest.fixture
def visitor(new_page, server):
    """Makes a player with a profile of their own, who has not sat down yet."""

    def visitor(screen="phone", keyboard=False, **settings):
        return Sitter(new_page(screen, has_touch=True), engine, keyboard, **settings)

    with database_of(server) as engine:
        yield visitor
