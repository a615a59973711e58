import subprocess
import sys


def run(program):
    subprocess.run([sys.executable, "-c", program], check=True)


def test_importing_the_solver_loads_neither_numba_nor_numpy():
    run("""
import sys
import tilehouse.solitaire.solver
assert not {"numba", "numpy"} & set(sys.modules)
""")


def test_nothing_is_left_to_compile_after_warming_up():
    run("""
import random
from tilehouse.solitaire.board import Board
from tilehouse.solitaire.solver import learning, playouts, puzzle, solve, warm_up

def compiled():
    kernels = puzzle._fill, playouts.play_games, learning.prepare, learning.advance
    return [len(kernel.signatures) for kernel in kernels]

warm_up()
assert compiled() == [1, 1, 1, 1]
faces = ["1m", "2m", "3m", "4m", "5m"] * 8
random.Random(1).shuffle(faces)
solve(Board([(4 * x, 0, z) for x in range(4) for z in range(10)], faces))
solve(Board([], []))
assert compiled() == [1, 1, 1, 1]
""")
