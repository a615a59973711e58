"""Free mahjong. The rules are in `tilehouse.solitaire`, and the tiles in `tilehouse.tiles`."""

__version__ = "0.1.0"
