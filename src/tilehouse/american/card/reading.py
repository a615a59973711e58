from tilehouse.american.card.building import build_card
from tilehouse.american.card.draft import Draft
from tilehouse.american.card.model import Card
from tilehouse.american.card.text import read_text
from tilehouse.american.card.typed import decode, split_lines


def read_draft(source: str | bytes) -> Draft:
    text = source if isinstance(source, str) else decode(source)
    return read_text(enumerate(split_lines(text), 1))


def read_card(source: str | bytes) -> Card:
    return build_card(read_draft(source))
