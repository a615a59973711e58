"""How well a bot plays."""

from typing import Literal, get_args

from tilehouse.errors import InvalidInputError, quoted

Level = Literal["beginner", "casual", "strong", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def read_level(name: object) -> Level:
    for level in LEVELS:
        if level == str(name).lower():
            return level
    message = f"There is no bot {quoted(name)}. The levels are {', '.join(LEVELS)}."
    raise InvalidInputError("unknown_bot", message)
