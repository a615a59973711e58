"""Which search runs when. All of them run in slices, between which the caller may stop."""

from collections.abc import Iterator
from itertools import count

from tilehouse.solitaire.board import Board
from tilehouse.solitaire.solver.exhaustive import exhaustive_search
from tilehouse.solitaire.solver.learning import PAUSED, WON, advance, prepare
from tilehouse.solitaire.solver.memory import WORK, Memory, new_memory, suggest
from tilehouse.solitaire.solver.playouts import Playouts, longest_game, new_playouts, play_games
from tilehouse.solitaire.solver.puzzle import Puzzle, group_sizes, moves_of, puzzle_of
from tilehouse.solitaire.verdict import Answer, Verdict

SLICE_WORK = 200_000
# These three are for each tile on the board.
OPENING_WORK, GAMES_WORK, ROUND_WORK = 400, 1_000, 3_000
MAIN_SHARE = 4  # units of work for each one that the exhaustive search gets

# The work of each slice, until an answer comes. Ask for nothing after that.
Steps = Iterator[int | Answer]


def search(board: Board) -> Steps:
    puzzle = puzzle_of(board)
    if puzzle is None:
        yield Answer(Verdict.UNSOLVABLE)
        return
    if not board.is_cleared:
        yield 0  # a budget of nothing stops here
    games = new_playouts(puzzle)
    yield _play(puzzle, games, OPENING_WORK, careful=False)
    if max(group_sizes(puzzle)) <= 4:
        yield from _rounds(puzzle, games)
    else:
        yield from _side_by_side(_rounds(puzzle, games), exhaustive_search(puzzle, board.positions))


def run_every_kernel() -> None:
    # One tile on its twin, which random games cannot settle.
    steps = search(Board([(0, 0, 0), (0, 0, 1)], ["1m", "1m"]))
    next(step for step in steps if isinstance(step, Answer))


def _rounds(puzzle: Puzzle, games: Playouts) -> Steps:
    """The learning search, now and then given a fresh game to mend so that it cannot stagnate."""
    memory = new_memory(puzzle)
    prepare(puzzle, memory)
    yield 2 * len(memory.pair)
    for number in count(1):
        suggest(memory, longest_game(games))
        # Rounds of 1, 2, 1, 4, 1, 2, 1, 8, … units: mostly short, but with no bound.
        yield from _learn(puzzle, memory, ROUND_WORK * len(puzzle.load) * (number & -number))
        yield _play(puzzle, games, GAMES_WORK, careful=number % 3 != 2)


def _learn(puzzle: Puzzle, memory: Memory, work: int) -> Steps:
    while work > 0:
        outcome = advance(puzzle, memory, SLICE_WORK)
        if outcome == PAUSED:
            spent = int(memory.counters[WORK])
            work -= spent
            yield spent
        elif outcome == WON:
            yield Answer(Verdict.SOLVABLE, moves_of(puzzle, memory.order))
        else:
            yield Answer(Verdict.UNSOLVABLE)


def _play(puzzle: Puzzle, games: Playouts, work_per_tile: int, *, careful: bool) -> int | Answer:
    spent = play_games(puzzle, games, work_per_tile * len(puzzle.load), careful)
    if len(game := longest_game(games)) == len(puzzle.load):
        return Answer(Verdict.SOLVABLE, moves_of(puzzle, game))
    return spent


def _side_by_side(main: Steps, second: Steps) -> Steps:
    """Give the second search a share of the work, for as long as it lasts."""
    credit = 0
    for step in main:
        yield step
        credit += step // MAIN_SHARE if isinstance(step, int) else 0
        while credit > 0 and (extra := next(second, None)) is not None:
            yield extra
            credit -= extra if isinstance(extra, int) else 0
