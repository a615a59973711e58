"""The routes of the toolkit for a real table. They store nothing."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tilehouse.american.card.model import HAND_SIZE
from tilehouse.american.engine import card_from
from tilehouse.american.matching import parse_exposure, parse_rack
from tilehouse.american.options import GivenOptions
from tilehouse.american.printed import PrintedCard
from tilehouse.american.toolkit.charleston import STEPS, CharlestonStep, suggest
from tilehouse.american.toolkit.checking import RackVerdict, judge
from tilehouse.errors import InvalidInputError
from tilehouse.server.cards.dealing import text_for_play
from tilehouse.server.context import Profile, ThisSite
from tilehouse.server.requests import Request, Token
from tilehouse.table.coach import Suggestion
from tilehouse.tiles import Tile

router = APIRouter(prefix="/american/toolkit")

Tiles = Annotated[list[Tile], Field(max_length=HAND_SIZE)]


class Toolkit(BaseModel):
    card: PrintedCard
    steps: tuple[CharlestonStep, ...]


class RealRack(Request):
    """`step` is a place in the toolkit's `steps`, and asks for the coach's choice there.

    `card` is the id of one of the player's cards, or null for the practice card.
    """

    card: Token | None = None
    rack: Tiles
    exposures: Annotated[list[Tiles], Field(max_length=4)] = Field(default_factory=list)
    step: int | None = None
    agreed: Annotated[int | None, Field(description="The size of the courtesy pass.")] = None
    always_double_jokerless: bool = False
    rules: GivenOptions = GivenOptions()


@dataclass(frozen=True)
class RealRackAdvice:
    verdict: RackVerdict
    suggestions: tuple[Suggestion, ...]


@router.get("")
def open_toolkit(site: ThisSite, profile: Profile, card: Token | None = None) -> Toolkit:
    return Toolkit(card=PrintedCard.of(card_from(text_for_play(site, profile, card))), steps=STEPS)


@router.post("/rack")
async def judge_real_rack(site: ThisSite, profile: Profile, request: RealRack) -> RealRackAdvice:
    worker = site.bots if request.step is None else site.experts  # only a pass needs the coach

    def ask() -> RealRackAdvice:
        card = text_for_play(site, profile, request.card)
        return worker.run(_advice, card, request)

    return await site.think(profile, ask, worker)


def _advice(card: str, request: RealRack) -> RealRackAdvice:
    rack = parse_rack(" ".join(request.rack))
    exposures = [parse_exposure(" ".join(tiles)) for tiles in request.exposures]
    if exposures and request.step is not None:
        raise InvalidInputError("exposed_early", "Nothing is exposed during the Charleston.")
    options = request.rules.options
    if request.always_double_jokerless:
        options = replace(options, always_double_jokerless=True)
    verdict = judge(card_from(card), rack, exposures, options)
    if request.step is None:
        return RealRackAdvice(verdict, ())
    return RealRackAdvice(verdict, suggest(card, rack, request.step, request.agreed, options))
