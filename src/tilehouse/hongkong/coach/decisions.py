"""Reading back from a log what each player chose."""

from collections.abc import Sequence

from tilehouse.hongkong.engine import Action, Event, events
from tilehouse.hongkong.engine import actions as do


def choice_in(caused: Sequence[Event]) -> tuple[int, Action] | None:
    """The seat and the action behind one action's events, if it is one that can be judged."""
    match next((event for event in caused if not isinstance(event, events.Forwent)), None):
        case events.Discarded(seat, tile):
            return seat, do.Discard(tile)
        case events.Declined(seat):
            return seat, do.Decline()
        case events.Claimed(seat, "chow", tiles):
            return seat, do.Chow(tiles[0])
        case events.Claimed(seat, "pung"):
            return seat, do.Pung()
        case events.Claimed(seat, "kong", tiles) | events.Melded(seat, tiles):
            return seat, do.Kong(tiles[0])
    return None
