"""Reading the hands of a line into words."""

import re
from dataclasses import dataclass

from tilehouse.american.card.model import DECORATIONS, Word
from tilehouse.american.card.typed import plain

NUMBERS = "123456789"
WINDS = "NEWS"
CHOSEN = "PQTU"
SUIT_FAMILIES = ("abc", "xyz")

# No suit letter is also a symbol, so their case never matters.
_WORD = re.compile(r"([0-9odrgnewsfpqtu]+)([abcxyz]?)", re.IGNORECASE | re.ASCII)
_TOKEN = re.compile(r"[-+=×*]|[^-+=×* ]+")
_OR = re.compile(r"(?:-{1,4} ?|(?<![^ ,]))or(?: ?-{1,4}|(?![^ ]))", re.IGNORECASE)
_PARENTHESES = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True, slots=True)
class Alternative:
    """One of the hands that "or" joins, as it was typed."""

    words: tuple[Word, ...]
    unreadable: tuple[str, ...]
    notes: str  # what stood in parentheses beside this hand

    @property
    def size(self) -> int:
        return sum(len(word.symbols) for word in self.words if not word.is_decoration)


def read_alternatives(text: str) -> list[Alternative]:
    hands = [""]
    notes: list[list[str]] = [[]]
    for at, piece in enumerate(_PARENTHESES.split(plain(text))):
        if at % 2:
            notes[-1].append(piece)
            continue
        first, *others = _OR.split(piece)
        hands[-1] += f" {first}"
        hands += others
        notes += [[] for _ in others]
    return [_read_words(hand, "; ".join(own)) for hand, own in zip(hands, notes, strict=True)]


def respelled(text: str) -> str:
    """The same hands in clean notation, with whatever cannot be read left in its place."""
    out: list[str] = []
    for at, piece in enumerate(_PARENTHESES.split(plain(text))):
        if at % 2:
            out.append(f"({piece})")
            continue
        for index, hand in enumerate(_OR.split(piece)):
            out += ["or"] * (index > 0)
            out += [str(_read_word(token) or token) for token in _tokens(hand)]
    return " ".join(out)


def looks_like_a_hand(text: str) -> bool:
    """Whether this was meant as tiles, even wrongly, rather than as a name."""
    first = read_alternatives(text)[0]
    return first.size >= 10 or (
        first.size >= 6 and len(first.words) > 2 * len(first.unreadable) + 1
    )


def _read_words(text: str, notes: str) -> Alternative:
    words, unreadable = [], []
    for token in _tokens(text):
        if word := _read_word(token):
            words.append(word)
        else:
            unreadable.append(token)
    return Alternative(tuple(words), tuple(unreadable), notes)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.replace(", ", " ").rstrip(", "))


def _read_word(token: str) -> Word | None:
    if token in ("X", "×", "*"):
        return Word("x")
    if token in DECORATIONS:
        return Word(token)
    found = _WORD.fullmatch(token)
    return Word(found[1].upper().replace("O", "0"), found[2].lower()) if found else None
