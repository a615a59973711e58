import pickle
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tests.american.playouts import SECOND_CARD
from tests.american.positions import in_play
from tests.hongkong.positions import house, stacked
from tests.parties.games import REDEAL
from tilehouse.american.card import read_card
from tilehouse.american.engine.state import sorted_rack
from tilehouse.american.play import Call, Challenge, Discard, Options, PassTiles, new_table
from tilehouse.errors import IllegalActionError, InvalidInputError
from tilehouse.hongkong import play as hongkong
from tilehouse.hongkong import preset
from tilehouse.rl import TableEnv, american_env, hongkong_env
from tilehouse.rl.american import AmericanEncoder
from tilehouse.rl.env import MOST_STEPS
from tilehouse.rl.hongkong import HongKongEncoder
from tilehouse.tiles import Tile, format_hand

# What an earlier test left open may be collected during any of these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")


def american(**options):
    return partial(american_env, options=Options(**options))


ENVS = {
    "hongkong": hongkong_env,
    "american": american_env,
    "hongkong-money": partial(hongkong_env, house("modern", minimum=0, money=0.35)),
    "hongkong-strict": partial(hongkong_env, house(strict=True, false_mahjong="face_up")),
    "american-own-card": partial(american_env, read_card(SECOND_CARD)),
    "american-two": american(players=2, last_wall="cold"),
    "american-ghost": american(players=3, ghost=True),
    "american-blanks": american(players=5, blanks=6, jokers=10, scoring="tournament"),
    "american-strict": american(players=3, strict=True),
}
each_env = pytest.mark.parametrize(
    "name", [pytest.param(it, marks=[pytest.mark.slow] * ("-" in it)) for it in ENVS]
)


def moments(env, seed):
    """Before each step of a deal played at random, in which each kind of action is as likely."""
    random = Random(seed)
    env.reset(seed=seed)
    while legal := env.legal_actions():
        yield env.possible_agents.index(env.agent_selection)
        kind = random.choice(sorted({it.kind for it in legal.values()}))
        env.step(random.choice([number for number, it in legal.items() if it.kind == kind]))


def at(position, play, encoder):
    def table(seed):
        table = play(seed=seed)
        table._state = position.state
        return table

    return TableEnv(table, encoder, None)


def part(env, name, agent=None):
    return env.observe(agent or env.agent_selection)["observation"][env.layout[name]]


@each_env
def test_pettingzoos_own_tests_pass_with_no_warning(name):
    api_test(ENVS[name]())
    seed_test(ENVS[name])


@each_env
def test_the_mask_reaches_exactly_the_engines_legal_actions(name):
    env = ENVS[name]()
    encoder = env._encoder

    def reached(view, picked):
        for step in encoder.legal(view, picked).values():
            whole, more = encoder.taken(view, picked, step)
            if isinstance(whole, PassTiles):
                yield PassTiles(sorted_rack(whole.tiles))
            else:
                yield from [whole] if whole else reached(view, more)

    for seat in moments(env, 1):
        masks = [env.observe(agent)["action_mask"] for agent in env.agents]
        assert {*np.flatnonzero(masks.pop(seat))} == {*env.legal_actions()}
        assert not np.any(masks)
        for number, action in env.legal_actions().items():
            assert isinstance(action, PassTiles) or env.number_of(action) == number
        if not env._picked:
            legal = env.table._game.actions(env.table._state, seat)
            assert {*reached(env.table.view(seat), ())} == {*legal}


@each_env
def test_an_observation_does_not_change_when_hidden_tiles_are_redealt(name):
    env, random = ENVS[name](), Random(0)
    for _ in moments(env, 2):
        state, selected = env.table._state, env._view
        seat = random.randrange(env.num_agents)
        before = env.observe(env.agents[seat])
        env.table._state = REDEAL[name.partition("-")[0]](state, seat, random)
        assert env.table._state.wall != state.wall
        if seat == selected.seat:
            env._view = env.table.view(seat)
        np.testing.assert_equal(env.observe(env.agents[seat]), before)
        env.table._state, env._view = state, selected


@each_env
def test_built_in_bots_play_every_seat_and_the_rewards_are_the_payments(name):
    env, rewards = ENVS[name](), Counter()
    env.reset(seed=3)
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        rewards[agent] += reward
        assert not truncated
        env.step(None if terminated else env.suggest("casual"))
    assert any(payments := env.table.outcome.payments)
    assert [rewards[agent] for agent in env.possible_agents] == pytest.approx(payments)
    with pytest.raises(IllegalActionError, match="reset"):
        env.step(None)


def test_a_pass_is_picked_a_tile_at_a_time():
    env = american_env()
    env.reset(seed=4)
    rack, wanted = part(env, "rack"), env.table.suggest(0, "beginner")
    for count in range(3):
        assert (env.agent_selection, part(env, "picked").sum()) == ("player_0", count)
        env.step(env.number_of(wanted))
    assert Counter(env.table.view(0).passing.given) == Counter(wanted.tiles)
    assert (part(env, "rack", "player_0") + part(env, "picked", "player_0") == rack).all()
    assert (env.agent_selection, part(env, "picked").sum()) == ("player_1", 0)


def test_seats_are_counted_from_the_agent_and_one_who_cannot_claim_is_not_asked():
    env = at(stacked({0: "55m"}, "5m", east=2), hongkong.new_table, HongKongEncoder())
    env.step(env.number_of(Discard("5m")))
    while env.agent_selection != "player_0":
        assert len(env.legal_actions()) > 1
        env.step(env.number_of(hongkong.Decline()))
    assert [*np.flatnonzero(part(env, "live_discard"))] == [4]
    assert part(env, "turn").tolist() == part(env, "east").tolist() == [0, 0, 1, 0]
    env.step(env.number_of(hongkong.Pung()))
    assert part(env, "sets", "player_1").reshape(4, 4, 34)[3, 0, 4] == 3
    assert part(env, "discard_order", "player_1").reshape(4, 34)[1, 4] == 1
    assert part(env, "rack_sizes", "player_1").tolist() == [13, 13, 13, 11]


def test_a_call_that_leaves_no_hand_can_still_be_made():
    position = in_play("2s", "22s")
    position.act(0, Discard(Tile("2s")))
    env = at(position, new_table, AmericanEncoder())
    number = env.number_of(Call(3, 0))
    assert env.legal_actions()[number].despite_warning
    env.step(number)
    while not env.table.view(1).players[1].exposures:
        env.step(env.number_of(hongkong.Decline()))
    assert part(env, "sets").sum() == 3


def test_a_hand_that_is_won_as_it_is_dealt_is_dealt_again():
    def table(seed):
        table = hongkong.new_table(seed=seed)
        while seed == "5" and table.waiting:
            table.act(table.waiting[0], table.suggest(table.waiting[0], "beginner"))
        return table

    env = TableEnv(table, HongKongEncoder(), None)
    env.reset(seed=5)
    assert env.legal_actions()


@pytest.mark.slow
def test_a_wrong_challenge_is_paid_at_once_and_endless_ones_are_truncated():
    env = american(players=2, strict=True)()
    challenger = env.agent_selection
    for _ in range(MOST_STEPS):
        env.step(env.number_of(Challenge(1 - env.agents.index(challenger))))
        assert env.rewards[challenger] == -50
    assert (all(env.truncations.values()), any(env.terminations.values())) == (True, False)
    for _ in env.agent_iter():
        env.step(None)
    assert env.agents == []


@pytest.mark.parametrize("make", [hongkong_env, american_env])
def test_a_masked_or_unknown_action_is_refused_clearly_and_changes_nothing(make):
    env = make()
    env.reset(seed=6)
    before, decline = env.last(), env.number_of(hongkong.Decline())
    with pytest.raises(IllegalActionError, match=r"\(decline\) is masked. player_\d may take \d"):
        env.step(decline)
    for wrong in (-1, 999, None, 1.0, "1", Discard("1m")):
        with pytest.raises(InvalidInputError, match="An action is a number from 0 to"):
            env.step(wrong)
    with pytest.raises(InvalidInputError, match="not an action of this game"):
        env.number_of(Discard("1f"))
    with pytest.raises(InvalidInputError, match="The agents are player_0"):
        env.observe("East")
    with pytest.raises(InvalidInputError, match="render_mode"):
        make(render_mode="human")
    np.testing.assert_equal(env.last(), before)


def test_a_seed_decides_every_later_deal_and_the_first_is_the_librarys():
    def deals(env):
        for seed in (7, None, None):
            env.reset(seed=seed)
            yield env.render()

    env = hongkong_env(rules := replace(preset(), bonus_tiles=False), render_mode="ansi")
    first = [*deals(env)]
    assert first == [*deals(pickle.loads(pickle.dumps(env)))]
    assert len({*first}) == 3
    assert f"player_2: {format_hand(hongkong.new_table(rules, seed='7').view(2).rack)}" in first[0]


def test_the_manuals_tables_give_the_real_layout():
    page = (Path(__file__).parents[1] / "docs/developers/own-bot.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)[^|]*\| ([\d– ]*)\| ([\d– ]*)\|", page, re.MULTILINE)
    for column, env in enumerate((hongkong_env(), american_env()), 1):
        real = {name: (it.start, it.stop - 1) for name, it in env.layout.items()}
        for kind, steps in groupby(enumerate(env._encoder.steps), lambda it: type(it[1])):
            numbers = [number for number, _ in steps]
            real[kind.__name__] = numbers[0], numbers[-1]
        written = {row[0]: row[column].strip() for row in rows if row[column].strip()}
        assert written == {name: "–".join(map(str, sorted({*it}))) for name, it in real.items()}


def test_without_the_extra_importing_names_it():
    without = "import sys; sys.modules['pettingzoo'] = None; import tilehouse.rl"
    failed = subprocess.run([sys.executable, "-c", without], capture_output=True, text=True)
    assert "need the extra tilehouse[rl]" in failed.stderr.splitlines()[-1]
