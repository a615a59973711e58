import pytest

from tests.browser.solitaire.table import Table


@pytest.fixture
def new_table(new_page, server):
    def new_table(screen="laptop", server=server, **context_options):
        return Table(new_page(screen, server, **context_options), server)

    return new_table


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def trap(table):
    return table.open_trap()
