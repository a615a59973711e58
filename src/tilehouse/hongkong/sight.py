"""What a player can work out from their own view: unseen tiles, waits, and wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tilehouse.hongkong.distance import orphans_shanten, seven_pairs_shanten, standard_shanten
from tilehouse.hongkong.engine import HandView
from tilehouse.hongkong.engine.views import HandPlayer
from tilehouse.hongkong.faces import FACE, FACES, ORPHANS, Wind, count_faces
from tilehouse.hongkong.melds import Meld, melded_tiles
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.scoring import Faan, Hand, count_faan
from tilehouse.hongkong.scoring.readings import readings
from tilehouse.tiles import Tile


@dataclass(frozen=True)
class WinningTile:
    tile: Tile
    left: int  # copies that this player has not seen
    on_discard: Faan
    self_drawn: Faan


@dataclass(frozen=True)
class Sight:
    view: HandView
    rules: Rules

    @property
    def me(self) -> HandPlayer:
        assert self.view.seat is not None
        return self.view.players[self.view.seat]

    @property
    def others_melds(self) -> int:
        return sum(len(player.melds) for player in self.view.players) - len(self.me.melds)

    @property
    def flowers_on_offer(self) -> bool:
        """Whether I am asked to win with seven bonus tiles, or to play on."""
        return "seven_flowers" in self.view.circumstances and self.view.turn == self.view.seat

    @cached_property
    def unseen(self) -> list[int]:
        """For each face, the copies in the wall and in others' racks."""
        view = self.view
        seen = [*view.rack, *(thrown.tile for thrown in view.discards)]
        for seat, player in enumerate(view.players):
            seen += melded_tiles(player.melds)
            if player.face_up and seat != view.seat:
                seen += player.face_up
        if view.live_discard:
            seen.append(view.live_discard.tile)
        return [4 - copies for copies in count_faces(seen)]

    def waits(
        self, rack: Sequence[Tile], melds: Sequence[Meld], player: HandPlayer | None = None
    ) -> list[WinningTile]:
        """The tiles that would complete a hand of mine or another's, legally or not."""
        player = player or self.me
        facts = tuple(melds), player.wind, self.view.round, player.bonus, self.rules
        return [
            WinningTile(tile, self.unseen[FACE[tile]], fed, drawn)
            for tile, fed, drawn in _scored_waits(tuple(sorted(rack)), *facts)
        ]

    def waits_after_discards(self) -> dict[Tile, list[WinningTile]]:
        """For each discard that would leave my hand waiting."""
        rack = self.view.rack
        if _beyond_waiting(count_faces(rack), self.me.melds):
            return {}
        kept = {tile: (*rack[:at], *rack[at + 1 :]) for at, tile in enumerate(rack)}
        waits = {tile: self.waits(rest, self.me.melds) for tile, rest in kept.items()}
        return {tile: found for tile, found in waits.items() if found}

    def faan_now(self) -> Faan | None:
        """Of my hand as it stands, with the live tile. `None` if it is not complete."""
        view, live, me = self.view, self.view.live_discard, self.me
        hand = Hand(
            view.rack, view.drawn, me.melds, me.wind, view.round, None, me.bonus, view.circumstances
        )
        if live and live.seat != view.seat:
            by = view.players[live.seat].wind
            hand = replace(hand, tiles=(*view.rack, live.tile), win=live.tile, discarder=by)
        return count_faan(hand, self.rules) if hand.win or self.flowers_on_offer else None


def _beyond_waiting(held: list[int], melds: Sequence[Meld]) -> bool:
    if standard_shanten(held) <= 0:
        return False
    return bool(melds) or min(seven_pairs_shanten(held), orphans_shanten(held)) > 0


# A waiting hand is asked about again at each turn and each discard.
@lru_cache(maxsize=4096)
def _scored_waits(
    rack: tuple[Tile, ...],
    melds: tuple[Meld, ...],
    wind: Wind,
    round: Wind,
    bonus: tuple[Tile, ...],
    rules: Rules,
) -> tuple[tuple[Tile, Faan, Faan], ...]:
    held, found = count_faces(rack), []
    if _beyond_waiting(held, melds):
        return ()
    melded = count_faces(melded_tiles(melds))
    other: Wind = "S" if wind == "E" else "E"
    for face, tile in enumerate(FACES):
        if not any(held[max(face - 1, 0) : face + 2]) and (melds or face not in ORPHANS):
            continue
        held[face] += 1
        if held[face] + melded[face] <= 4 and readings(held, rules):
            hand = Hand((*rack, tile), tile, melds, wind, round, None, bonus)
            fed, drawn = (count_faan(it, rules) for it in (replace(hand, discarder=other), hand))
            if fed and drawn:
                found.append((tile, fed, drawn))
        held[face] -= 1
    return tuple(found)
