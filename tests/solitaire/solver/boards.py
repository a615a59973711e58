"""Random boards, and a verdict on small ones that shares no code with the solver."""

from collections import Counter
from functools import cache
from itertools import combinations

from tilehouse.solitaire.board import GROUPS, Board

FACES = {group: tile for tile, group in GROUPS.items()}


def random_positions(rng, count):
    """Tiles crowded into a small box, some at half offsets and some floating."""
    while True:
        width, depth, levels = rng.randint(1, 7), rng.randint(1, 3), rng.randint(1, 7)
        step = rng.choice((1, 2))
        positions = []
        for _ in range(20 * count):
            x, y = rng.randrange(0, 2 * width, step), rng.randrange(0, 2 * depth, step)
            z = rng.randrange(levels)
            if not any(z == c and abs(x - a) < 2 and abs(y - b) < 2 for a, b, c in positions):
                positions.append((x, y, z))
                if len(positions) == count:
                    return positions


def random_faces(rng, count, sizes):
    faces = []
    for group in range(len(FACES)):
        faces += [FACES[group]] * rng.choice(sizes)
    faces = (faces * count)[:count]
    rng.shuffle(faces)
    return faces


def block(rng, width, depth, height, faces):
    """A solid box of tiles, with pairs of this many faces shuffled over it."""
    positions = [
        (2 * x, 2 * y, z) for x in range(width) for y in range(depth) for z in range(height)
    ]
    dealt = [FACES[tile // 2 % faces] for tile in range(len(positions))]
    rng.shuffle(dealt)
    return Board(positions, dealt)


def played_on(rng, board, moves):
    for _ in range(moves):
        if matches := board.matches():
            board = board.play(rng.choice(matches))
    return board


def small_board(rng, most=20):
    count = 2 * rng.randint(1, most // 2)
    sizes = rng.choice([(4,), (2, 4), (6,), (4, 6, 8), (8, 10, 12), (2, 4, 6, 8, 10, 12)])
    board = Board(random_positions(rng, count), random_faces(rng, count, sizes))
    return played_on(rng, board, rng.choice((0, 0, 1, 3)))


def can_be_won(board):
    """Try every move from every position, with freedom worked out from the coordinates."""
    above, left, right = Counter(), Counter(), Counter()
    for tile, (x, y, z) in enumerate(board.positions):
        for other, (a, b, c) in enumerate(board.positions):
            if abs(y - b) < 2:
                above[tile] |= (c > z and abs(x - a) < 2) << other
                left[tile] |= (c == z and a == x - 2) << other
                right[tile] |= (c == z and a == x + 2) << other
    groups = [GROUPS[face] for face in board.faces]

    @cache
    def wins(present):
        free = [
            tile
            for tile in range(len(groups))
            if present >> tile & 1
            and not present & above[tile]
            and not (present & left[tile] and present & right[tile])
        ]
        return not present or any(
            groups[a] == groups[b] and wins(present ^ 1 << a ^ 1 << b)
            for a, b in combinations(free, 2)
        )

    return wins(sum(1 << tile for tile in board.remaining()))
