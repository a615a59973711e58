"""Every reason for which an action is refused. The codes are stable: pages translate them."""

from typing import Literal

from tilehouse.errors import IllegalActionError
from tilehouse.table.refusals import worded

Code = Literal[
    "game_over",
    "hand_dead",
    "not_your_turn",
    "already_answered",
    "wrong_moment",
    "tile_not_held",
    "joker_passed",
    "pass_size",
    "blind_not_allowed",
    "courtesy_size",
    "no_live_discard",
    "own_discard",
    "joker_called",
    "joker_in_pair",
    "call_for_pair",
    "call_for_single",
    "exposure_too_large",
    "called_tile_missing",
    "too_few_tiles",
    "too_few_jokers",
    "nothing_to_discard",
    "hopeless_exposure",
    "exposure_fixed",
    "exposure_unchanged",
    "exchange_out_of_turn",
    "no_such_exposure",
    "no_joker_there",
    "not_mahjong",
    "no_line_fits",
    "line_is_concealed",
    "exposure_not_a_group",
    "table_not_strict",
    "no_such_opponent",
    "already_dead",
]

# A name in braces is one of the error's facts.
REFUSALS: dict[Code, str] = {
    "game_over": "This game is over.",
    "hand_dead": "Your hand is dead, so you sit out the rest of this game.",
    "not_your_turn": "It isn't your turn.",
    "already_answered": "You have answered. The others are still choosing.",
    "wrong_moment": "That can't be done just now.",
    "tile_not_held": "You have no {tile} to give.",
    "joker_passed": "A joker is never passed.",
    "pass_size": "This pass takes {size}, not {given}.",
    "blind_not_allowed": "Only the first left and the last right may be passed blind.",
    "courtesy_size": "A courtesy pass is up to three tiles.",
    "no_live_discard": "There is no discard to call.",
    "own_discard": "You can't call your own discard.",
    "joker_called": "A discarded joker can't be called, even for mahjong.",
    "joker_in_pair": "A joker can't be used in a pair or as a single.",
    "call_for_pair": "A discard can't be called for a pair, except for mahjong.",
    "call_for_single": "A discard can't be called for a single, except for mahjong.",
    "exposure_too_large": "An exposure is six tiles at most.",
    "called_tile_missing": "The called tile must be part of the exposure.",
    "too_few_tiles": "That takes {needed} of the {tile} from your rack, and you have {held}.",
    "too_few_jokers": "That takes {needed} of your jokers, and you have {held}.",
    "nothing_to_discard": "That exposure would leave you no tile to discard.",
    "hopeless_exposure": "That exposure would leave no line of the card possible.",
    "exposure_fixed": "An exposure can be changed only until you discard or exchange a joker.",
    "exposure_unchanged": "The exposure is like that already.",
    "exchange_out_of_turn": "A joker is exchanged on your own turn, after you draw or call.",
    "no_such_exposure": "There is no such exposure.",
    "no_joker_there": "That exposure holds no joker.",
    "not_mahjong": "That isn't mahjong: the nearest line is {away} away.",
    "no_line_fits": "No line of the card fits your exposures.",
    "line_is_concealed": "Those tiles make a concealed line, which allows no exposure.",
    "exposure_not_a_group": "Each exposure must be one whole group of the line.",
    "table_not_strict": "Hands are challenged only at a strict table.",
    "no_such_opponent": "Challenge one of the other three players.",
    "already_dead": "That hand is dead already.",
}


def refusal(code: Code, **facts: str | int) -> IllegalActionError:
    return worded(code, REFUSALS[code], facts)
