"""For each game that friends can play, how to change all that a viewer cannot see."""

from tests.american.playouts import redeal as redeal_american

REDEAL = {"american": redeal_american}
KINDS = list(REDEAL)
