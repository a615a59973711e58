"""American Mah Jongg in numbers. A pass is picked a tile at a time, since there are thousands."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from tilehouse.american.card import Card
from tilehouse.american.card.model import SMALLEST_PUNG
from tilehouse.american.engine.happenings import SeenPass
from tilehouse.american.engine.state import PASS_SIZE
from tilehouse.american.engine.views import Player
from tilehouse.american.matching import COLUMN, KINDS, SPECIAL
from tilehouse.american.matching.racks import LARGEST_EXPOSURE
from tilehouse.american.options import USUAL
from tilehouse.american.play import (
    Action,
    Amend,
    Call,
    Challenge,
    DeclareMahjong,
    Decline,
    Discard,
    Exchange,
    OfferCourtesy,
    Options,
    PassTiles,
    SwapBlank,
    View,
    Vote,
    new_table,
)
from tilehouse.rl.encoder import (
    MOST_SETS,
    Encoder,
    Parts,
    Tiles,
    by_seat,
    counts,
    one_of,
    place,
    players,
)
from tilehouse.rl.env import TableEnv
from tilehouse.table.seats import SEATS
from tilehouse.tiles import Tile

_COLUMNS = {tile: COLUMN[tile] for tile in (*KINDS, Tile.JOKER, Tile.BLANK)}
_EXPOSURES = [
    (size, jokers) for size in range(SMALLEST_PUNG, LARGEST_EXPOSURE + 1) for jokers in range(size)
]
_PHASES = ("charleston", "vote", "courtesy_offer", "courtesy_pass", "turn", "claim")
_PASSES = [(charleston, number) for charleston in (1, 2) for number in (1, 2, 3)]
_NO_MORE = PassTiles(())


def american_env(
    card: Card | None = None, *, options: Options = USUAL, render_mode: str | None = None
) -> TableEnv:
    """Each episode is one game. The card is the practice card unless given."""
    return TableEnv(partial(new_table, card, options=options), AmericanEncoder(), render_mode)


class AmericanEncoder(Encoder):
    name, columns = "tilehouse_american_v0", _COLUMNS
    steps = (
        *map(Discard, _COLUMNS),
        Decline(),
        DeclareMahjong(),
        *(PassTiles((tile,)) for tile in KINDS),
        _NO_MORE,
        *map(Vote, (False, True)),
        *map(OfferCourtesy, range(PASS_SIZE + 1)),
        *(Call(*exposure) for exposure in _EXPOSURES),
        *(Amend(*exposure) for exposure in _EXPOSURES),
        *(Exchange(owner, slot) for owner in SEATS for slot in range(MOST_SETS)),
        *map(SwapBlank, KINDS),
        *map(Challenge, SEATS[1:]),
    )

    def sets(self, player: Player) -> Iterable[Tiles]:
        return (exposure.tiles for exposure in player.exposures)

    def legal(self, view: View, picked: Tiles) -> dict[int, Action]:
        steps: list[Action] = []
        if view.passing and view.phase in ("charleston", "courtesy_pass"):
            if len(picked) < view.passing.size:
                left = Counter(view.rack) - Counter(picked)
                steps += [PassTiles((tile,)) for tile in left if tile not in SPECIAL]
            if view.passing.blind_allowed or not view.passing.size:
                steps.append(_NO_MORE)
        return super().legal(view, picked) | {self.numbers[step]: step for step in steps}

    def number(self, view: View, picked: Tiles, action: Action) -> int:
        match action:
            case PassTiles(tiles) if len(picked) >= len(tiles):
                action = _NO_MORE
            case PassTiles(tiles):
                action = PassTiles((next(iter(Counter(tiles) - Counter(picked))),))
            case Call() | Amend():
                action = replace(action, despite_warning=False)
            case Exchange(owner, exposure):
                action = Exchange(place(view, owner), exposure)
            case Challenge(target):
                action = Challenge(place(view, target))
        return self.numbers[action]

    def taken(self, view: View, picked: Tiles, step: Action) -> tuple[Action | None, Tiles]:
        if not (view.passing and isinstance(step, PassTiles)):
            return step, ()
        picked += step.tiles
        whole = step == _NO_MORE or len(picked) == view.passing.size
        return (PassTiles(picked), ()) if whole else (None, picked)

    def parts(self, view: View, picked: Tiles) -> Parts:
        passing = view.passing
        given = (it.given for it in view.happenings if isinstance(it, SeenPass))
        return super().parts(view, picked) | {
            "phase": one_of(_PHASES, view.phase),
            "pass": one_of(_PASSES, passing and (passing.charleston, passing.number)),
            "pass_size": counts(passing.size if passing else 0),
            "picked": self.count((*picked, *(passing.given if passing else ()))),
            "given": self.count(tile for tiles in given for tile in tiles),
            "received": self.count(view.received),
            "dead": by_seat([player.dead for player in players(view)]),
            "last_wall": one_of(("hot", "cold"), view.last_wall),
        }
