import random
from itertools import combinations

import pytest

from tests.learn.catalogue import EVERY_LESSON, MESSAGES, assert_filled, assert_worded, sayings_in
from tilehouse.errors import InvalidInputError
from tilehouse.learn.boards import best_pair, can_be_won, reason_for
from tilehouse.learn.catalogue import steps_of
from tilehouse.solitaire import Layout, Verdict, deal, solve


def replies_to(step):
    if step.task == "board":
        return [(), *step.scene.board.matches(), step.solution]
    places = range(len(step.offers or step.pool))
    sizes = range(step.least, min(step.most, 3) + 1)
    return [*(reply for size in sizes for reply in combinations(places, size)), step.solution]


def step_called(course, lesson, key):
    return next(step for step in steps_of(course, lesson) if step.key == key)


@pytest.mark.parametrize(("course", "lesson"), EVERY_LESSON)
def test_every_step_can_be_passed_and_failed_and_has_its_words(course, lesson):
    for step in steps_of(course, lesson):
        assert step.mark(step.solution).outcome == "right"
        rulings = [step.mark(reply) for reply in replies_to(step)]
        outcomes = [ruling.outcome for ruling in rulings]
        if step.task == "choose":
            assert outcomes[:-1].count("right") == 1, step.key
        if step.task in ("choose", "pick"):
            assert "wrong" in outcomes, step.key
        assert_worded(course, sayings_in(step, *rulings))
        words = f"lesson.{course}.{lesson}.{step.key}"
        keys = [words + part for part in ("", ".ask", ".yes", ".no") if words + part in MESSAGES]
        assert (words if step.task == "read" else f"{words}.yes") in keys
        for key in keys:
            assert_filled(key, step.facts)


@pytest.mark.parametrize(
    ("course", "lesson", "key", "answer"),
    [
        ("american", "wall", "deal", 14),
        ("american", "charleston", "courtesy", 1),
        ("american", "payment", "discard", 50),
        ("american", "payment", "selfPicked", 50),
        ("american", "payment", "jokerless", 100),
        ("american", "payment", "pairs", 50),
        ("hongkong", "faan", "count", 4),
        ("hongkong", "payment", "base", 2),
        ("hongkong", "payment", "discarder", 4),
        ("hongkong", "payment", "east", 8),
    ],
)
def test_the_engine_gives_the_number_that_the_lesson_explains(course, lesson, key, answer):
    step = step_called(course, lesson, key)
    assert step.offers[step.solution[0]].label.facts == {"count": answer}


def test_a_wrong_move_meets_the_engines_own_refusal():
    passing = step_called("american", "charleston", "pass")
    assert passing.mark((0, 1, passing.pool.index("J"))).sayings[0].key == "refusal.joker_passed"
    short = step_called("hongkong", "faan", "short").mark((0,)).sayings[0]
    assert (short.key, short.facts) == ("refusal.short_of_minimum", {"faan": 1, "minimum": 3})


@pytest.mark.parametrize("reply", [(), (0, 0), (-1,), (99,), (0, 1)])
def test_an_answer_that_names_no_choice_is_refused(reply):
    with pytest.raises(InvalidInputError, match="places"):
        step_called("american", "card", "colours").mark(reply)


@pytest.mark.slow
def test_the_small_search_agrees_with_the_solver_and_its_tips_are_true():
    first = step_called("solitaire", "game", "play").scene.board
    layout, chance, verdicts = Layout("small", "Small", first.positions), random.Random(7), set()
    for seed in range(10):
        board = deal(layout, str(seed), shuffled=True).board if seed else first
        while pairs := board.matches():
            winnable = solve(board).verdict is Verdict.SOLVABLE
            assert can_be_won(board) == winnable
            verdicts.add(winnable)
            if pair := best_pair(board):
                tip, after = reason_for(board, pair), board.play(pair)
                free = [sum(map(it.is_free, it.remaining())) for it in (board, after)]
                if tip.key in ("tip.frees", "tip.keeps"):
                    assert tip.facts.get("count", 0) == free[1] - free[0] + 2
                assert solve(after).verdict is Verdict.SOLVABLE
            board = board.play(chance.choice(pairs))
    assert verdicts == {True, False}
