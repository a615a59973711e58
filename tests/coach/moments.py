"""States from bot play in which somebody has a real choice."""

from functools import cache
from random import Random

from tests.american import playouts as american
from tests.hongkong import playouts as hongkong
from tilehouse.american.bots import Bot as AmericanBot
from tilehouse.american.engine import card_from
from tilehouse.hongkong.bots import Bot as HongKongBot
from tilehouse.tiles.stream import Stream

SUBJECTS = {"american": american.SUBJECT, "hongkong": hongkong.SUBJECT}


def rules_of(kind, state):
    return card_from(state.opened.card) if kind == "american" else state.rules


def bot_for(kind, state, level="strong"):
    return (AmericanBot if kind == "american" else HongKongBot)(level, rules_of(kind, state))


@cache
def played(kind, seed):
    """One game: the opening, and for each action the state before it, its seat and its events."""
    game, chance = SUBJECTS[kind].game, Stream(str(seed))
    opening = SUBJECTS[kind].opening(Random(seed))
    state, steps = game.begin(opening), []
    while prompts := game.prompts(state):
        seat = prompts[0].seat
        action = bot_for(kind, state, "casual")(game.view(state, seat), chance)
        steps.append((state, seat, game.decide(state, seat, action, chance)))
        state = game.apply(state, steps[-1][2])
    return opening, steps


def moments(kind, games=6, each=12):
    game = SUBJECTS[kind].game
    for seed in range(games):
        choices = [
            (state, seat)
            for state, seat, _ in played(kind, seed)[1]
            if len(game.actions(state, seat)) > 1
        ]
        yield from [*Random(seed).sample(choices, min(each, len(choices))), *choices[-3:]]
