"""What a player can do, and the judging of it."""

from dataclasses import dataclass
from typing import assert_never

from tilehouse.errors import IllegalActionError
from tilehouse.solitaire import events
from tilehouse.solitaire.board import Pair
from tilehouse.solitaire.dealing import reshuffle
from tilehouse.solitaire.game import Game


@dataclass(frozen=True)
class Match:
    pair: Pair


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class Reshuffle:
    seed: str


@dataclass(frozen=True)
class Restart:
    pass


@dataclass(frozen=True)
class Wait:
    """No move: only the clock is reported."""


Action = Match | Undo | Redo | Reshuffle | Restart | Wait


def decide(game: Game, action: Action, elapsed_ms: int = 0) -> list[events.Event]:
    """The events that an action causes. One that is not allowed raises `IllegalActionError`."""
    check_playing(game)
    clock: list[events.Event] = [events.Timed(elapsed_ms)] if elapsed_ms > game.elapsed_ms else []
    return clock + _outcome(game, action)


def check_playing(game: Game) -> None:
    if game.status == "won":
        raise IllegalActionError("game_won", "This game is already won.")
    if game.status == "left":
        raise IllegalActionError("game_left", "This game has been replaced by a newer one.")


def _outcome(game: Game, action: Action) -> list[events.Event]:
    match action:
        case Match(pair):
            if game.board.play(pair).is_cleared:
                return [events.Matched(pair), events.Won()]
            return [events.Matched(pair)]
        case Undo():
            if game.at == 0:
                raise IllegalActionError("nothing_to_undo", "There is nothing to undo.")
            return [events.Undone(1)]
        case Redo():
            if game.at == len(game.steps) - 1:
                raise IllegalActionError("nothing_to_redo", "There is nothing to redo.")
            return [events.Redone()]
        case Reshuffle(seed):
            board, plan = reshuffle(game.board, seed)
            return [events.Reshuffled(board.faces, plan), events.Helped("reshuffles")]
        case Restart():
            return [events.Restarted()]
        case Wait():
            return []
        case _:
            assert_never(action)
