"""What a table does by itself, and when. It all follows from what is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tilehouse.errors import IllegalActionError
from tilehouse.server.parties.adapter import Levels
from tilehouse.server.parties.sitting import Sitting
from tilehouse.server.tables import fresh_chance
from tilehouse.store.parties.model import Guest, Party
from tilehouse.table.seats import SEATS


@dataclass(frozen=True)
class Question:
    """For the bots' worker. An answer holds for as long as the same question would be asked."""

    state: Any
    levels: Levels


@dataclass(frozen=True)
class Answer:
    question: Question
    turns: list[Sequence[Any]]


def is_running(party: Party) -> bool:
    away = [guest.away for guest in party.players]
    waiting = any(away) and (party.customs.absence == "wait" or all(away))
    return not (party.paused or party.closed or waiting)


def next_due(sitting: Sitting) -> float | None:
    """When play moves on if nobody does anything, or None if it will not."""
    party, beat = sitting.party, sitting.party.beat
    if sitting.state is None or not is_running(party):
        return None
    people = _people(party)
    if not sitting.prompts:
        if sitting.adapter.is_last(sitting.state) or not people:
            return None
        return beat.began if people.keys() <= set(beat.ready) else beat.deadline
    if sitting.in_window:
        # Who has a claim matters only once the pause is over, so the work need not be done before.
        held_up = sitting.now >= beat.pause_until and _is_held_up(sitting, people)
        return beat.deadline if held_up else beat.pause_until
    if any(prompt.seat not in people for prompt in sitting.prompts):
        return beat.pause_until
    return beat.deadline


def move_on(sitting: Sitting, answer: Answer | None) -> Question | None:
    """Do what is due. If that needs the bots, ask them: the sitting is then of no more use."""
    party = sitting.party
    if not sitting.prompts:
        sitting.deal(afresh=False)
        sitting.mark()
        return None
    people, in_window, before = _people(party), sitting.in_window, sitting.prompts
    if in_window:
        _answer_for_people(sitting, people)
    asked = [prompt.seat for prompt in sitting.prompts if prompt in before]
    bots = [seat for seat in asked if seat not in people]
    if asked and not bots:
        bots = asked
        for seat in asked:
            party.write(people[seat], note="timed_out")
    if bots:
        levels = tuple(party.customs.bots if seat in bots else None for seat in SEATS)
        question = Question(sitting.state, levels)
        if answer is None or answer.question != question:
            return question
        for events in answer.turns:
            sitting.play(events)
    sitting.mark()
    return None


def _people(party: Party) -> dict[int, Guest]:
    """By seat, those who are playing for themselves."""
    return {g.seat: g for g in party.guests if g.seat is not None and not g.away}


def _is_held_up(sitting: Sitting, people: dict[int, Guest]) -> bool:
    if people.keys() & set(sitting.party.beat.waiting):
        return True
    return not sitting.party.customs.claim_seconds and any(
        sitting.adapter.has_claim(sitting.state, prompt.seat, people[prompt.seat].wishes)
        for prompt in sitting.prompts
        if prompt.seat in people and not sitting.has_answered(prompt.seat)
    )


def _answer_for_people(sitting: Sitting, people: dict[int, Guest]) -> None:
    """All at once, so that neither the log's length nor its timing says who had a claim."""
    adapter, held = sitting.adapter, {each.seat: each for each in sitting.party.held}
    for prompt in sitting.prompts:
        seat, given = prompt.seat, held.get(prompt.seat)
        if prompt not in sitting.prompts or not (given or seat in people):
            continue
        action = adapter.actions.validate_python(given.action) if given else adapter.decline
        try:
            events = sitting.game.decide(sitting.state, seat, action, fresh_chance())
        except IllegalActionError:  # a challenge since, or a corrected rule, must not jam the table
            events = sitting.game.decide(sitting.state, seat, adapter.decline, fresh_chance())
        sitting.play(events, given.id if given else None)
