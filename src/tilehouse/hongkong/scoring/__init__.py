"""What a hand is worth, and who pays."""

from tilehouse.hongkong.scoring.counting import Faan, ScoredItem, count_faan
from tilehouse.hongkong.scoring.hand import FLAGS, Hand
from tilehouse.hongkong.scoring.payment import Charge, charges
from tilehouse.hongkong.scoring.verdict import Score, score

__all__ = [
    "FLAGS",
    "Charge",
    "Faan",
    "Hand",
    "Score",
    "ScoredItem",
    "charges",
    "count_faan",
    "score",
]
