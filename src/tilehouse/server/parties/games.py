"""The games that friends can play."""

from functools import cache
from typing import Any, Literal

from tilehouse.server.parties.adapter import Adapter

Kind = Literal["american", "hongkong"]


@cache
def adapter_for(kind: str) -> Adapter[Any, Any, Any, Any]:
    # Imported late, so that a start does not wait for their validators.
    from tilehouse.server.american.friends import American
    from tilehouse.server.hongkong.friends import HongKong

    return American() if kind == "american" else HongKong()
