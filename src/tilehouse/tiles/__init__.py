"""Tiles, and the notation for them."""

from tilehouse.tiles.notation import format_hand, parse_hand, parse_tile
from tilehouse.tiles.tile import Tile

__all__ = ["Tile", "format_hand", "parse_hand", "parse_tile"]
