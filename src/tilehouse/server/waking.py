"""What the bots' worker does as it starts."""


def wake_bots() -> None:
    # Imported here, so that only the worker waits for them.
    from tilehouse.american import thinking as american
    from tilehouse.hongkong import thinking as hongkong

    american.wake_bots()
    hongkong.wake_bots()
