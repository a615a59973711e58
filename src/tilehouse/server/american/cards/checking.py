"""Reading and checking cards: usual ones on the spot, and large ones in a worker."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from tilehouse.american.card import CardError, Code, Draft, Mistake, read_draft
from tilehouse.american.card.building import too_many_lines
from tilehouse.american.card.editable import editable
from tilehouse.american.card.limits import MAX_LINES
from tilehouse.american.card.reading import check_length
from tilehouse.american.card.review import Review, review_card
from tilehouse.errors import TilehouseError
from tilehouse.server.context import Site
from tilehouse.server.worker import WorkerUnavailableError

Given = TypeVar("Given")
Result = TypeVar("Result")

# Several times a real card, in characters or bytes.
_USUAL_SIZE = 16_000


def reviewed(site: Site, draft: Draft) -> Review:
    """A draft may be wrong in any way, but one too large to keep is refused."""
    return run(site, review_card, draft, large=_size(draft) > _USUAL_SIZE)


def read_file(site: Site, data: bytes) -> tuple[Draft, Review, list[Mistake]]:
    # A workbook is a zip file, so its size says nothing of the work.
    return run(site, _read, data, large=len(data) > _USUAL_SIZE or data.startswith(b"PK"))


def run(site: Site, job: Callable[[Given], Result], given: Given, *, large: bool) -> Result:
    try:
        # The bots' worker, since the solver's may be compiling for a long while.
        return site.bots.run(job, given) if large else job(given)
    except WorkerUnavailableError:
        raise TilehouseError("busy", "The card could not be checked just now.") from None
    except CardError as error:
        raise _refusal(error.mistakes[0]) from None


def _read(data: bytes) -> tuple[Draft, Review, list[Mistake]]:
    typed = read_draft(data)
    _size(typed)
    draft = editable(typed)
    _size(draft)
    review = review_card(draft)
    for found in review.mistakes:
        if dict(found.facts).get("what") == "hands":
            raise _refusal(found)
    strays = {found.line for found in typed.mistakes if found.code is Code.BAD_HEADING}
    lines = (line for section in draft.sections for line in section.lines)
    in_lines = [
        replace(found, line=line.source_line)
        for line, said in zip(lines, review.lines, strict=True)
        for found in said.mistakes
        if line.source_line not in strays
    ]
    mistakes = [*review.mistakes, *typed.mistakes, *in_lines]
    return draft, review, sorted(mistakes, key=lambda found: found.line)


def _size(draft: Draft) -> int:
    lines = [line for section in draft.sections for line in section.lines]
    if len(lines) > MAX_LINES:
        raise _refusal(too_many_lines())
    rows = [draft.title, *draft.comments, *(section.name for section in draft.sections)]
    rows += [at.hand + at.notes + at.mark + at.value + at.remark for at in lines]
    try:
        check_length(rows)
    except CardError as error:
        raise _refusal(error.mistakes[0]) from None
    return sum(map(len, rows))


def _refusal(found: Mistake) -> TilehouseError:
    text = str(found)
    return TilehouseError(f"card_{found.code}", text[0].upper() + text[1:], **dict(found.facts))
