"""Undoing what keyboards, word processors and encodings do to text."""

import codecs
import re
import unicodedata
from typing import Literal

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_LOOKALIKES = str.maketrans("‐‑‒–—―−×✕✖", "-------×××")
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # With no mark, UTF-16 shows by the zero in every other byte.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(data) / 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "\n".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).split(b"\n")))


def _decode_line(data: bytes) -> str:
    """One at a time, since a file that two editors touched may mix its encodings."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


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
