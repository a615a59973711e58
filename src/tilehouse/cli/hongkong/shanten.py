"""`tilehouse hongkong shanten`."""

from collections.abc import Mapping, Sequence

from rich.table import Column, Table

from tilehouse import hongkong
from tilehouse.cli.hongkong.asking import Batch, Melds, Tiles, answer_each
from tilehouse.cli.output import AsJson, console, print_json
from tilehouse.hongkong.faces import in_order
from tilehouse.hongkong.melds import Meld, melded_tiles
from tilehouse.hongkong.written import read_melds, read_tiles
from tilehouse.tiles import Tile, format_hand

_FORMS = ("Four melds and a pair", "Seven pairs", "Thirteen orphans")


def shanten(
    hand: Tiles = None, melds: Melds = None, batch: Batch = None, as_json: AsJson = False
) -> None:
    """Say how far a hand is from complete, and which tiles would help."""

    def answer(given: Mapping[str, object]) -> None:
        tiles, laid = read_tiles(given, "hand"), read_melds(given)
        found = hongkong.shanten(tiles, laid)
        if as_json:
            print_json(found._asdict())
            return
        for form, number in zip(_FORMS, found, strict=True):
            if number is not None:
                words = {-1: "complete", 0: "waiting"}.get(number, f"{number} from waiting")
                console.print(f"{form}: {words}")
        if len(tiles) % 3 == 1:
            useful, copies = _useful(tiles, laid, tiles)
            console.print(f"Useful tiles: {useful or 'none'} ({copies} copies)")
        elif _nearest(tiles, laid) >= 0:
            _print_discards(tiles, laid)

    answer_each(answer, {"hand": hand, "melds": melds}, batch, as_json)


def _nearest(tiles: Sequence[Tile], melds: Sequence[Meld]) -> int:
    return min(form for form in hongkong.shanten(tiles, melds) if form is not None)


def _useful(kept: Sequence[Tile], melds: Sequence[Meld], held: Sequence[Tile]) -> tuple[str, int]:
    useful, seen = hongkong.useful_tiles(kept, melds), [*held, *melded_tiles(melds)]
    return format_hand(useful), sum(4 - seen.count(tile) for tile in useful)


def _print_discards(tiles: Sequence[Tile], melds: Sequence[Meld]) -> None:
    rows = []
    for tile in in_order(set(tiles)):
        kept = list(tiles)
        kept.remove(tile)
        if _nearest(kept, melds) == _nearest(tiles, melds):
            rows.append((tile, *_useful(kept, melds, tiles)))
    table = Table(
        "Discard", "Useful tiles", Column("Copies", justify="right"), box=None, pad_edge=False
    )
    for tile, useful, copies in sorted(rows, key=lambda row: -row[2]):
        table.add_row(tile.value, useful, str(copies))
    console.print(table)
