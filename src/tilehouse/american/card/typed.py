"""Undoing what keyboards and word processors do to text."""

import re
import unicodedata
from typing import Literal

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_LOOKALIKES = str.maketrans("‐‑‒–—―−×✕✖", "-------×××")
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def tidy(text: str) -> str:
    """One line with single spaces. This is all that is done to names and remarks."""
    return _normalized("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def plain(text: str) -> str:
    """Notation with its wide letters, long dashes and the like made ordinary."""
    return tidy(_normalized("NFKC", text).translate(_LOOKALIKES))


def _normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    if text.isascii():
        return text

    def normalize(piece: re.Match[str]) -> str:
        normal = unicodedata.normalize(form, piece[0])
        return normal if len(normal) <= 3 * len(piece[0]) else piece[0]  # a sign may spell a phrase

    # In pieces, since the time taken grows with the square of a run of accents.
    return re.sub(r"[^ ]{1,200}", normalize, text)
