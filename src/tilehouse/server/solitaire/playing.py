"""Carrying out a player's request: load, decide, commit, and only then answer."""

import secrets
from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from tilehouse.errors import InvalidInputError
from tilehouse.server.context import Site
from tilehouse.server.requests import stale
from tilehouse.server.solitaire.requests import ActionRequest, OpenGame
from tilehouse.solitaire import events, play
from tilehouse.solitaire.codes import find_layout, is_code
from tilehouse.solitaire.daily import daily_deal, playable_day
from tilehouse.solitaire.dealing import DEALER_VERSION, Deal, check_deal, deal
from tilehouse.solitaire.game import Game, dealt_from
from tilehouse.store.conflicts import until_saved
from tilehouse.store.solitaire.games import SavedGame

_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread for another


def fresh_seed() -> str:
    return "".join(secrets.choice(_SEED_LETTERS) for _ in range(10))


def is_slow(request: OpenGame) -> bool:
    """Whether the deal takes too long for the web process."""
    return is_code(request.layout) or request.difficulty != "normal"


def open_game(site: Site, profile: str, request: OpenGame) -> SavedGame:
    now = site.now()
    day, dealer = _dealer_for(site, request, now)

    def attempt() -> SavedGame:
        current = site.solitaire.in_play(profile, day)
        if request.replacing is None:
            if current is None and day:
                current = site.solitaire.last_won(profile, day)
            if current is not None:
                return current
        elif current is not None:
            if current.id != request.replacing.game:
                raise stale()
            check_turn(current.game, request.replacing.turn)
        return site.solitaire.start(profile, dealt_from(dealer(), day), now, replacing=current)

    return until_saved(attempt)


def act(site: Site, profile: str, game_id: str, request: ActionRequest) -> SavedGame:
    def decide(game: Game) -> list[events.Event]:
        check_turn(game, request.turn)
        return play.decide(game, _action(request), request.elapsed_ms)

    return commit(site, profile, game_id, request.id, decide)


def commit(
    site: Site,
    profile: str,
    game_id: str,
    action_id: str,
    decide: Callable[[Game], list[events.Event]],
) -> SavedGame:
    """Save what `decide` makes of the latest game, unless this action was saved before."""

    def attempt() -> SavedGame:
        saved = site.solitaire.load(profile, game_id)
        if site.solitaire.has_action(game_id, action_id):
            # Its twin may have been saved only since the load above.
            return site.solitaire.load(profile, game_id)
        happened = decide(saved.game)
        return site.solitaire.append(saved, action_id, happened, site.now()) if happened else saved

    return until_saved(attempt)


def check_turn(game: Game, turn: int) -> None:
    if turn != game.turn:
        raise stale()
    play.check_playing(game)


def _dealer_for(
    site: Site, request: OpenGame, now: datetime
) -> tuple[date | None, Callable[[], Deal]]:
    """A bad request is refused at once, but a game that is only resumed is never dealt."""
    if request.dealer not in (None, DEALER_VERSION):
        raise InvalidInputError(
            "unknown_dealer", "This deal was made by a dealer that this Tilehouse does not have."
        )
    if request.daily is not None:
        today = now.date()
        day = today if request.daily == "today" else playable_day(request.daily, today)
        return day, partial(daily_deal, day)
    seed = fresh_seed() if request.seed is None else request.seed
    layout, shuffled = find_layout(request.layout), request.mode == "shuffled"
    check_deal(seed, shuffled, request.difficulty)
    dealer = partial(deal, layout, seed, shuffled=shuffled, difficulty=request.difficulty)
    return None, partial(site.workshop.run, dealer) if is_slow(request) else dealer


def _action(request: ActionRequest) -> play.Action:
    if request.pair is not None:
        return play.Match(request.pair)
    others: dict[str, play.Action] = {
        "undo": play.Undo(),
        "redo": play.Redo(),
        "reshuffle": play.Reshuffle(fresh_seed()),
        "restart": play.Restart(),
        "wait": play.Wait(),
    }
    return others[request.kind]
