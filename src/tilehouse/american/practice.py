"""The card that Tilehouse ships. It is our own invention, shaped like a real one."""

from functools import cache
from importlib.resources import files

from tilehouse.american.card import Card, read_card


@cache
def practice_text() -> str:
    return files("tilehouse.american").joinpath("practice.card").read_text(encoding="utf-8")


@cache
def practice_card() -> Card:
    return read_card(practice_text())
