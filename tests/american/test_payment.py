import pytest

from tilehouse.american.card import read_card
from tilehouse.american.payment import Doubling, payment

KONGS, PAIRS = read_card("FF 1111 2222 3333 X 25\n11 22 33 44 55 66 77 C 50").lines


@pytest.mark.parametrize(
    ("line", "self_picked", "jokerless", "always", "amounts"),
    [
        (KONGS, False, False, False, (50, 25, 25)),
        (KONGS, True, False, False, (50, 50, 50)),
        (KONGS, False, True, False, (100, 50, 50)),
        (KONGS, True, True, False, (100, 100, 100)),
        (KONGS, False, False, True, (50, 25, 25)),
        (KONGS, True, True, True, (100, 100, 100)),
        (PAIRS, False, True, False, (100, 50, 50)),
        (PAIRS, True, True, False, (100, 100, 100)),
        (PAIRS, False, True, True, (200, 100, 100)),
        (PAIRS, True, True, True, (200, 200, 200)),
    ],
)
def test_each_doubling_applies_once(line, self_picked, jokerless, always, amounts):
    paid = payment(
        line, self_picked=self_picked, jokerless=jokerless, always_double_jokerless=always
    )
    assert (paid.amounts, paid.total) == (amounts, sum(amounts))
    assert paid.jokerless_withheld == (line is PAIRS and not always)


def test_the_doublings_are_itemised():
    thrown = payment(KONGS, self_picked=False, jokerless=True)
    assert thrown.discarder.doublings == (Doubling.DISCARDER, Doubling.JOKERLESS)
    assert thrown.others.doublings == (Doubling.JOKERLESS,)
    picked = payment(KONGS, self_picked=True, jokerless=False)
    assert (picked.discarder, picked.others.doublings) == (None, (Doubling.SELF_PICKED,))
