from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.coach.moments import SUBJECTS, bot_for, moments, played, rules_of
from tests.hongkong.positions import stacked
from tilehouse import hongkong
from tilehouse.american import coach as american_coach
from tilehouse.american import read_card
from tilehouse.american.engine import AMERICAN, judging
from tilehouse.american.holding import Holding, unseen
from tilehouse.american.matching import COLUMN, matcher_for
from tilehouse.hongkong import coach as hongkong_coach
from tilehouse.hongkong.bots.policy import after_meld
from tilehouse.hongkong.coach.plans import plans
from tilehouse.hongkong.engine.winning import faan_of
from tilehouse.hongkong.melds import melded_tiles
from tilehouse.hongkong.sight import Sight
from tilehouse.table.claims import ClaimWindow
from tilehouse.table.moves import Discard, Thrown
from tilehouse.table.seats import in_turn_after
from tilehouse.tiles import Tile, parse_hand
from tilehouse.tiles.stream import Stream

ADVISE = {"american": american_coach.advise, "hongkong": hongkong_coach.advise}


def advised(kind):
    for state, seat in moments(kind):
        view = SUBJECTS[kind].game.view(state, seat)
        yield state, view, ADVISE[kind](rules_of(kind, state), view)


@pytest.fixture(scope="module")
def advice():
    return {kind: list(advised(kind)) for kind in ADVISE}


@pytest.mark.parametrize("kind", ADVISE)
def test_advice_leads_with_the_experts_choice_and_suggests_only_legal_ones(advice, kind):
    for state, view, given in advice[kind]:
        best = given.suggestions[0].action
        assert best.kind == "mahjong" or best == bot_for(kind, state, "expert")(
            view, Stream("coach")
        )
        assert [each.cost for each in given.suggestions] == sorted(
            each.cost for each in given.suggestions
        )
        for each in given.suggestions:
            assert each.why
            assert SUBJECTS[kind].game.decide(state, view.seat, each.action, Stream("legal"))


@pytest.mark.parametrize("kind", ADVISE)
def test_advice_does_not_change_when_hidden_tiles_are_redealt(advice, kind):
    subject = SUBJECTS[kind]
    for state, view, given in advice[kind][::3]:
        redealt = subject.redeal(state, view.seat, Random(1))
        assert ADVISE[kind](rules_of(kind, state), subject.game.view(redealt, view.seat)) == given


@pytest.mark.parametrize("kind", ADVISE)
def test_a_choice_that_costs_points_has_reasons_that_the_best_has_not(advice, kind):
    codes = Counter()
    for _, _, given in advice[kind]:
        best = [(why.code, why.facts) for why in given.suggestions[0].why]
        for each in (it for it in given.suggestions if it.cost):
            codes.update(why.code for why in each.why)
            own = (why for why in each.why if why.code not in ("waiting", "away"))
            assert not any((why.code, why.facts) in best for why in own)
            assert not any(why in given.suggestions[0].why for why in each.why)
            facts = each.why[-1].facts
            if each.why[-1].code == "wins_less":
                assert facts["own"] < facts["best"]
            if each.why[-1].code == "riskier":
                assert facts["own"] > facts["best"]
    assert codes["wins_less"]
    assert any(code.startswith("sets_back") for code in codes)


def test_the_lines_chances_are_shares_of_the_chance_to_win(advice):
    for _, _, given in advice["american"]:
        chances = [line.chance for line in given.lines]
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) <= given.chance + 1e-3 <= 1.001


def hidden_from(state, seat):
    return Counter(
        [*state.wall.left, *(tile for other in in_turn_after(seat) for tile in state.racks[other])]
    )


def test_every_number_in_american_advice_is_the_engines(advice):
    seen = Counter()
    for state, view, given in advice["american"]:
        matcher, holding = matcher_for(rules_of("american", state)), Holding.of(view)

        def away(line, holding, matcher=matcher):
            return matcher.away(*holding)[line.row]

        for line in given.lines:
            assert matcher.hands[line.row] in matcher.card.lines[line.line].hands
            assert away(line, holding) == line.away
        for each in given.suggestions:
            for why in each.why:
                seen[why.code] += 1
                if why.code in ("used", "unused", "keep"):
                    users = sum(
                        away(it, holding.without(*why.tiles)) > it.away for it in given.lines
                    )
                    assert (why.facts["count"], why.facts["of"]) == (users, len(given.lines))
                if why.code == "keep":
                    assert why.facts["unseen"] == unseen(view)[COLUMN[why.tiles[0]]]
                    assert why.facts["unseen"] == hidden_from(state, view.seat)[why.tiles[0]]
                if why.code in ("leaves", "stays") and each.action.kind in ("call", "decline"):
                    called = why.code == "leaves"
                    after = (
                        holding.calling(view.live_discard.tile, each.action) if called else holding
                    )
                    assert (
                        why.facts["away"]
                        in matcher.away(*after)[matcher.matrices.line == why.facts["line"]]
                    )
                if why.code == "mahjong":
                    assert why.facts["value"] == judging.win(state, view.seat).value
                if why.code == "blind":
                    assert why.facts["count"] + len(each.tiles) == view.passing.size
    assert seen.keys() >= {"used", "unused", "keep", "leaves", "stays", "mahjong"}


def test_every_number_in_hong_kong_advice_is_the_engines(advice):
    seen = Counter()
    for state, view, given in advice["hongkong"]:
        sight, hidden = Sight(view, state.rules), hidden_from(state, view.seat)
        for each in given.suggestions:
            why = each.why[0]
            if each.cost and why.code not in ("waiting", "away"):
                continue  # it stands as the best does
            seen[why.code] += 1
            if why.code == "win":
                assert why.facts["faan"] == faan_of(state, view.seat).total
            elif why.code in ("waiting", "away"):
                assert why.facts["unseen"] == sum(hidden[tile] for tile in why.tiles)
            if why.code == "away" and each.action.kind in ("discard", "decline"):
                rack = [*(Counter(view.rack) - Counter(each.tiles)).elements()]
                assert len(plans(sight, rack, sight.me.melds)[0].missing) == why.facts["count"]
                nearer = plans(sight, [*rack, why.tiles[0]], sight.me.melds)
                assert len(nearer[0].missing) == why.facts["count"] - 1
            if each.action.kind in ("chow", "pung"):
                assert each.tiles == after_meld(sight, each.action)[1][-1].tiles
    assert seen.keys() >= {"win", "waiting", "away"}


def test_every_plan_is_a_legal_hand_that_the_unseen_tiles_allow(advice):
    for state, view, given in advice["hongkong"]:
        me = view.players[view.seat]
        for plan in given.plans:
            tiles = [tile for group in plan.faan.groups for tile in group]
            assert Counter(plan.missing) == Counter(tiles) - Counter(view.rack)
            assert Counter(plan.missing) <= hidden_from(state, view.seat)
            assert len(tiles) + len(melded_tiles(me.melds)) >= 14
            hand = hongkong.Hand(tiles, tiles[0], me.melds, me.wind, view.round, None, me.bonus)
            assert hongkong.score(hand, state.rules).faan >= plan.faan.total
            assert plan.faan.legal


@pytest.mark.parametrize("kind", ADVISE)
def test_no_tile_that_is_called_safe_could_win_however_the_hidden_tiles_lay(advice, kind):
    subject, random, tried = SUBJECTS[kind], Random(2), 0
    wins = judging.win if kind == "american" else faan_of
    for state, view, given in advice[kind]:
        for tile in (risk.tile for risk in given.risks if risk.level == "safe"):
            tried += 1
            for dealt in (state, subject.redeal(state, view.seat, random)):
                thrown = dealt._replace(window=ClaimWindow(view.seat, tile))
                assert not any(wins(thrown, other) for other in in_turn_after(view.seat))
    assert tried


def test_the_last_copy_of_an_honour_is_safe_only_once_thirteen_orphans_is_impossible():
    def level(rack):
        view = stacked({0: rack}, "1z").view(0)
        given = hongkong_coach.advise(hongkong.preset(), view)
        return next(risk.level for risk in given.risks if risk.tile == "1z")

    assert (level("111z"), level("111z 2222z")) == ("low", "safe")


def test_a_near_line_that_the_discards_have_killed_is_marked_as_lost():
    rack = "11s 22s 33s 44p 55p 66p 7p 1z"
    card = read_card("[Pairs]\n11a 22a 33a 44x 55x 66x 77x C 50\n[Winds]\nNNNN EEEE SSS WWW X 25")
    first_turn = next(it for it, _, _ in played("american", 0)[1] if it.phase == "turn")
    view = AMERICAN.view(first_turn, first_turn.turn)
    view = replace(view, rack=tuple(parse_hand(rack)), discards=(), actions=(Discard(Tile("1z")),))
    assert [line.line for line in american_coach.advise(card, view).lines] == [0]
    gone = tuple(Thrown(1, Tile(f"7{suit}")) for suit in "mps" * 3)
    given = american_coach.advise(card, replace(view, discards=gone))
    assert ([line.line for line in given.lines], given.lost) == ([1], (0,))
