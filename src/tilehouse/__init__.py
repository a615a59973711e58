"""Free mahjong. The games are `solitaire`, `american` and `hongkong`; they share `tiles`."""

__version__ = "0.1.0"
