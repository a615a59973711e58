import pytest
from pydantic import TypeAdapter

from tests.hongkong.playouts import SUBJECT
from tests.table.playouts import play, run
from tilehouse.hongkong.engine import HONG_KONG, Event, HandView, Opened, winning

COMMON = {
    *("classic", "modern", "beginner"),
    *("added_kong", "claimed kong", "concealed kong", "showed_bonus"),
    *("self-drawn", "won on a discard", "wall_empty", "false_mahjong"),
}


@pytest.mark.parametrize("first", [0, 150])
def test_random_hands_keep_every_invariant_and_reach_every_rule(first):
    assert run(SUBJECT, range(first, first + 150), scrutiny=0.01).keys() >= COMMON


@pytest.mark.slow
def test_hands_checked_at_every_action_keep_every_invariant():
    assert run(SUBJECT, range(300, 330), scrutiny=1)["discarded"] == 30


def test_a_log_survives_json_and_opens_without_being_scored_again(monkeypatch):
    hands = [play(SUBJECT, str(seed), 0) for seed in range(15)]
    assert any(state.ending.kind == "won" for state, _ in hands)
    records, views = TypeAdapter(tuple[Opened, list[Event]]), TypeAdapter(HandView)
    monkeypatch.delattr(winning, "count_faan")
    for state, log in hands:
        opened, events = records.validate_json(records.dump_json((state.opened, log)))
        assert HONG_KONG.replay(opened, events) == state
        view = HONG_KONG.view(state, 0)
        assert views.validate_json(views.dump_json(view)) == view
