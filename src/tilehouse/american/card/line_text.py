"""Cutting a typed line into its hands, notes, X or C, value and remark."""

import re

from tilehouse.american.card.draft import DraftLine
from tilehouse.american.card.line_check import VALUE
from tilehouse.american.card.typed import plain

_MARK = "[xc×]|exposed|concealed"
_GAP = r"(?:^|(?<=[ ).,;]))"
# Tried in turn. The last three catch a spoiled ending, so that it is not taken for tiles.
_ENDINGS = [
    re.compile(rf"{_GAP}{ending}[.,;]?$", re.IGNORECASE)
    for ending in (
        rf"(?P<mark>{_MARK})(?:[:.,=]? ?| - |-)(?P<value>{VALUE})",
        # In "3333 X" the value was forgotten, and those are tiles.
        rf"(?!(?P<tile>[0-9])(?P=tile){{2}})(?P<value>{VALUE}) ?(?P<mark>{_MARK})",
        rf"(?P<mark>{_MARK})(?: (?P<value>[^ ()]+))?",
        r"(?P<mark>[abhijklmvyz]) ?(?P<value>[0-9]{1,3})",
        r"(?P<value>[1-9][05]|(?<=\) )[0-9]+)",
    )
]
_LINE_NUMBER = re.compile(r"(?:[0-9]{1,3}[.):]|[0-9]{1,3} [.)]|\([0-9]{1,3}\)|[-*•·▪◦] |•) ?")
_NOTES = re.compile(r"\(([^()]*)\)[ .,;]*")
# Within parentheses, # may be short for "number".
_BEFORE_REMARK = re.compile(r"(?:\([^()]*\)|[^#])*")
_LEADERS = " .·_,;"


def split_remark(text: str) -> tuple[str, str]:
    found = _BEFORE_REMARK.match(text)
    end = found.end() if found else 0
    return text[:end].strip(), text[end + 1 :].strip()


def split_ending(text: str) -> tuple[str, str, str]:
    """What comes before the X or C and the value, and those two. Any may be empty."""
    for ending in _ENDINGS:
        if found := ending.search(text):
            parts = found.groupdict()
            return text[: found.start()], parts.get("mark") or "", parts["value"] or ""
    return text, "", ""


def without_line_number(text: str) -> str:
    found = _LINE_NUMBER.match(text)
    return text[found.end() :] if found else text


def split_line(text: str, source_line: int = 0) -> DraftLine:
    """Whatever is not recognised stays in the hand, so nothing typed is lost."""
    body, remark = split_remark(text)
    body, after = _split_notes(without_line_number(plain(body)))
    rest, mark, value = split_ending(body)
    if after and not (mark and value.isdigit()):
        rest, mark, value = body, "", ""  # the notes end the line, and these were its last tiles
    hand, notes = _split_notes(rest.rstrip(_LEADERS).removesuffix(" -"))
    return DraftLine(hand, "; ".join(notes + after), mark, value, remark, source_line)


def _split_notes(text: str) -> tuple[str, list[str]]:
    notes: list[str] = []
    while found := _NOTES.fullmatch(text, max(0, text.rfind("("))):
        notes.insert(0, found[1].strip())
        text = text[: found.start()]
    return text.rstrip(_LEADERS), notes
