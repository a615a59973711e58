"""Every number and verdict of a drill, worked out again from the tiles that it shows."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.american.positions import CARD
from tests.learn.catalogue import EVERY_DRILL, MESSAGES, assert_worded, sayings_in
from tilehouse.american import Exposure, Matcher
from tilehouse.american.card import Card
from tilehouse.american.engine import card_from
from tilehouse.american.matching import check_rack
from tilehouse.american.practice import practice_text
from tilehouse.hongkong import Hand, Meld, preset, score, write_rules
from tilehouse.hongkong.faces import FACES
from tilehouse.hongkong.rules import rules_from
from tilehouse.learn.drills import american, hongkong, question
from tilehouse.learn.drills.advised import giving_up
from tilehouse.tiles import Tile

SECOND_CARD = (Path(__file__).parents[1] / "american/second.card").read_text(encoding="utf-8")
CARDS = [practice_text(), SECOND_CARD, CARD, "11 22 33 44 55 66 NN C 50"]
RULES = [
    write_rules(rules)
    for rules in (
        preset("classic"),
        preset("modern"),
        replace(preset("beginner"), bonus_tiles=False, strict=True, cap=5),
    )
]


def questions(game, drill, count):
    texts = CARDS if game == "american" else RULES
    for seed in range(count):
        text = texts[seed % len(texts)]
        yield text, question(game, drill, text, f"test {seed}")


def rows_of(scene):
    return {row.label.key.removeprefix("row."): row for row in scene.rows}


def flat(row):
    return [tile for group in row.groups for tile in group] if row else []


def away(line, rack, exposures=()):
    ranked = Matcher(Card("", (line,))).rank(rack, exposures)
    return ranked[0].away if ranked else None


def exposure(tiles):
    return Exposure(tiles[0], len(tiles), tiles.count(Tile.JOKER))


def answer_to(exercise):
    rights = [at for at in range(len(exercise.offers)) if exercise.mark((at,)).outcome == "right"]
    assert tuple(rights) == exercise.solution
    return exercise.offers[rights[0]].label, exercise.mark(exercise.solution)


@pytest.mark.parametrize(("game", "drill"), EVERY_DRILL)
def test_a_drill_has_its_words_and_follows_from_its_seed(game, drill):
    assert f"drill.{game}.{drill}.ask" in MESSAGES
    asked = [*questions(game, drill, 4)]
    for _, exercise in asked:
        ruling = exercise.mark(exercise.solution)
        assert ruling.outcome == "right"
        assert_worded(game, sayings_in(exercise, ruling))
    again = question.__wrapped__(game, drill, asked[0][0], "test 0")
    assert again.posed == asked[0][1].posed != asked[3][1].posed


def test_whether_a_rack_fits_and_how_far_away_it_is():
    reasons = Counter()
    for _, exercise in questions("american", "fit", 200):
        rows, line = rows_of(exercise.scene), exercise.scene.line
        rack, shown = flat(rows["rack"]), flat(rows.get("shown.you"))
        exposures = [exposure(shown)] if shown else []
        check_rack(rack, exposures)
        label, ruling = answer_to(exercise)
        distance = away(line, rack, exposures)
        assert (label.key == "answer.fits") == (distance == 0)
        if distance:
            assert ruling.sayings[0].facts["count"] == distance
            assert len(ruling.sayings[0].tiles) == len(ruling.scene.rows[0].faint) == distance
            assert away(line, [*rack, *ruling.sayings[0].tiles], exposures) == 0
        assert_worded("american", ruling.sayings)
        reasons.update(saying.key for saying in ruling.sayings)
    assert len(reasons) == 5, reasons
    assert 60 < reasons["learn.fits"] < 140


def test_whether_a_discard_may_be_called():
    reasons = Counter()
    for _, exercise in questions("american", "call", 160):
        [thrown], rack = map(flat, exercise.scene.rows)
        line, (label, ruling) = exercise.scene.line, answer_to(exercise)
        check_rack([*rack, thrown])
        after = {}
        for naturals in range(rack.count(thrown) + 1):
            for jokers in range(rack.count(Tile.JOKER) + 1):
                laid = [thrown] * naturals + [Tile.JOKER] * jokers
                if thrown is not Tile.JOKER and 2 <= len(laid) <= 5:
                    rest = [*(Counter(rack) - Counter(laid)).elements()]
                    after[len(laid) + 1, jokers] = away(line, rest, [exposure([thrown, *laid])])
        fitting = {(size, left) for (size, _), left in after.items() if left is not None}
        wins = thrown is not Tile.JOKER and away(line, [*rack, thrown]) == 0
        expected = "mahjong" if wins else "exposure" if fitting else "no"
        assert label.key == f"answer.call.{expected}"
        [why] = ruling.sayings
        if expected == "exposure":
            assert (why.facts["size"], why.facts["count"]) in fitting
        if why.key == "learn.call.tooFew":
            assert why.facts["count"] == 1 + rack.count(thrown) + rack.count(Tile.JOKER)
            groups = {(it.tile, it.size) for hand in line.hands for it in hand.groups}
            assert (thrown, why.facts["size"]) in groups
            assert why.facts["count"] < why.facts["size"]
        assert_worded("american", [why])
        reasons[why.key] += 1
    assert len(reasons) == 7, reasons


def test_the_waits_their_copies_and_their_faan():
    sizes = set()
    for text, exercise in questions("hongkong", "waits", 60):
        rules, rack = rules_from(text), flat(exercise.scene.rows[0])
        ruling = exercise.mark(exercise.solution)
        seat, *shown = (row.label for row in ruling.scene.rows)
        winds = {"seat": seat.facts["seatWind"], "round": seat.facts["roundWind"]}
        scores = {
            tile: score(Hand([*rack, tile], tile, discarder="S", **winds), rules)
            for tile in FACES
            if rack.count(tile) < 4
        }
        waits = [tile for tile, scored in scores.items() if scored.complete]
        assert [exercise.pool[at] for at in exercise.solution] == waits
        assert ruling.sayings[0].facts["count"] == len(waits)
        for tile, label in zip(waits, shown, strict=True):
            scored = scores[tile]
            faan = scored.faan if scored.legal else scored.toward_minimum
            assert label.facts == {"left": 4 - rack.count(tile), "faan": faan} | {
                "minimum": rules.minimum
            }
            assert (label.key == "row.wait.short") == (not scored.legal)
        assert_worded("hongkong", shown)
        spare = next(at for at in range(len(exercise.pool)) if at not in exercise.solution)
        assert exercise.mark((*exercise.solution, spare)).outcome == "wrong"
        assert exercise.mark((spare, *exercise.solution[1:])).outcome == "wrong"
        sizes.add(len(waits))
    assert sizes >= {1, 2, 3}


def test_the_faan_of_a_hand():
    totals = set()
    for text, exercise in questions("hongkong", "faan", 300):
        rules, rows = rules_from(text), rows_of(exercise.scene)
        seat = rows["seat"].label.facts
        melds = [
            Meld((group[1],) * 4, concealed=True) if None in group else Meld(group)
            for group in (rows["melds"].groups if "melds" in rows else ())
        ]
        [win] = flat(rows.get("won.drawn") or rows["won.discard"])
        other = None if "won.drawn" in rows else "W" if seat["seatWind"] == "S" else "S"
        tiles, bonus = flat(rows["concealed"]), flat(rows.get("bonus"))
        hand = Hand(tiles, win, melds, seat["seatWind"], seat["roundWind"], other, bonus)
        scored, (label, ruling) = score(hand, rules), answer_to(exercise)
        assert label.facts == ({} if scored.limit else {"count": scored.faan})
        assert ruling.scene.faan.items == scored.items
        [why] = ruling.sayings
        if not scored.limit:
            figures = scored.faan, scored.toward_minimum, rules.minimum
            assert tuple(why.facts.values()) == figures
            assert (why.key == "learn.faan.wins") == scored.legal
        assert_worded("hongkong", sayings_in(exercise, ruling))
        totals.add(None if scored.limit else scored.faan)
    assert totals >= {None, *range(9)}


@pytest.mark.parametrize(
    ("game", "drill"), [("american", "passing"), ("american", "discard"), ("hongkong", "discard")]
)
def test_passes_and_discards_are_marked_by_the_coach(monkeypatch, game, drill):
    moments, outcomes = [], set()

    def noting(key, stage, coach, *rest):
        moments.append((stage.view, coach))
        return giving_up(key, stage, coach, *rest)

    monkeypatch.setattr(american if game == "american" else hongkong, "giving_up", noting)
    for seed, text in enumerate((CARDS if game == "american" else RULES)[:3] * 2):
        exercise = question.__wrapped__(game, drill, text, f"coached {seed}")
        view, coach = moments[-1]
        assert exercise.pool == view.rack
        ruling = exercise.mark(exercise.solution)
        assert ruling.advice == coach.suggestions()[:1]
        for row in [*exercise.scene.rows, *ruling.scene.rows]:
            facts = row.label.facts
            if row.label.key == "row.discards":
                assert (facts["count"], len(flat(row))) == (view.wall.left, len(view.discards))
            if row.label.key == "row.likely":
                [line] = (it for it in card_from(text).lines if it.name == facts["line"])
                exposures = view.players[0].exposures
                assert facts["count"] == len(row.faint) >= away(line, view.rack, exposures)
        for first in range(len(view.rack) - exercise.most + 1):
            ruling = exercise.mark(tuple(range(first, first + exercise.most)))
            outcomes.add(ruling.outcome)
            if not ruling.sayings:
                best, own = (
                    coach.foresight(it.action) for it in (ruling.advice[0], ruling.advice[-1])
                )
                less, cost = best.points - own.points, ruling.advice[-1].cost
                assert (ruling.outcome == "right") == (less <= 2 * coach.expert.doubt(best))
                assert cost == (0 if ruling.outcome == "right" else pytest.approx(less, abs=0.006))
    assert outcomes == {"right", "wrong"}
