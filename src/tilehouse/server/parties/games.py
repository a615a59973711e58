"""The games that friends can play."""

from functools import cache
from typing import Any, Literal

from tilehouse.server.parties.adapter import Adapter

Kind = Literal["american"]


@cache
def adapter_for(kind: str) -> Adapter[Any, Any, Any, Any]:
    # Imported late, so that a start does not wait for their validators.
    from tilehouse.server.american.friends import American

    return {"american": American}[kind]()
