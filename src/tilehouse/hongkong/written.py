"""Reading a hand that is written down as JSON, with its tiles in notation."""

from collections.abc import Mapping
from difflib import get_close_matches

from tilehouse.errors import InvalidInputError, quoted
from tilehouse.hongkong.faces import FACE, HONOURS, WINDS, Wind
from tilehouse.hongkong.melds import Meld
from tilehouse.hongkong.scoring import Hand
from tilehouse.tiles import Tile, parse_tile
from tilehouse.tiles.notation import parse_tiles

_KEYS = ("hand", "melds", "win", "seat", "round", "discarder", "bonus", "flags")


def read_hand(given: Mapping[str, object]) -> Hand:
    """Without `win`, the last tile written won. Seat and round are East unless given."""
    absent = [key for key in _KEYS if key not in given]
    for key in (key for key in given if key not in _KEYS):
        # Other keys are the writer's own, but a slip would silently change the score.
        if meant := get_close_matches(key[:20].lower(), absent, 1, 0.8):
            raise _fault(f'There is no key {quoted(key)}. Did you mean "{meant[0]}"?')
    tiles, flags = read_tiles(given, "hand"), _listed(given, "flags")
    if not all(isinstance(flag, str) for flag in flags):
        raise _fault('"flags" must be a list of names, such as ["last_tile"].')
    discarder = _wind(given, "discarder")
    win = given.get("win")
    return Hand(
        tiles=tiles,
        win=parse_tile(_text(win, "win")) if win is not None else tiles[-1] if tiles else None,
        melds=read_melds(given),
        seat=_wind(given, "seat") or "E",
        round=_wind(given, "round") or "E",
        discarder=discarder,
        bonus=read_tiles(given, "bonus") if given.get("bonus") is not None else (),
        flags=[str(flag) for flag in flags if flag != "self_draw" or discarder],
    )


def read_tiles(given: Mapping[str, object], key: str) -> list[Tile]:
    if given.get(key) is None:
        raise _fault(f'"{key}" is missing.')
    return parse_tiles(_text(given[key], key))


def read_melds(given: Mapping[str, object]) -> list[Meld]:
    melds = []
    for each in _listed(given, "melds"):
        meld = each if isinstance(each, dict) else {"tiles": each}
        if meld.get("concealed") not in (True, False, None):
            raise _fault('"concealed" must be true or false.')
        melds.append(Meld(tuple(read_tiles(meld, "tiles")), bool(meld.get("concealed"))))
    return melds


def _wind(given: Mapping[str, object], key: str) -> Wind | None:
    value = given.get(key)
    if value is None:
        return None
    try:
        place = FACE.get(parse_tile(value), 0) - HONOURS if isinstance(value, str) else -1
    except InvalidInputError:
        place = -1
    if not 0 <= place < 4:
        message = f"The {key} must be E, S, W or N, not {quoted(value)}."
        raise InvalidInputError("unknown_wind", message)
    return WINDS[place]


def _listed(given: Mapping[str, object], key: str) -> list[object]:
    value = given.get(key)
    if not isinstance(value, list | None):
        raise _fault(f'"{key}" must be a list.')
    return value or []


def _text(value: object, key: str) -> str:
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise _fault(f'"{key}" must be tiles as text, such as "123m 55z".')
    return " ".join(map(str, parts))


def _fault(message: str) -> InvalidInputError:
    return InvalidInputError("bad_json", message)
