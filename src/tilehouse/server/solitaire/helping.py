"""Giving help. The thinking comes first, and counts only if the board has not changed since."""

from tilehouse.server.context import Site
from tilehouse.server.solitaire.playing import check_turn, commit
from tilehouse.server.solitaire.requests import HelpRequest
from tilehouse.server.solitaire.views import HelpView, StateView
from tilehouse.server.worker import WorkerUnavailableError
from tilehouse.solitaire import events
from tilehouse.solitaire.advice import Adviser, LastWin
from tilehouse.solitaire.board import Board
from tilehouse.solitaire.game import Game
from tilehouse.solitaire.solver import HINT_WORK, solve
from tilehouse.solitaire.verdict import Answer, Verdict

_COUNTED_AS: dict[str, events.HelpKind] = {
    "hint": "hints",
    "review": "hints",
    "check": "checks",
    "rewind": "rewinds",
    "solution": "solutions",
}


def give_help(site: Site, profile: str, game_id: str, request: HelpRequest) -> HelpView:
    def ask_worker(board: Board) -> Answer:
        try:
            return site.worker.run(solve, board, work=HINT_WORK)
        except WorkerUnavailableError:
            return Answer(Verdict.UNKNOWN)

    game = site.solitaire.load(profile, game_id).game
    check_turn(game, request.turn)
    adviser = Adviser(game, ask_worker)
    verdict = adviser.verdict()
    pair = adviser.hint().pair if request.kind == "hint" else None
    last_win = None
    if request.kind in ("review", "rewind", "solution"):
        found = adviser.last_win()
        if isinstance(found, LastWin):
            last_win = found
        else:
            verdict = found

    happened: list[events.Event] = [*adviser.learned, events.Helped(_COUNTED_AS[request.kind])]
    if request.kind == "rewind" and last_win and last_win.step < game.at:
        happened.append(events.Undone(game.at - last_win.step))

    def decide(latest: Game) -> list[events.Event]:
        check_turn(latest, request.turn)
        return happened

    saved = commit(site, profile, game_id, request.id, decide)
    return HelpView(state=StateView.of(saved), verdict=verdict, pair=pair, last_win=last_win)
