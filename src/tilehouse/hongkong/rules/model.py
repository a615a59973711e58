"""What a table has agreed on. `options.py` says what each field means and may hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Worth = int | Literal["limit", "off"]
PresetName = Literal["classic", "modern", "beginner"]

_UNCAPPED_LIMIT_FAAN = 10


@dataclass(frozen=True)
class Rules:
    """Get one from `preset` or `read_rules`, which check it."""

    name: str
    based_on: PresetName

    bonus_tiles: bool
    first_east: Literal["dice", "wind_tiles"]
    several_winners: Literal["nearest", "highest_faan"]
    passed_win_bars: bool
    strict: bool
    false_mahjong: Literal["penalty", "face_up"]
    penalty: int | Literal["limit"]
    claim_seconds: int | Literal["off"]

    rounds: int | Literal["single_hand"]
    repeat_after_win: bool
    repeat_after_draw: bool
    most_repeats: int | Literal["any"]
    goulash_pot: int

    minimum: int
    cap: int | Literal["off"]
    bonus_faan_count: bool
    all_chows_any_pair: bool
    last_discard_scores: bool

    system: Literal["doubling", "stakes"]
    base_points: tuple[int, ...]
    self_draw_doubles: bool
    discarder_doubles: bool
    east_doubles: bool
    limit: int | Literal["off"]
    stakes: tuple[int, ...] | Literal["half_spicy", "full_spicy"]
    discarder_pays_all: bool
    liability: bool

    patterns: Mapping[str, Worth] = field(hash=False)

    @property
    def limit_faan(self) -> int:
        """What a limit hand counts as."""
        return _UNCAPPED_LIMIT_FAAN if self.cap == "off" else self.cap

    def capped(self, faan: int) -> int:
        return faan if self.cap == "off" else min(faan, self.cap)

    def plays(self, pattern: str) -> bool:
        return self.patterns[pattern] != "off"
