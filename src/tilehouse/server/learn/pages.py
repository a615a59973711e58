"""The addresses under /learn."""

from tilehouse.learn.catalogue import DRILLS, LESSONS, TABLE_GAMES

LEARN_PAGES = (
    "learn",
    "learn/glossary",
    *(f"learn/{course}/{lesson}" for course in LESSONS for lesson in LESSONS[course]),
    *(f"learn/{game}/drills/{drill}" for game in DRILLS for drill in DRILLS[game]),
    *(f"learn/{game}/game" for game in TABLE_GAMES),
    *(f"learn/{game}/rules" for game in ("solitaire", *TABLE_GAMES)),
)
