"""What the routes of lessons and drills share."""

from typing import Annotated

from fastapi import Depends
from pydantic import Field, StrictInt

from tilehouse.server.context import Profile, ThisSite
from tilehouse.store.learning import Learning

Places = Annotated[
    tuple[StrictInt, ...],
    Field(max_length=144, description="Places among the offers, in the pool or on the board."),
]


async def _learning(site: ThisSite, profile: Profile) -> Learning:
    return Learning(site.engine, profile)


Progress = Annotated[Learning, Depends(_learning)]
