"""What the table shows of whether an opponent would win on each face."""

import numpy as np

from tilehouse.hongkong.bots.arrays import Floats
from tilehouse.hongkong.engine import events
from tilehouse.hongkong.faces import DRAGONS, FACE, HONOURS, WINDS
from tilehouse.hongkong.scoring.conditions import of_bonus_tiles
from tilehouse.hongkong.scoring.counting import tally
from tilehouse.hongkong.sight import Sight

_FACES = np.arange(34)
_SUIT = np.minimum(_FACES // 9, 3)
_SUITED = _SUIT < 3
_FROM_END = np.minimum(_FACES % 9, 8 - _FACES % 9)
_SAME_SUIT = (_SUIT[:, None] == _SUIT).astype(float)
# For each step along a suit, the matrix that brings that neighbour's number to a face.
_BESIDE = {step: np.eye(34, k=-step) * _SAME_SUIT * _SUITED for step in (-3, -2, -1, 1, 2, 3)}
_EARLY, _RECENT = 6, 3


def tells(sight: Sight, seat: int) -> Floats:
    """[face, tell]. The fitted weights depend on their order."""
    view, rules = sight.view, sight.rules
    player = view.players[seat]
    thrown, since = [], np.zeros(34)
    for happening in view.happenings:
        if isinstance(happening, events.Discarded):
            if happening.seat == seat:
                thrown.append(FACE[happening.tile])
                since[:] = 0
            since[FACE[happening.tile]] = 1
    own, early, recent = (
        np.bincount(faces, minlength=34) for faces in (thrown, thrown[:_EARLY], thrown[-_RECENT:])
    )
    melded = [meld.face for meld in player.melds]
    in_suit = np.bincount(melded, minlength=34) @ _SAME_SUIT
    suited = sum(face < HONOURS for face in melded)
    one_suit = len({face // 9 for face in melded if face < HONOURS}) <= 1
    chows = sum(meld.kind == "chow" for meld in player.melds)
    # What a pung of each honour would be worth to this player.
    honour = (_FACES >= DRAGONS) * 1.0
    for wind in (player.wind, view.round):
        honour[HONOURS + WINDS.index(wind)] += 1
    bonus = tally(of_bonus_tiles(player.bonus, player.wind, rules), rules)
    shown = honour[melded].sum()
    short = rules.minimum - bonus.toward_minimum - shown
    unseen = np.array(sight.unseen) / 4
    near = {step: unseen @ matrix for step, matrix in _BESIDE.items()}
    share = own @ _SAME_SUIT / (len(thrown) + 1)
    columns = (
        *(len(melded) == count for count in range(1, 5)),
        len(thrown) / 10,
        np.log(len(thrown) + 1),
        chows > 0,
        chows / 2,
        one_suit,
        suited / 2,
        one_suit * _SUITED * in_suit / 2,
        one_suit * _SUITED * (suited > 0) * (in_suit == 0),
        max(short, 0) / 2,
        short <= 0,
        (bonus.total + shown) / 2,
        rules.plays("concealed_hand") and not melded,
        rules.plays("seven_pairs") and not melded,
        rules.plays("no_honours"),
        ~_SUITED,
        _SUITED & (_FROM_END == 0),
        _SUITED & (_FROM_END == 1),
        honour,
        unseen,
        unseen == 0,
        unseen >= 0.5,
        near[-2] * near[-1] + near[1] * near[2],
        near[-1] * near[1],
        own > 0,
        recent > 0,
        since,
        (own > 0) @ (_BESIDE[-3] + _BESIDE[3]),
        early @ (_BESIDE[-1] + _BESIDE[1]),
        recent @ (_BESIDE[-1] + _BESIDE[1] + _BESIDE[-2] + _BESIDE[2]),
        share * 3,
        share[:HONOURS].min() * 3,
        early @ _SAME_SUIT / 3,
        recent @ _SAME_SUIT / 2,
        early[HONOURS:].sum() / 3,
    )
    table = np.empty((34, len(columns)))
    for at, column in enumerate(columns):
        table[:, at] = column
    return table
