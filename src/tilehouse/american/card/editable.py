"""Respelling a draft so that an editor can take it apart at its spaces, with nothing lost."""

from bisect import bisect
from dataclasses import replace

from tilehouse.american.card.draft import Draft, DraftLine, DraftSection
from tilehouse.american.card.limits import MAX_TEXT
from tilehouse.american.card.line_check import MARKS, check_line
from tilehouse.american.card.mistakes import Code
from tilehouse.american.card.patterns import respelled
from tilehouse.american.card.phrases import read_notes
from tilehouse.american.card.typed import plain


def editable(draft: Draft) -> Draft:
    """Text that was neither a hand nor a heading becomes a line, and so stays a mistake."""
    sections = [(at, [*map(_respelled, at.lines)]) for at in draft.sections]
    comments = list(draft.comments)
    for stray in (found for found in draft.mistakes if found.code is Code.BAD_HEADING):
        text = str(dict(stray.facts)["text"])
        comments.remove(text)
        if not sections or stray.line < sections[0][0].source_line:
            sections.insert(0, (DraftSection("", source_line=stray.line), []))
        _, lines = sections[bisect(sections, stray.line, key=lambda at: at[0].source_line) - 1]
        place = bisect(lines, stray.line, key=lambda line: line.source_line)
        lines.insert(place, DraftLine(text, source_line=stray.line))
    return Draft(
        draft.title,
        tuple(replace(section, lines=tuple(lines)) for section, lines in sections),
        comments=tuple(comments),
    )


def _respelled(line: DraftLine) -> DraftLine:
    if max(len(line.hand), len(line.notes)) > MAX_TEXT:
        return line
    checked = check_line(line)
    if checked.patterns:
        hand = " or ".join(map(str, checked.patterns))
        notes = [rule.note.text for rule in checked.rules]
    else:
        rules, unknown = read_notes(line.notes)
        hand, notes = respelled(line.hand), [*(rule.note.text for rule in rules), *unknown]
    concealed = MARKS.get(plain(line.mark).lower())
    return replace(
        line,
        hand=hand,
        notes="; ".join(notes),
        mark=line.mark if concealed is None else "XC"[concealed],
        value=str(checked.value) if checked.value else line.value,
    )
