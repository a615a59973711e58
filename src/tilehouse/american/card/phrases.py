"""Reading notes, in clean form or in the printed card's own phrases."""

import re
from collections.abc import Callable

from tilehouse.american.card.notes import (
    SUITS,
    AnyDragons,
    AnyWind,
    Choice,
    Reminder,
    Rule,
    Shift,
    SuitCount,
)
from tilehouse.american.card.patterns import NUMBERS
from tilehouse.american.card.typed import plain

_SPELLINGS = {
    typed: word
    for word, spellings in {
        "numbers": "number nos no no's num nums # #s #'s",
        "consecutive": "consec cons consecutives",
        "opposite": "opp opps",
        "with": "w/",
        "and": "&",
        "suits": "suit",
        "dragons": "dragon",
        "winds": "wind",
        "run": "runs",
        "bams": "bam bamboo bamboos",
        "craks": "crak crack cracks character characters",
        "dots": "dot circle circles",
        "-": "to through thru",
        ";": "( )",
    }.items()
    for typed in spellings.split()
}
_SPELLINGS |= dict(
    zip("one two three four five six seven eight nine".split(), NUMBERS, strict=True)  # noqa: SIM905
)
_TOKEN = re.compile(r"(?<![/=])w/|(?:no|#)['’]?s\b|[a-z]+|[0-9]+|[^ .]", re.IGNORECASE)

# The patterns below read the respelled words, each followed by one space.
_COUNT = r"(?:[1-9] (?:(?:or|-) [1-9] )?)?"
_JOINT = r"(?:(?:,|or|and|/) )*"
_NOUNS = "kongs?|pairs?|pungs?|quints?|sextets?|singles?"
# A count or a "w" after a list of values belongs to the next note: "P = 2 4, 2 suits".
_VALUE = (
    r"(?:[1-9] - [1-9] |(?![1-9] (?:or [1-9] )?"
    rf"(?:suits|consecutive|matching|opposite|{_NOUNS}) )[1-9]+ "
    r"|(?!w matching|w opposite)(?:[news]{1,4}|north|east|west|south) )"
)
_SUIT = f"(?:{'|'.join(SUITS)}) "
_SEPARATOR = re.compile(r"(?:(?:;|,|with|w|and|in|-|/) )+")
# People drop the comma between two whole phrases, but "Pairs Any Like Nos." is not two notes.
_UNMARKED_BREAK = re.compile(r"(?<!pair )(?<!pairs )(?<!ng )(?<!ngs )(?=any |these |matching |opp)")
# Unlike "Any Like Odd Nos.", this is said of one group, while the others stay as printed.
_ONE_NUMBER = re.compile(r"any (?:odd|even) (?:no|number)\b(?!['’]s)", re.IGNORECASE)


def _symbol_choice(found: re.Match[str]) -> Rule:
    values: list[str] = []
    for value in re.findall(r"[1-9] - [1-9]|\w+", found[2]):
        if "-" in value:
            low, high = sorted((int(value[0]), int(value[-1])))
            values += NUMBERS[low - 1 : high]
        elif value not in ("or", "and"):
            values += (
                value[0].upper() if value in ("north", "east", "west", "south") else value.upper()
            )
    return Choice(tuple(re.findall("[PQTU]", found[1].upper())), tuple(dict.fromkeys(values)))


def _suit_choice(found: re.Match[str]) -> Rule:
    letters = re.findall("[abcxyz]", found[1].replace("and", ""))
    return Choice(tuple(letters), tuple(suit for suit in SUITS if suit in found[2]))


def _suit_count(found: re.Match[str]) -> Rule:
    counts = sorted({int(digit) for digit in re.findall("[0-9]", found[1])})
    if "-" in found[1]:
        counts = list(range(counts[0], counts[-1] + 1))
    return SuitCount(tuple(counts))


def _reminder(found: re.Match[str]) -> Rule:
    return Reminder(found[1].strip())


_READERS: dict[str, Callable[[re.Match[str]], Rule]] = {
    rf"((?:[pqtu]{{1,4}} {_JOINT})+)= ({_VALUE}(?:{_JOINT}{_VALUE})*)": _symbol_choice,
    rf"((?:[abcxyz]{{1,3}} {_JOINT})+)= ({_SUIT}(?:{_JOINT}{_SUIT})*)": _suit_choice,
    rf"(?:any {_COUNT}(?:like|consecutive) |any |like )(odd|even) (?:like )?(?:numbers )?": (
        lambda found: Shift(found[1])
    ),
    rf"(?:any )?{_COUNT}consecutive (?:numbers |run )?|any {_COUNT}run (?:of [1-9] )?": (
        lambda _: Shift("run")
    ),
    rf"any {_COUNT}like (?:numbers )?|like numbers ": lambda _: Shift("like"),
    rf"any {_COUNT}winds ": lambda _: AnyWind(),
    r"any (?:([1-3]) )?dragons ": lambda found: AnyDragons(int(found[1] or 1)),
    r"(?:any |all )?(?:in )?([0-9] (?:(?:suits )?(?:, or|,|or|-|/) (?:any )?[0-9] )*)"
    r"(?:different )?suits (?:only )?": _suit_count,
    r"(?:all )?(?:the )?same suits ": lambda _: SuitCount((1,)),
    r"(?:any|all) suits ": lambda _: Reminder("any suit"),
    rf"these {_COUNT}numbers (?:only )?": lambda _: Reminder("these numbers only"),
    rf"{_COUNT}((?:even|odd) numbers )(?:only )?": _reminder,
    rf"(?:any )?{_COUNT}((?:matching|opposite) dragons )": _reminder,
    r"((?:north and south|east and west) only )": _reminder,
    # "2 or 8 Kongs" gives a choice and no count. "Pair in Any Odd No." moves the pair alone.
    rf"(?:[1-9] )?((?:{_NOUNS}) )(?!(?:in|-) (?!any [0-9 or]*suits|opposite|matching))": _reminder,
}
_PHRASES = [(re.compile(phrase), reader) for phrase, reader in _READERS.items()]


def read_notes(text: str) -> tuple[list[Rule], list[str]]:
    """The notes that are understood, and the text of each that is not."""
    text = plain(text)
    spelled = ""
    origin = {}  # where each word of `spelled` began in the text
    for token in _TOKEN.finditer(text):
        origin[len(spelled)] = token.start()
        word = token[0].lower().replace("’", "'")
        spelled += _SPELLINGS.get(word, word) + " "
    origin[len(spelled)] = len(text)

    rules, unknown = [], []
    at = 0
    while at < len(spelled):
        if gap := _SEPARATOR.match(spelled, at):
            at = gap.end()
        elif not _ONE_NUMBER.match(text, origin[at]) and (known := _read_one(spelled, at)):
            rules.append(known[0])
            at = known[1]
        else:
            # Commas within a list ("2, 4 or 6") do not end the note.
            stop = re.compile(r"(?<= )(?:; |with |, (?![0-9]|or ))|$").search(spelled, at + 1)
            end = stop.start() if stop else len(spelled)
            unknown.append(text[origin[at] : origin[end]].strip())
            at = end
    return list(dict.fromkeys(rules)), unknown


def _read_one(spelled: str, at: int) -> tuple[Rule, int] | None:
    for phrase, reader in _PHRASES:
        if found := phrase.match(spelled, at):
            end = found.end()
            if (
                end == len(spelled)
                or _SEPARATOR.match(spelled, end)
                or _UNMARKED_BREAK.match(spelled, end)
            ):
                return reader(found), end
    return None
