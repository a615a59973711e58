"""Dealing faces onto a layout, and redealing those that are left.

A layout, a mode and a seed must give the same board for good: see `DEALER_VERSION`.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tilehouse.errors import IllegalActionError, InvalidInputError, quoted
from tilehouse.solitaire.board import GROUPS, Board, Pair, present_on, shape_of, with_present
from tilehouse.solitaire.clearing import clearing_order
from tilehouse.solitaire.grading import DIFFICULTIES, Difficulty, graded_order
from tilehouse.solitaire.layout import Layout, layout_shape
from tilehouse.solitaire.layouts import get_layout
from tilehouse.solitaire.shape import Shape
from tilehouse.tiles.sets import FLOWERS, PLAIN_FACES, SEASONS
from tilehouse.tiles.stream import Stream
from tilehouse.tiles.tile import Tile

# Links carry this. A dealer that gives other boards takes a new number, and this one stays.
DEALER_VERSION = 1
MAX_SEED_LENGTH = 1_000
_MAX_SHUFFLES = 10_000


@dataclass(frozen=True)
class Deal:
    """A fresh board and where it came from. A shuffled deal has no known solution."""

    layout: Layout
    seed: str
    shuffled: bool
    board: Board
    solution: tuple[Pair, ...] | None
    difficulty: Difficulty = "normal"


def deal(
    layout: Layout | str, seed: str, *, shuffled: bool = False, difficulty: Difficulty = "normal"
) -> Deal:
    """Deal a board that is proved winnable or, if `shuffled`, one left to chance.

    An easy or a hard deal is winnable too, and is chosen by how often a sensible player wins it.
    """
    if isinstance(layout, str):
        layout = get_layout(layout)
    check_deal(seed, shuffled, difficulty)
    mode = "shuffled" if shuffled else "winnable" if difficulty == "normal" else difficulty
    stream = Stream(f"{DEALER_VERSION}|{mode}|{seed}")
    shape = layout_shape(layout)
    faces = faces_for(layout, stream)
    if shuffled:
        return Deal(layout, seed, True, _shuffle(shape, faces, stream), None)
    board, solution = _lay_winnable(Board(shape, faces), stream, difficulty)
    return Deal(layout, seed, False, board, solution, difficulty)


def reshuffle(board: Board, seed: str) -> tuple[Board, tuple[Pair, ...]]:
    """Redeal the faces that are left so that they can be won, and give the winning moves."""
    _check_seed(seed)
    try:
        return _lay_winnable(board, Stream(f"{DEALER_VERSION}|reshuffle|{seed}"))
    except InvalidInputError as error:
        raise IllegalActionError(error.code, f"No reshuffle is possible. {error}") from None


def check_deal(seed: str, shuffled: bool, difficulty: str) -> None:
    _check_seed(seed)
    if difficulty not in DIFFICULTIES:
        message = f"A deal is easy, normal or hard, not {quoted(difficulty)}."
        raise InvalidInputError("bad_difficulty", message)
    if shuffled and difficulty != "normal":
        message = "A shuffled deal is left to chance, so it cannot be easy or hard."
        raise InvalidInputError("bad_difficulty", message)


def _check_seed(seed: str) -> None:
    if not 0 < len(seed) <= MAX_SEED_LENGTH:
        raise InvalidInputError("bad_seed", f"A seed has from 1 to {MAX_SEED_LENGTH} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in seed):
        raise InvalidInputError("bad_seed", "A seed is plain text, with no control characters.")


def faces_for(layout: Layout, stream: Stream) -> list[Tile]:
    """Whole sets while they fit, then a random part of one more."""
    fours: list[Sequence[Tile]] = [[face] * 4 for face in layout.faces or PLAIN_FACES]
    if not layout.faces:
        fours += [FLOWERS, SEASONS]
    whole_sets, extra = divmod(len(layout.positions), 4 * len(fours))
    faces = [face for four in fours for face in four] * whole_sets
    if extra % 4:
        faces += fours.pop(stream.below(len(layout.faces or PLAIN_FACES)))[:2]
    stream.shuffle(fours)
    return faces + [face for four in fours[: extra // 4] for face in four]


def _shuffle(shape: Shape, faces: list[Tile], stream: Stream) -> Board:
    free = [tile for tile in range(len(shape)) if shape.is_free(tile, shape.everything)]
    for _ in range(_MAX_SHUFFLES if len(free) > 1 else 0):
        stream.shuffle(faces)
        laid = dict(zip(shape.bottom_up, faces, strict=True))
        if len({GROUPS[laid[tile]] for tile in free}) < len(free):
            return Board(shape, [laid[tile] for tile in range(len(shape))])
    raise InvalidInputError("no_opening_match", "No shuffle of this layout has an opening match.")


def _lay_winnable(
    board: Board, stream: Stream, difficulty: Difficulty = "normal"
) -> tuple[Board, tuple[Pair, ...]]:
    shape, present = shape_of(board), present_on(board)
    pairs = matching_pairs([board.faces[tile] for tile in board.remaining()], stream)
    if difficulty == "normal":
        order = clearing_order(shape, present, stream)
    else:
        order, pairs = graded_order(shape, pairs, difficulty, stream)
    faces = list(board.faces)
    for (first, second), pair in zip(order, pairs, strict=True):
        faces[first], faces[second] = pair
    laid = with_present(Board(shape, faces), present)
    if not laid.play(*order).is_cleared:
        raise RuntimeError("a deal failed its own replay")
    return laid, tuple(order)


def matching_pairs(faces: list[Tile], stream: Stream) -> list[tuple[Tile, Tile]]:
    stream.shuffle(faces)
    groups: defaultdict[int, list[Tile]] = defaultdict(list)
    for face in faces:
        groups[GROUPS[face]].append(face)
    pairs: list[tuple[Tile, Tile]] = []
    for group in groups.values():
        if len(group) % 2:
            raise InvalidInputError("odd_group", f"One {group[0].label} has no partner.")
        pairs += zip(group[::2], group[1::2], strict=True)
    stream.shuffle(pairs)
    return pairs
