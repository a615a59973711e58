"""What a player can work out from their own view: unseen tiles, waits, and wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tilehouse.hongkong.distance import orphans_shanten, seven_pairs_shanten, standard_shanten
from tilehouse.hongkong.engine import HandView
from tilehouse.hongkong.engine.views import HandPlayer
from tilehouse.hongkong.faces import FACES, Wind, count_faces
from tilehouse.hongkong.melds import Meld, melded_tiles
from tilehouse.hongkong.rules import Rules
from tilehouse.hongkong.scoring import Faan, Hand, count_faan
from tilehouse.hongkong.scoring.readings import readings
from tilehouse.tiles import Tile


@dataclass(frozen=True)
class Wait:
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

    def waits(self, rack: Sequence[Tile], melds: Sequence[Meld]) -> list[Wait]:
        """The tiles that would complete a hand of mine, whether or not it would be legal."""
        held, found = count_faces(rack), []
        if standard_shanten(held) and (melds or seven_pairs_shanten(held) * orphans_shanten(held)):
            return []
        melded = count_faces(melded_tiles(melds))
        for face, tile in enumerate(FACES):
            held[face] += 1
            if held[face] + melded[face] <= 4 and readings(held, self.rules):
                other: Wind = "S" if self.me.wind == "E" else "E"
                ways = [self._faan((*rack, tile), tile, melds, by) for by in (other, None)]
                if ways[0] and ways[1]:
                    found.append(Wait(tile, self.unseen[face], ways[0], ways[1]))
            held[face] -= 1
        return found

    def waits_after_discards(self) -> dict[Tile, list[Wait]]:
        """For each discard that would leave my hand waiting."""
        rack = self.view.rack
        kept = {tile: (*rack[:at], *rack[at + 1 :]) for at, tile in enumerate(rack)}
        waits = {tile: self.waits(rest, self.me.melds) for tile, rest in kept.items()}
        return {tile: found for tile, found in waits.items() if found}

    def faan_now(self) -> Faan | None:
        """Of my hand as it stands, with the live tile. `None` if it is not complete."""
        view, live, flags = self.view, self.view.live_discard, self.view.circumstances
        if live and live.seat != view.seat:
            by = view.players[live.seat].wind
            return self._faan((*view.rack, live.tile), live.tile, self.me.melds, by, flags)
        if view.drawn:
            return self._faan(view.rack, view.drawn, self.me.melds, None, flags)
        return None

    def _faan(
        self,
        tiles: Sequence[Tile],
        win: Tile,
        melds: Sequence[Meld],
        discarder: Wind | None,
        flags: Sequence[str] = (),
    ) -> Faan | None:
        hand = Hand(
            tiles, win, melds, self.me.wind, self.view.round, discarder, self.me.bonus, flags
        )
        return count_faan(hand, self.rules)
