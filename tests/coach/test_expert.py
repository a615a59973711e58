"""The expert in both games: its worlds, its search, and the review that rests on them."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from scripts.train_experts.learning import Learner, links, new_network
from scripts.train_experts.selfplay import carelessness, play_games
from scripts.train_experts.tables import TABLES
from tests.american import playouts as american
from tests.coach.moments import SUBJECTS, moments, played, rules_of
from tests.hongkong import playouts as hongkong
from tests.hongkong.positions import house, stacked
from tests.table.playouts import play
from tilehouse.american import read_card
from tilehouse.american.bots import Bot as AmericanBot
from tilehouse.american.engine import card_from
from tilehouse.american.expert import AmericanExpert
from tilehouse.american.matching import JOKER, KINDS, matcher_for
from tilehouse.games import GAMES
from tilehouse.hongkong.bots import Bot as HongKongBot
from tilehouse.hongkong.expert import HongKongExpert
from tilehouse.hongkong.rules import rules_from
from tilehouse.table.expert.network import COST, DEALS_IN
from tilehouse.table.expert.search import Searched
from tilehouse.table.playout import copies, lucky
from tilehouse.tiles import Tile, parse_hand
from tilehouse.tiles.stream import Stream

EXPERTS = {"american": AmericanExpert, "hongkong": HongKongExpert}
both_games = pytest.mark.parametrize("kind", EXPERTS)


def expert_at(kind, state, seat):
    return EXPERTS[kind](rules_of(kind, state), SUBJECTS[kind].game.view(state, seat), Stream(""))


def worlds_of(expert, count=60):
    games = lucky(copies(expert.position, count), np.random.default_rng(0))
    expert.worlds(games, (np.arange(count) + 0.5) / count)
    return games


def experts_for(opened, random):
    if hasattr(opened, "card"):
        return [AmericanBot("expert", card_from(opened.card)), *[None] * 3]
    return [HongKongBot("expert", rules_from(opened.rules)), *[None] * 3]


@pytest.mark.parametrize("seeds", [2, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "subject",
    [
        american.ANY_RULES,
        hongkong.SUBJECT,
        replace(hongkong.SUBJECT, opening=hongkong.any_house_opening),
    ],
)
def test_it_plays_legally_under_any_rules_and_repeats_whatever_is_hidden(subject, seeds):
    for seed in range(seeds):
        state, _ = play(replace(subject, bots=experts_for), str(seed), scrutiny=0.05)
        assert state.ending


@both_games
def test_every_world_has_just_the_tiles_and_the_racks_that_the_view_allows(kind):
    for state, seat in moments(kind, games=3, each=4):
        expert = expert_at(kind, state, seat)
        view, games = SUBJECTS[kind].game.view(state, seat), worlds_of(expert, 10)
        sizes = [len(view.rack) if it == seat else len(rack) for it, rack in enumerate(state.racks)]
        for game in games:
            assert game["racks"].min() >= 0
            assert game["racks"].sum(axis=1).tolist() == sizes
            assert (game["racks"][seat] == expert.position["racks"][0, seat]).all()
            assert game["back"] - game["front"] == view.wall.left
            counts = np.bincount(game["wall"][: game["back"]], minlength=42)[: len(game["seen"])]
            assert set((counts + game["seen"] + game["racks"].sum(axis=0))[:34]) == {4}


@both_games
def test_worlds_give_opponents_fewer_of_the_tiles_that_they_threw(kind):
    held = by_chance = 0
    for state, seat in moments(kind, games=4, each=4):
        games = worlds_of(expert_at(kind, state, seat))
        for other in {0, 1, 2, 3} - {seat}:
            threw, racks = games["threw"][0, other] > 0, games["racks"].mean(axis=0)
            unseen = (4 - games["seen"][0] - racks[seat])[:34]
            held += racks[other][:34] @ threw[:34]
            by_chance += racks[other][:34].sum() * (unseen @ threw[:34]) / unseen.sum()
    assert held < 0.7 * by_chance


def test_worlds_leave_an_opponent_with_exposures_about_as_near_as_they_are():
    sampled, true = [], []
    for state, seat in moments("american", games=6, each=6):
        matcher, games = matcher_for(rules_of("american", state)), None
        for other, exposures in enumerate(state.exposures):
            if other != seat and len(exposures) > 1 and other not in state.dead:
                games = worlds_of(expert_at("american", state, seat), 10)
                true.append(matcher.away(state.racks[other], exposures).min())
                for counts in games["racks"][:, other]:
                    rack = Counter(
                        dict(zip((*KINDS, Tile.JOKER), counts[: JOKER + 1], strict=True))
                    )
                    sampled.append(matcher.away(rack.elements(), exposures).min())
    assert np.mean(sampled) == pytest.approx(np.mean(true), abs=1)


def test_worlds_lean_to_the_suit_of_an_opponents_melds():
    position = stacked({1: "11m 99m 258p 369s 123z"}, "1m")
    position.throw().answer({1: hongkong.do.Pung()}).throw("2p").answer()
    racks = worlds_of(expert_at("hongkong", position.state, 2), 200)["racks"][:, 1]
    by_suit = racks[:, :27].reshape(-1, 3, 9).sum(axis=(0, 2))
    assert by_suit[0] > 1.2 * by_suit[1:].max()


def test_it_does_not_feed_a_rack_that_lies_face_up():
    rules = house("beginner", strict=True, false_mahjong="face_up")
    view = stacked({0: "123m 456m 789m 11p 34s"}, "7z", rules=rules).view(0)
    waiting = replace(view.players[1], face_up=tuple(parse_hand("123p 456p 789p 678s 7z")))
    assert HongKongBot("expert", rules)(view, Stream("")).tile == "7z"
    view = replace(view, players=(view.players[0], waiting, *view.players[2:]))
    assert HongKongBot("expert", rules)(view, Stream("")).tile != "7z"


def test_a_card_of_very_many_hands_is_searched_in_fewer_worlds():
    state, seat = next(moments("american"))
    view = SUBJECTS["american"].game.view(state, seat)
    lines = (f"{'F' * n} 1111a 2222b {'3' * (6 - n)}c (any 3 numbers) X 25" for n in range(1, 6))
    large = read_card("[Many]\n" + "\n".join(lines))
    assert len(matcher_for(large).hands) > 4_000
    assert (
        AmericanExpert(large, view, Stream("")).effort
        < 0.5
        < expert_at("american", state, seat).effort
    )


@both_games
def test_the_search_overrules_the_network_only_between_close_choices(kind):
    overruled = 0
    for state, seat in moments(kind, games=4, each=10):
        expert = expert_at(kind, state, seat)
        first, searched = expert.choose(searching=False), expert.choose()
        if first != searched:
            hoped, taken = (expert.foresight(expert.plan(it)) for it in (first, searched))
            assert 0 <= hoped.points - taken.points <= expert.doubt(hoped)
            overruled += 1
    assert overruled


@both_games
def test_a_review_marks_a_blunder_but_nothing_within_the_searchs_noise(kind, monkeypatch):
    state, seat, _ = [it for it in played(kind, 0)[1] if it[2][-1].kind == "discarded"][25]
    coach = GAMES[kind].coach(state, seat)
    worst = max(coach.rivals(), key=coach.cost)
    assert coach.slip(coach.best) is None
    assert coach.slip(worst).cost == pytest.approx(coach.cost(worst), rel=0.6)
    doubtful = Searched(coach.foresight(worst), noise=0.51 * coach.cost(worst))
    monkeypatch.setattr(coach.expert, "compare", lambda *_: doubtful)
    assert coach.slip(worst) is None


@both_games
def test_the_tile_given_up_bears_on_danger_but_not_on_what_the_hand_is_worth(kind):
    expert = expert_at(kind, *next(moments(kind)))
    features = np.array([next(iter(expert.foresights().values())).features] * 2)
    features[1, expert.playouts.GIVEN_UP] += 1
    one, other = expert.playouts.network.foresee(features)
    assert one[:COST] == pytest.approx(other[:COST])
    assert one[DEALS_IN] != other[DEALS_IN]


@both_games
def test_training_brings_a_new_network_nearer_to_what_happens(kind):
    random, (table, game) = np.random.default_rng(0), TABLES[kind]
    network = new_network(links(game), random)
    playouts, learner = table(Random(3), network), Learner(network, links(game))
    lessons = play_games(playouts, playouts.deal(24, random), carelessness(24, random), random)
    before = np.square(network.foresee(lessons.features) - lessons.outcomes).mean()
    learner.remember(lessons)
    for _ in range(12):
        learner.study(1e-3, random)
    assert np.square(network.foresee(lessons.features) - lessons.outcomes).mean() < 0.95 * before
