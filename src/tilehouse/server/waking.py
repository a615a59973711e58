"""What the bots' worker does as it starts. It is apart, so that the worker imports no more."""

from tilehouse.american import thinking as american
from tilehouse.hongkong import thinking as hongkong


def wake_bots() -> None:
    american.wake_bots()
    hongkong.wake_bots()
