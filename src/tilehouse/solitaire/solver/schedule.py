"""Which search runs when. All of them run in slices, between which the caller may stop."""

from collections.abc import Iterator

from tilehouse.solitaire.board import Board
from tilehouse.solitaire.solver.learning import PAUSED, WON, advance, prepare
from tilehouse.solitaire.solver.memory import WORK, new_memory
from tilehouse.solitaire.solver.playouts import longest_game, new_playouts, play_games
from tilehouse.solitaire.solver.puzzle import Puzzle, Tiles, moves_of, puzzle_of
from tilehouse.solitaire.verdict import Answer, Verdict

SLICE_WORK = 200_000
OPENING_WORK_PER_TILE = 300

# The work of each slice, and at last the answer.
Steps = Iterator[int | Answer]


def search(board: Board) -> Steps:
    puzzle = puzzle_of(board)
    if puzzle is None:
        yield Answer(Verdict.UNSOLVABLE)
        return
    count = len(puzzle.load)
    if count:
        yield 0  # a budget of nothing stops here
    games = new_playouts(puzzle)
    spent = play_games(puzzle, games, OPENING_WORK_PER_TILE * count)
    if len(game := longest_game(games)) == count:
        yield Answer(Verdict.SOLVABLE, moves_of(puzzle, game))
        return
    yield spent
    yield from learning_search(puzzle, game)


def learning_search(puzzle: Puzzle, game: Tiles) -> Steps:
    memory = new_memory(puzzle, game)
    prepare(puzzle, memory)
    while (outcome := advance(puzzle, memory, SLICE_WORK)) == PAUSED:
        yield int(memory.counters[WORK])
    if outcome == WON:
        yield Answer(Verdict.SOLVABLE, moves_of(puzzle, memory.order))
    else:
        yield Answer(Verdict.UNSOLVABLE)


def run_every_kernel() -> None:
    # One tile on its twin: only the last search can tell that this is lost.
    list(search(Board([(0, 0, 0), (0, 0, 1)], ["1m", "1m"])))
