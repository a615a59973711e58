"""How well a bot plays."""

from typing import Literal, get_args

Level = Literal["beginner", "casual", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)
