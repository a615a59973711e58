"""A player's view of a four-player game, as rows of tiles."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tilehouse.american.card import Line
from tilehouse.american.engine import View
from tilehouse.american.matching import Fill, Place
from tilehouse.hongkong import Meld
from tilehouse.hongkong.engine import HandView
from tilehouse.learn.exercise import Saying, Scene, TileRow, row, say
from tilehouse.learn.staging import ME
from tilehouse.table.moves import Thrown
from tilehouse.tiles import Tile

SIDES = ("you", "right", "across", "left")
_ORDER = list(Tile).index


def american_scene(view: View, line: Line | None = None, *, rack: bool = True) -> Scene:
    shown = [[each.tiles for each in player.exposures] for player in view.players]
    return Scene(_rows(view.live_discard, shown, view.rack if rack else ()), line)


def hongkong_scene(view: HandView, *, rack: bool = True) -> Scene:
    shown = [
        [*map(faces_of, player.melds), *([player.bonus] if player.bonus and seat == ME else [])]
        for seat, player in enumerate(view.players)
    ]
    return Scene(_rows(view.live_discard, shown, view.rack if rack else ()))


def with_discards(scene: Scene, discards: Sequence[Thrown], left: int) -> Scene:
    if not discards:
        return scene
    pile = row(say("row.discards", count=left), [sorted((it.tile for it in discards), key=_ORDER)])
    return replace(scene, rows=(replace(pile, small=True), *scene.rows))


def faces_of(meld: Meld) -> tuple[Tile | None, ...]:
    """A concealed kong lies two up and two down."""
    return (None, *meld.tiles[:2], None) if meld.concealed else meld.tiles


def laid_out(label: Saying | str, places: Sequence[Sequence[Place]]) -> TileRow:
    """A player's tiles on a hand of the card, with those still needed faint."""
    faces = [[Tile.JOKER if it.fill is Fill.JOKER else it.tile for it in each] for each in places]
    flat = (place for group in places for place in group)
    return row(label, faces, (at for at, place in enumerate(flat) if place.fill is Fill.MISSING))


def _rows(
    live: Thrown | None, shown: Sequence[Iterable[Iterable[Tile | None]]], rack: Sequence[Tile]
) -> tuple[TileRow, ...]:
    theirs = [row(f"shown.{SIDES[seat]}", shown[seat]) for seat in (1, 2, 3) if shown[seat]]
    rows = [replace(each, small=True) for each in theirs]
    if live:
        rows.append(row(say(f"row.thrown.{SIDES[live.seat]}", [live.tile]), [[live.tile]]))
    if shown[ME]:
        rows.append(row("shown.you", shown[ME]))
    return (*rows, row("rack", [rack])) if rack else tuple(rows)
