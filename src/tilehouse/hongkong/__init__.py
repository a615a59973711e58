"""Old Hong Kong mahjong: rules as data, scoring, and how far a hand is from complete."""

from tilehouse.hongkong.counted import shanten_batch, shanten_of_counts
from tilehouse.hongkong.distance import Shanten, shanten, useful_tiles
from tilehouse.hongkong.melds import Meld
from tilehouse.hongkong.rules import Rules, preset, read_rules, write_rules
from tilehouse.hongkong.scoring import Hand, Score, score

__all__ = [
    "Hand",
    "Meld",
    "Rules",
    "Score",
    "Shanten",
    "preset",
    "read_rules",
    "score",
    "shanten",
    "shanten_batch",
    "shanten_of_counts",
    "useful_tiles",
    "write_rules",
]
