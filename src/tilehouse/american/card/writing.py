"""Writing a card, or a draft that may not yet be one, as text or CSV."""

import csv
import io
from itertools import groupby

from tilehouse.american.card.cells import write_cell
from tilehouse.american.card.draft import FORMAT_VERSION, Draft, DraftLine, DraftSection
from tilehouse.american.card.headings import write_section, write_title
from tilehouse.american.card.model import Card, Line
from tilehouse.american.card.typed import tidy

_WIDEST_ALIGNED = 72


def draft_of(card: Card) -> Draft:
    """The card in clean notation, ready for editing."""
    sections = groupby(card.lines, key=lambda line: line.section)
    return Draft(
        card.title, tuple(DraftSection(name, tuple(map(_typed, lines))) for name, lines in sections)
    )


def write_card(card: Card | Draft) -> str:
    draft = card if isinstance(card, Draft) else draft_of(card)
    out = [write_title(tidy(draft.title))] if draft.title else []
    out.append(f"format: {FORMAT_VERSION}")
    out += [tidy(f"# {comment}") for comment in draft.comments]
    for section in draft.sections:
        out += ["", write_section(tidy(section.name))]
        bodies = [
            tidy(at.hand) + (f"  ({tidy(at.notes)})" if at.notes else "") for at in section.lines
        ]
        width = min(max(map(len, bodies), default=0), _WIDEST_ALIGNED)
        for body, line in zip(bodies, section.lines, strict=True):
            remark = f"  # {tidy(line.remark)}" if line.remark else ""
            out.append(f"{body:{width}}  {tidy(f'{line.mark} {line.value}')}{remark}".rstrip())
    return "\n".join(out) + "\n"


def write_csv(card: Card | Draft) -> str:
    """Text to save as UTF-8. It begins with the mark by which Excel knows that encoding."""
    draft = card if isinstance(card, Draft) else draft_of(card)
    rows = [[write_title(tidy(draft.title))]] if draft.title else []
    rows.append(["Section", "Hand", "Notes", "X/C", "Value", "Remark"])
    rows += [["", "", "", "", "", comment] for comment in draft.comments]
    for section in draft.sections:
        rows += [
            [section.name, line.hand, line.notes, line.mark, line.value, line.remark]
            for line in section.lines or [DraftLine()]
        ]
    out = io.StringIO()
    # All quoted, so that a spreadsheet set to another separator cannot start a cell midway.
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(write_cell, row) for row in rows)
    return f"\ufeff{out.getvalue()}"


def _typed(line: Line) -> DraftLine:
    return DraftLine(
        "  or  ".join(map(str, line.patterns)),
        "; ".join(note.text for note in line.notes),
        "C" if line.concealed else "X",
        str(line.value),
        line.remark,
    )
