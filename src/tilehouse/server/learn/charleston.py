"""The route of the practice Charleston. The page holds its seed and answers; nothing is stored."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tilehouse.learn.views import ExerciseView, RulingView
from tilehouse.server.cards.dealing import text_for_play
from tilehouse.server.context import Profile, ThisSite
from tilehouse.server.learn.requests import Places
from tilehouse.server.requests import Request, Token

router = APIRouter()


class CharlestonSoFar(Request):
    """`card` is the id of one of the player's cards, or null for the practice card."""

    card: Token | None = None
    seed: Token
    answers: Annotated[list[Places], Field(max_length=9)]


class CharlestonPractice(BaseModel):
    """The `ruling` is on the last answer. If that is not `accepted`, it broke a rule."""

    ruling: RulingView | None
    accepted: bool
    next: ExerciseView


@router.post("/charleston")
async def practise_charleston(
    site: ThisSite, profile: Profile, given: CharlestonSoFar
) -> CharlestonPractice:
    def ask() -> CharlestonPractice:
        return site.experts.run(_practice, text_for_play(site, profile, given.card), given)

    return await site.think(profile, ask)


def _practice(card: str, given: CharlestonSoFar) -> CharlestonPractice:
    from tilehouse.learn.drills.charleston import practise  # in the worker, which has NumPy

    done = practise(card, given.seed, given.answers)
    ruling = RulingView.of(done.ruling, done.solution) if done.ruling else None
    return CharlestonPractice(
        ruling=ruling, accepted=done.accepted, next=ExerciseView.of(done.next)
    )
