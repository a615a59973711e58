from pathlib import Path

import pytest

from tilehouse.american.card import CardError, read_card


@pytest.fixture(scope="session")
def invented():
    return read_card(Path(__file__).with_name("invented.card").read_bytes())


@pytest.fixture
def mistakes():
    def mistakes_in(source):
        with pytest.raises(CardError) as raised:
            read_card(source)
        return raised.value.mistakes

    return mistakes_in
