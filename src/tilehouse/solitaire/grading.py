"""Easy and hard deals. Seeds depend on every step here, as they do on the dealer's.

Any matching faces on the pairs of a clearing order can be won. What makes a deal easy or hard is
which pairs share a face, so candidates differ in that, and the sensible player tries them out.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from tilehouse.solitaire.board import GROUPS, Pair
from tilehouse.solitaire.clearing import clearing_order
from tilehouse.solitaire.player import Player
from tilehouse.solitaire.shape import Shape
from tilehouse.tiles.stream import Stream
from tilehouse.tiles.tile import Tile

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

Faces = tuple[Tile, Tile]

_CANDIDATES = 32
_CANDIDATE_TILES = 8_000  # a large board gets fewer candidates, so that none takes long
_CANDIDATES_PER_ORDER = 8
_FIRST_GAMES = 4
_EASY_SPREAD = 8  # how many moves apart two pairs of one face may be, in an easy deal


@dataclass
class _Candidate:
    order: list[Pair]
    faces: list[Faces]
    losses: int = 0
    tiles_left: int = 0


def graded_order(
    shape: Shape, pairs: list[Faces], difficulty: Difficulty, stream: Stream
) -> tuple[list[Pair], list[Faces]]:
    """A clearing order, and the faces for each of its moves."""
    couple = _close_in_time if difficulty == "easy" else _one_over_another
    faces = _by_group(pairs)
    candidates = []
    for number in range(min(_CANDIDATES, _CANDIDATE_TILES // len(shape))):
        if number % _CANDIDATES_PER_ORDER == 0:
            order = clearing_order(shape, shape.everything, stream)
        laid = dict(zip(couple(shape, order, stream), faces, strict=True))
        candidates.append(_Candidate(order, [laid[move] for move in range(len(order))]))

    # Each round drops half the candidates, and gives the rest twice the games.
    player, games = Player(shape), _FIRST_GAMES
    while len(candidates) > 1:
        for candidate in candidates:
            groups = groups_along(candidate.order, candidate.faces)
            for _ in range(games):
                left = player.play(groups, stream)
                candidate.losses += left > 0
                candidate.tiles_left += left
        candidates.sort(key=lambda at: (at.losses, at.tiles_left), reverse=difficulty == "hard")
        del candidates[len(candidates) // 2 :]
        games *= 2
    return candidates[0].order, candidates[0].faces


def groups_along(order: Sequence[Pair], faces: Sequence[Faces]) -> list[int]:
    """Each tile's group, when these faces are laid on these moves."""
    groups = [0] * (2 * len(order))
    for (first, second), (face, _) in zip(order, faces, strict=True):
        groups[first] = groups[second] = GROUPS[face]
    return groups


def _by_group(pairs: list[Faces]) -> list[Faces]:
    """The pairs, so that the first two match, and the next two, and so on as far as they can."""
    groups: defaultdict[int, list[Faces]] = defaultdict(list)
    for pair in pairs:
        groups[GROUPS[pair[0]]].append(pair)
    return [pair for group in sorted(groups.values(), key=lambda at: len(at) % 2) for pair in group]


def _close_in_time(_shape: Shape, order: list[Pair], stream: Stream) -> list[int]:
    """Moves in couples whose tiles come free at about one time, so that a wrong pair mends."""
    return sorted(range(len(order)), key=lambda move: move + stream.below(_EASY_SPREAD))


def _one_over_another(shape: Shape, order: list[Pair], stream: Stream) -> list[int]:
    """Moves in couples that, where they can, bury a tile under its match."""
    move_of = {tile: move for move, pair in enumerate(order) for tile in pair}
    covers: defaultdict[int, list[int]] = defaultdict(list)
    for tile, move in move_of.items():
        covers[move] += (move_of[cover] for cover in shape.above[tile])
    moves = list(range(len(order)))
    stream.shuffle(moves)
    single, coupled = dict.fromkeys(moves), []
    # Only some try, or the player would learn to expect a twin under every tile.
    for move in moves[: len(moves) // 4]:
        if move in single and (others := [other for other in covers[move] if other in single]):
            coupled += [move, others[stream.below(len(others))]]
            del single[coupled[-2]], single[coupled[-1]]
    return [*coupled, *single]
