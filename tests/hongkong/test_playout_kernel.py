"""The compiled playout is held to the engine: the same wall and choices give the same result."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.hongkong.playouts import any_house_opening, opening, pick, what_happened
from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, events
from tilehouse.hongkong.engine.match import started
from tilehouse.hongkong.expert import HongKongExpert
from tilehouse.hongkong.expert.playouts import HongKongPlayouts
from tilehouse.hongkong.faces import BONUS, FACE, FACES, ORPHANS, WINDS, count_faces
from tilehouse.hongkong.melds import Meld
from tilehouse.hongkong.patterns import PATTERNS
from tilehouse.hongkong.playout import play
from tilehouse.hongkong.playout.records import (
    CHOW,
    KONG,
    LIMIT_WORTH,
    PUNG,
    move_of,
    new_hands,
    rules_record,
)
from tilehouse.hongkong.playout.scoring import WON
from tilehouse.hongkong.rules import PRESETS, preset, rules_from, write_rules
from tilehouse.hongkong.scoring import Hand, count_faan
from tilehouse.table.playout import KIND, NOBODY
from tilehouse.tiles.stream import Stream


def dealt(state):
    hands, wall = new_hands(1), [FACE[tile] for tile in state.opened.wall]
    hands["wall"][0, : len(wall)], hands["back"] = wall, len(wall)
    hands["east"], hands["round"] = state.opened.east, WINDS.index(state.opened.round)
    hands["pot"] = state.pot
    play.deal(hands, rules_record(state.rules), True)
    return hands


def check_position(state, seat, hands):
    """The network is told the same from a view as in a playout, so it sees no hidden tile."""
    expert = HongKongExpert(state.rules, HONG_KONG.view(state, seat), Stream(""))
    whole, seen = (HongKongPlayouts(state.rules).judge(it) for it in (hands, expert.position))
    assert whole.choices.tolist() == seen.choices.tolist()
    assert whole.features == pytest.approx(seen.features)


def play_both(seed, opened_by, bots_share):
    """Returns what happened."""
    random, moves = Random(seed), np.zeros(play.MOST_MOVES, np.intp)
    opened = opened_by(random)
    rules = replace(rules_from(opened.rules), strict=False, goulash_pot=2)
    rules = replace(rules, liability=random.random() < 0.7, passed_win_bars=random.random() < 0.7)
    drawn = events.PastHand("E", 0, None, None, (0, 0, 0, 0))
    past, round = (drawn,) * random.randrange(2), random.choice(WINDS)
    opened = started(replace(opened, rules=write_rules(rules), past=past, round=round, start=()))
    state = HONG_KONG.begin(opened)
    hands, table, log = dealt(state), rules_record(state.rules), [*opened.start]
    while (seat := int(hands["asked"][0])) >= 0:
        assert hands["racks"][0].tolist() == [*map(count_faces, state.racks)]
        if random.random() < 0.05 and not state.offer:
            check_position(state, seat, hands)
        live = int(hands["live"][0])
        offered = moves[: play.offer(hands, moves)]
        assert sorted(offered) == sorted(move_of(it, live) for it in HONG_KONG.actions(state, seat))
        if random.random() < bots_share:
            action = Bot("casual", state.rules)(HONG_KONG.view(state, seat), Stream(""))
        else:
            action = pick(state, seat, random)
        caused = HONG_KONG.decide(state, seat, action, None)
        state, log = HONG_KONG.next_choice(HONG_KONG.apply(state, caused)), [*log, *caused]
        play.play(hands, table, np.zeros(1, np.intp), np.array([move_of(action, live)]))
    outcome = HONG_KONG.outcome(state)
    winners = {outcome.winner, *outcome.also_won} - {None}
    assert hands["winners"][0] == sum(1 << seat for seat in winners)
    assert hands["payments"][0].tolist() == pytest.approx(outcome.payments)
    assert hands["back"][0] - hands["front"][0] == len(state.wall)
    return what_happened(state, [*log, state.ending])


@pytest.mark.parametrize("count", [36, pytest.param(600, marks=pytest.mark.slow)])
def test_the_same_wall_and_choices_give_the_same_moves_winners_and_payments(count):
    found = set()
    for seed in range(count):
        found |= play_both(
            seed, any_house_opening if seed % 4 else opening, (0.9, 0, 0.5)[seed % 3]
        )
    assert found >= {
        "self-drawn",
        "won on a discard",
        "wall_empty",
        "began_kong",
        "offered_flowers",
    }
    if count > 100:
        assert found >= {
            "several winners",
            "liable",
            "forwent",
            "eight_flowers",
            "humanly",
            "cents",
        }


def finished_hand(random):
    """Concealed faces and melds, drawn from few faces so that the great hands are common."""
    suit = [*range(27)][9 * random.randrange(3) :][:9]
    honours, jewel = [*range(27, 34)], [*suit, (33, 31, 32)[suit[0] // 9]]
    pool = random.choice(
        [
            suit,
            suit + honours,
            honours,
            ORPHANS,
            range(34),
            [*suit[:4], *honours[4:]],
            ORPHANS[:6],
            jewel,
        ]
    )
    form = random.random()
    if form < 0.03:
        return [*ORPHANS, random.choice(ORPHANS)], []
    if form < 0.06:
        return [*suit, *suit[::8] * 2, random.choice(suit)], []
    if form < 0.15 and len(pool) >= 7:
        return random.sample(pool, 7) * 2, []
    tiles, melds, shown = [random.choice(pool)] * 2, [], random.choice([0, 0.3, 1])
    chows = random.choice([0, 0.4, 1])
    for low in random.choices(pool, k=4):
        chow = low < 27 and low % 9 < 7 and random.random() < chows
        faces = [low + nth * chow for nth in range(3)]
        if random.random() >= shown:
            tiles += faces
        else:
            kong = not chow and random.random() < 0.6
            faces += [low] * kong
            melds.append(Meld(tuple(FACES[it] for it in faces), kong and random.random() < 0.5))
    every = Counter([*tiles, *(FACE[tile] for meld in melds for tile in meld.tiles)])
    return (tiles, melds) if max(every.values()) <= 4 else finished_hand(random)


def test_every_shape_scores_as_the_scorer_says():
    random, found = Random(0), set()
    houses = [*PRESETS.values(), *(rules_from(any_house_opening(random).rules) for _ in range(6))]
    for _ in range(3_000):
        (tiles, melds), rules = finished_hand(random), random.choice(houses)
        wind, round, last = random.randrange(4), random.randrange(4), random.choice(tiles)
        fed, bonus = random.random() < 0.5, random.sample(range(8), random.choice([0, 1, 2, 6]))
        hands = new_hands(1)
        hand = hands[0]
        hand["asked"], hand["round"], hand["thrown"], hand["back"] = wind, round, 20, 10
        hand["racks"][wind] = np.bincount(tiles, minlength=34)
        hand["racks"][wind, last] -= fed
        hand["live" if fed else "drawn"] = last
        hand["bonus"][wind], hand["melded"][wind] = sum(1 << it for it in bonus), len(melds)
        for at, meld in enumerate(melds):
            kind = {"chow": CHOW, "pung": PUNG, "kong": KONG}[meld.kind]
            hand["melds"][wind, at], hand["fed_by"][wind, at] = (
                kind << KIND | meld.face,
                -meld.concealed,
            )
        play.notice_win(hands, rules_record(rules))
        by, held = WINDS[wind - 1] if fed else None, [FACES[it] for it in tiles]
        shown = [BONUS[it] for it in bonus]
        faan = count_faan(
            Hand(held, FACES[last], melds, WINDS[wind], WINDS[round], by, shown), rules
        )
        legal = faan and faan.legal
        assert hand["winning"] == (WON + LIMIT_WORTH * faan.limit + faan.total if legal else 0)
        found |= {item.pattern for item in faan.items} if legal else set()
    of_the_moment = "robbing_kong kong_replacement flower_replacement last_tile heavenly earthly"
    of_the_moment += " humanly kong_on_kong seven_flowers eight_flowers"
    assert found == {*PATTERNS} - {*of_the_moment.split()}


@pytest.mark.slow
def test_random_play_ends_every_game_and_what_is_won_is_lost():
    playouts = HongKongPlayouts(preset("classic"))
    games = playouts.deal(200, np.random.default_rng(0))
    made = play.play_at_random(games, playouts.rules, np.zeros(play.MOST_MOVES, np.intp))
    assert made > 50 * len(games)
    assert (games["asked"] == NOBODY).all()
    assert games["payments"].sum(axis=1) == pytest.approx(0)
