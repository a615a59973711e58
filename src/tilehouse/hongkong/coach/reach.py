"""The nearest finished hands of each kind that the tiles unseen still allow."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tilehouse.hongkong.bots.kinds import KINDS, pairings, shape_kinds
from tilehouse.hongkong.bots.worth import Prospects, honour_kinds, worth_of, worth_with
from tilehouse.hongkong.faces import HONOURS, ORPHANS, SUITS, count_faces
from tilehouse.hongkong.melds import Meld
from tilehouse.hongkong.shapes import shapes
from tilehouse.hongkong.sight import Sight
from tilehouse.table.arrays import Indexes
from tilehouse.tiles import Tile

NEVER = 30


class Reach:
    """A target is a finished hand's concealed tiles, as counts. Its distance is what it lacks."""

    def __init__(self, sight: Sight, rack: Sequence[Tile], melds: Sequence[Meld]) -> None:
        self.held, self._unseen = np.array(count_faces(rack)), np.array(sight.unseen)
        prospects = Prospects.of(sight, greed=0)
        # [kind of honours, mixed suits or one, kind of suit tiles]
        self._legal = (worth_with(prospects, melds).sum(axis=0) > 0).reshape(-1, 2, len(KINDS))
        self._honour_kind = honour_kinds(prospects.seat, prospects.round)[1]
        self._melded = np.array(
            [meld.face - HONOURS for meld in melds if meld.face >= HONOURS], int
        )
        suits = {meld.face // 9 for meld in melds if meld.face < HONOURS}
        self._flushes = [suit for suit in range(3) if suits <= {suit}]
        self._odd_hands = [] if melds else [*_odd_hands(prospects)]
        self._shape = cache(self._best_shape)
        self._lacking = [self._lacks(suit) for suit in range(4)]
        self._nearest = [self._by_kind(suit, self._lacking[suit]) for suit in range(4)]

    def distance(self) -> int:
        """To the nearest legal win, or `NEVER`."""
        return self._distance(self._nearest, self.held, self._unseen)

    def useful(self) -> list[int]:
        """The faces, not all seen, that would bring a legal win nearer."""
        now, found = self.distance(), []
        for face in np.flatnonzero(self._unseen).tolist():
            suit, rank = divmod(face, 9)
            nearest, one = list(self._nearest), np.eye(34, dtype=int)[face]
            wanted = self._copies(suit)[rank] > self.held[face]
            nearest[suit] = self._by_kind(suit, self._lacking[suit] - wanted)
            if self._distance(nearest, self.held + one, self._unseen - one) < now < NEVER:
                found.append(face)
        return found

    def targets(self, away: int) -> Iterator[Indexes]:
        """The nearest of each kind that would be legal, where that is just so far."""
        for pool in self._odd_hands:
            target = _odd_target(pool, self.held, self._unseen)
            if target is not None and (target - self.held).clip(min=0).sum() == away:
                yield target
        for flush, suited in self._suited(self._nearest):
            total = self._nearest[3][:, None] + suited
            for honours, kind in np.argwhere(
                self._legal[:, int(flush is not None)] & (total == away)
            ):
                kinds = self._split(kind) if flush is None else np.eye(3, dtype=int)[flush] * kind
                yield np.concatenate(
                    [self._shape(suit, at) for suit, at in enumerate((*kinds, honours))]
                )

    def _copies(self, suit: int) -> NDArray[np.int8]:
        """[rank, shape], without the honour pungs that are on the table."""
        if suit < 3:
            return shapes(9).copies
        copies = shapes(7).copies.copy()
        copies[self._melded] = 0
        return copies

    def _lacks(self, suit: int) -> NDArray[np.int8]:
        held = self.held[SUITS[suit]].astype(np.int8)[:, None]
        lacking = (self._copies(suit) - held).clip(min=0)
        hopeless = (lacking > self._unseen[SUITS[suit]].astype(np.int8)[:, None]).any(axis=0)
        if suit == 3:
            hopeless |= ~shapes(7).pung_at[self._melded].all(axis=0)
        return np.where(hopeless, np.int8(2 * NEVER), lacking.sum(axis=0, dtype=np.int8))

    def _by_kind(self, suit: int, lacking: NDArray[np.int8]) -> Indexes:
        if suit < 3:
            return np.minimum.reduceat(lacking, shape_kinds()[1]).astype(np.intp)
        nearest = np.full(len(self._legal), 2 * NEVER)
        np.minimum.at(nearest, self._honour_kind, lacking)
        return nearest

    def _suited(self, nearest: Sequence[Indexes]) -> Iterator[tuple[int | None, Indexes]]:
        yield None, _together(_together(nearest[0], nearest[1]), nearest[2])
        yield from ((suit, nearest[suit]) for suit in self._flushes)

    def _distance(self, nearest: Sequence[Indexes], held: Indexes, unseen: Indexes) -> int:
        found = [
            (nearest[3][:, None] + suited).min(
                where=self._legal[:, int(flush is not None)], initial=NEVER
            )
            for flush, suited in self._suited(nearest)
        ]
        odd = (_odd_target(pool, held, unseen) for pool in self._odd_hands)
        return int(
            min(*found, NEVER, *((it - held).clip(min=0).sum() for it in odd if it is not None))
        )

    def _split(self, kind: int) -> tuple[int, int, int]:
        """The kind that each suit gives to the nearest mixed hand of this kind."""
        first, second, third = self._nearest[:3]
        both, last = _best_pairing(_together(first, second), third, kind)
        return (*_best_pairing(first, second, both), last)

    def _best_shape(self, suit: int, kind: int) -> NDArray[np.int8]:
        among = np.flatnonzero((shape_kinds()[0] if suit < 3 else self._honour_kind) == kind)
        among = among[self._lacking[suit][among] == self._nearest[suit][kind]]
        copies = self._copies(suit)[:, among]
        # Of those as near, the one whose missing tiles are most plentiful.
        plenty = self._unseen[SUITS[suit]] @ (copies > self.held[SUITS[suit], None])
        return copies[:, plenty.argmax()]


def _together(one: Indexes, other: Indexes) -> Indexes:
    left, right, starts = pairings()
    return np.minimum.reduceat(one[left] + other[right], starts)


def _best_pairing(one: Indexes, other: Indexes, kind: int) -> tuple[int, int]:
    left, right, starts = pairings()
    span = slice(starts[kind], starts[kind + 1] if kind + 1 < len(starts) else None)
    best = (one[left[span]] + other[right[span]]).argmin()
    return int(left[span][best]), int(right[span][best])


def _odd_hands(prospects: Prospects) -> Iterator[tuple[int, ...]]:
    """The faces from which a hand with no melds would be legal."""
    rules, faces = prospects.rules, [range(34)[suit] for suit in SUITS]
    if rules.plays("thirteen_orphans") and worth_of(
        prospects, "thirteen_orphans", "concealed_hand"
    ):
        yield ORPHANS
    if not rules.plays("seven_pairs"):
        return
    if worth_of(prospects, "seven_pairs", "concealed_hand"):
        yield tuple(range(34))
        return
    for suit in faces[:3]:
        if worth_of(prospects, "seven_pairs", "concealed_hand", "half_flush"):
            yield (*suit, *faces[3])
        elif worth_of(prospects, "seven_pairs", "concealed_hand", "no_honours", "full_flush"):
            yield tuple(suit)


def _odd_target(pool: tuple[int, ...], held: Indexes, unseen: Indexes) -> Indexes | None:
    pairs = [face for face in pool if held[face] + unseen[face] >= 2]
    pairs.sort(key=lambda face: (-min(int(held[face]), 2), -int(unseen[face])))
    target = np.zeros(34, np.intp)
    if pool == ORPHANS:
        target[list(ORPHANS)] = 1
    wanted = 1 if pool == ORPHANS else 7
    target[pairs[:wanted]] = 2
    return target if len(pairs) >= wanted and (target <= held + unseen).all() else None
