"""The routes of the drills. A profile's questions are numbered, and each number has its seed."""

import hashlib
from importlib import import_module
from types import ModuleType

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictInt

from tilehouse.learn import drills
from tilehouse.learn.catalogue import TableGame, check_drill
from tilehouse.learn.views import ExerciseView, RulingView
from tilehouse.server.context import ThisSite
from tilehouse.server.hongkong.house_rules import RulesDocument
from tilehouse.server.learn.requests import Places, Progress
from tilehouse.server.requests import Request, Token, stale
from tilehouse.store.learning import TopicProgress

router = APIRouter(prefix="/drills/{game}/{drill}")


class DrillRules(Request):
    """An American drill is on `card`, or with null the practice card. Hong Kong uses `rules`."""

    card: Token | None = None
    rules: RulesDocument = Field(default_factory=dict)


class DrillAnswer(DrillRules):
    """`number` and `stamp` are the question's. Only the first answer to it counts."""

    number: StrictInt
    stamp: Token
    places: Places


class DrillQuestion(BaseModel):
    number: int
    stamp: str
    exercise: ExerciseView
    progress: TopicProgress


class DrillRuling(BaseModel):
    ruling: RulingView
    progress: TopicProgress


@router.post("")
async def pose_question(
    site: ThisSite, learning: Progress, game: TableGame, drill: str, given: DrillRules
) -> DrillQuestion:
    """The same question, until it is answered."""

    def pose() -> DrillQuestion:
        check_drill(game, drill)
        text = course_of(game).drill_text(site, learning.profile, given)
        progress = learning.of(topic := f"drill/{game}/{drill}")
        seed = drill_seed(learning.profile, topic, progress.done)
        exercise = ExerciseView.of(site.experts.run(drills.pose, game, drill, text, seed))
        return DrillQuestion(
            number=progress.done, stamp=_stamp(text), exercise=exercise, progress=progress
        )

    return await site.think(learning.profile, pose)


@router.post("/answers")
async def answer_question(
    site: ThisSite, learning: Progress, game: TableGame, drill: str, answer: DrillAnswer
) -> DrillRuling:
    def mark() -> DrillRuling:
        check_drill(game, drill)
        topic = f"drill/{game}/{drill}"
        text = course_of(game).drill_text(site, learning.profile, answer)
        if answer.stamp != _stamp(text) or not 0 <= answer.number <= learning.of(topic).done:
            raise stale()
        seed = drill_seed(learning.profile, topic, answer.number)
        ruling, solution = site.experts.run(drills.mark, game, drill, text, seed, answer.places)
        progress = learning.count(topic, answer.number, ruling.outcome == "right", site.now())
        return DrillRuling(ruling=RulingView.of(ruling, solution), progress=progress)

    return await site.think(learning.profile, mark)


def drill_seed(profile: str, topic: str, number: int) -> str:
    return f"{profile}|{topic}|{number}"


def course_of(game: TableGame) -> ModuleType:
    """It has the `router` of the game's reference, and the `drill_text` that a drill is set on."""
    return import_module(f"tilehouse.server.{game}.learning")


def _stamp(text: str) -> str:
    """Tells when a card has been edited between a question and its answer."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]
