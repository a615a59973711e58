"""The rules of the Charleston, the vote on a second one, and the courtesy pass."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from tilehouse.american.engine import events
from tilehouse.american.engine.actions import PassTiles
from tilehouse.american.engine.refusals import refusal
from tilehouse.american.engine.state import PASS_SIZE, State, Tiles, sorted_rack
from tilehouse.table.seats import SEATS, Direction, neighbour, with_seat
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream


def passes(state: State, seat: int) -> Iterator[PassTiles]:
    size = state.charleston.sizes[seat]
    tiles = [tile for tile in state.racks[seat] if tile is not Tile.JOKER]
    for count in range(0 if state.blind_allowed else size, size + 1):
        yield from map(PassTiles, dict.fromkeys(combinations(tiles, count)))


def give(state: State, seat: int, tiles: Tiles, chance: Stream) -> list[events.Event]:
    size = state.charleston.sizes[seat]
    if Tile.JOKER in tiles:
        raise refusal("joker_passed")
    if len(tiles) > size or (len(tiles) < size and state.phase == "courtesy_pass"):
        raise refusal("pass_size", size=size, given=len(tiles))
    if len(tiles) < size and not state.blind_allowed:
        raise refusal("blind_not_allowed")
    for tile in Counter(tiles) - Counter(state.racks[seat]):
        raise refusal("tile_not_held", tile=tile)
    gave = events.Gave(seat, sorted_rack(tiles))
    if len(state.prompts.waiting) > 1:
        return [gave]
    given = with_seat(state.charleston.given, seat, gave.tiles)
    return [gave, events.Passed(_received(given, state.direction, chance))]


def vote(state: State, seat: int, stop: bool) -> list[events.Event]:
    voted = events.Voted(seat, stop)
    if len(state.prompts.waiting) > 1:
        return [voted]
    return [voted, events.VoteClosed(stop or bool(state.charleston.stoppers))]


def offer(state: State, seat: int, count: int) -> list[events.Event]:
    if not 0 <= count <= PASS_SIZE:
        raise refusal("courtesy_size")
    offered = events.CourtesyOffered(seat, count)
    if len(state.prompts.waiting) > 1:
        return [offered]
    offers = [each or 0 for each in with_seat(state.charleston.offers, seat, count)]
    counts = tuple(min(offers[each], offers[neighbour(each, "across")]) for each in SEATS)
    if any(counts):
        return [offered, events.CourtesyAgreed(counts)]
    return [offered, events.CourtesyAgreed(counts), events.Passed(((),) * 4)]


def _received(given: tuple[Tiles, ...], direction: Direction, chance: Stream) -> tuple[Tiles, ...]:
    if direction == "across":
        return tuple(given[neighbour(seat, direction)] for seat in SEATS)
    # Whoever gave most needs no incoming tile, so the pass starts there, and is that large.
    seat = max(SEATS, key=lambda each: len(given[each]))
    moving = list(given[seat])
    received: list[Tiles] = [()] * 4
    for _ in SEATS:
        seat = neighbour(seat, direction)
        kept = len(given[seat])
        if 0 < kept < len(moving):
            chance.shuffle(moving)
        received[seat] = sorted_rack(tuple(moving[:kept]))
        moving = [*given[seat], *moving[kept:]]
    return tuple(received)
