"""What the requests of every game have in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from tilehouse.errors import IllegalActionError

Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Secret(Request):
    """The private part of a link."""

    secret: Token


def stale() -> IllegalActionError:
    return IllegalActionError("stale", "The game has moved on since. Load it again to catch up.")
