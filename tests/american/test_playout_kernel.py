"""The compiled playout is held to the engine: the same wall and choices give the same result."""

from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
import pytest

from tests.american.playouts import any_opening, opening, what_happened
from tilehouse.american.bots import Bot
from tilehouse.american.engine import AMERICAN, Options, card_from
from tilehouse.american.engine import actions as do
from tilehouse.american.expert import AmericanExpert
from tilehouse.american.expert.playouts import AmericanPlayouts
from tilehouse.american.matching import COLUMN, count_tiles, matcher_for
from tilehouse.american.playout import play
from tilehouse.american.playout.records import GIVE, card_records, move_of, new_games
from tilehouse.american.practice import practice_card
from tilehouse.table.playout import KIND, NOBODY
from tilehouse.tiles.stream import Stream


def dealt(state, card, last_pass):
    games, opened = new_games(1), state.opened
    games["wall"][0, : len(opened.wall)] = [COLUMN[tile] for tile in opened.wall]
    games["scores"][0, : len(opened.scores)] = opened.scores
    games["back"], games["east"], games["kitty"] = len(opened.wall), opened.east, opened.kitty
    games["last_wall"], games["last_pass"] = 2 * state.wall.break_after, last_pass
    play.deal(games, card, True)
    return games


def check_position(card, view, games):
    """The network is told the same from a view as in a playout, so it sees no hidden tile."""
    if do.DeclareMahjong() not in view.actions:
        position = AmericanExpert(card, view, Stream("")).position
        playouts = (AmericanPlayouts(matcher_for(card), view.options) for _ in range(2))
        whole, seen = map(partial(AmericanPlayouts.judge, every=True), playouts, (games, position))
        assert whole.choices.tolist() == seen.choices.tolist()
        assert whole.features == pytest.approx(seen.features)


def play_both(seed, opened_by):
    """Returns what happened."""
    random, moves, chance, log = Random(seed), np.zeros(play.MOST_MOVES, np.intp), Stream(""), []
    opened = opened_by(random)
    options = replace(opened.options, strict=False, ghost=False)
    state, text = AMERICAN.begin(replace(opened, options=options)), card_from(opened.card)
    card, last_pass = card_records(matcher_for(text), options), random.choice([3, 6])
    games, slips = (
        dealt(state, card, last_pass * options.has_charleston),
        random.choice([0, 0.05, 1]),
    )

    def act(seat, action):
        nonlocal state
        log.extend(caused := AMERICAN.decide(state, seat, action, chance))
        state = AMERICAN.apply(state, caused)

    while (seat := int(games["asked"][0])) >= 0:
        view = AMERICAN.view(state, seat)
        assert games["racks"][0, seat].tolist() == count_tiles(view.rack)
        if not view.passing and random.random() < 0.05:
            check_position(text, view, games)
        action = Bot("casual", text)(view, chance)
        if view.passing and action != do.DeclareMahjong():
            spare = [it for it in view.rack if COLUMN[it] < 35]
            for tile in getattr(action, "tiles", ()):
                spare.insert(0, spare.pop(spare.index(tile)))
            action = do.PassTiles(tuple(spare[:3]))
            made = [GIVE << KIND | COLUMN[tile] for tile in action.tiles]
        else:
            actions = [it for it in view.actions if not isinstance(it, do.Amend)]
            offered = moves[: play.offer(games, card, moves)]
            assert view.passing or sorted(offered) == sorted(map(move_of, actions))
            if action not in actions or random.random() < slips:
                action = random.choice(actions)
            made = [move_of(action)]
        act(seat, action)
        for move in made:
            play.play(games, card, np.zeros(1, np.intp), np.array([move]))
        # The kernel asks nobody who has no choice, and has no vote or courtesy pass.
        while prompts := AMERICAN.prompts(state):
            if state.phase in ("vote", "courtesy_offer"):
                voting = state.phase == "vote"
                act(prompts[0].seat, do.Vote(last_pass == 3) if voting else do.OfferCourtesy(0))
            elif state.window and (prompts[0].seat != games["asked"][0] or games["live"][0] < 0):
                assert AMERICAN.actions(state, prompts[0].seat) == (do.Decline(),)
                act(prompts[0].seat, do.Decline())
            else:
                break
    outcome = AMERICAN.outcome(state)
    assert games["winners"][0] == (0 if outcome.winner is None else 1 << outcome.winner)
    assert games["payments"][0, : options.seats].tolist() == [*outcome.payments]
    assert games["back"][0] - games["front"][0] == len(state.wall)
    return what_happened(state, log)


@pytest.mark.parametrize("count", [30, pytest.param(500, marks=pytest.mark.slow)])
def test_the_same_wall_and_choices_give_the_same_moves_winner_and_payments(count):
    found = set()
    for seed in range(count):
        found |= play_both(seed, any_opening if seed % 4 else opening)
    assert found >= {"won from discard", "won from wall", "wall_game", "exchanged", "swapped"}
    if count > 100:
        assert found >= {"won from blank", "won from exchange", "threw item", "kitty item"}


@pytest.mark.slow
def test_random_play_ends_every_game_and_what_is_won_is_lost():
    playouts = AmericanPlayouts(matcher_for(practice_card()), Options())
    games = playouts.deal(200, np.random.default_rng(0))
    made = play.play_at_random(games, playouts.card, np.zeros(play.MOST_MOVES, np.intp))
    assert made > 50 * len(games)
    assert (games["asked"] == NOBODY).all()
    assert games["payments"].sum(axis=1) == pytest.approx(0)
