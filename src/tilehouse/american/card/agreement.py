"""Whether a line's notes agree with its hands and with one another."""

from collections.abc import Iterator, Sequence

from tilehouse.american.card.mistakes import Code, Mistake, mistake
from tilehouse.american.card.model import Pattern
from tilehouse.american.card.notes import AnyDragons, Choice, Rule, Shift, SuitCount
from tilehouse.american.card.patterns import CHOSEN, NUMBERS


def numbered_symbols(rules: Sequence[Rule]) -> set[str]:
    """The symbols that can stand for a number under these notes."""
    choices = [rule for rule in rules if isinstance(rule, Choice)]
    return set(NUMBERS).union(*(at.names for at in choices if set(at.values) & set(NUMBERS)))


def check_notes(at: int, patterns: Sequence[Pattern], rules: Sequence[Rule]) -> Iterator[Mistake]:
    words = [word for pattern in patterns for word in pattern.words if not word.is_decoration]
    used = {symbol for word in words for symbol in word.symbols} | {w.suit or "a" for w in words}
    named: list[str] = []
    for rule in rules:
        if isinstance(rule, Choice):
            named += rule.names
            if twice := [name for name in rule.names if named.count(name) > 1]:
                yield misfit(
                    at, rule, "twice", f"chooses {twice[0]} a second time. Keep one choice"
                )
            elif len(rule.names) > len(rule.values):
                yield misfit(at, rule, "few", "has more letters than values. List a value for each")
            elif used.isdisjoint(rule.names):
                problem = f"is about {rule.names[0]}, which no hand here has. Use it"
                yield misfit(at, rule, "unused", problem)
        elif isinstance(rule, Shift) and rule.step == 2:
            written = used.union(*(each.values for each in rules if isinstance(each, Choice)))
            if {int(symbol) % 2 for symbol in written & set(NUMBERS)} == {rule.kind == "even"}:
                problem = f"is on a hand with no {rule.kind} number. Write it with {rule.kind} ones"
                yield misfit(at, rule, rule.kind, problem)
    for symbol in CHOSEN:
        if symbol in used and symbol not in named:
            message = f"no note says what {symbol} is. Add one, such as ({symbol} = 2 4 6 8)."
            yield mistake(at, Code.MISSING_CHOICE, message, symbol=symbol)


def check_claims(
    at: int, hand: int, name: str, pattern: Pattern, rules: Sequence[Rule]
) -> Iterator[Mistake]:
    """Notes that only describe a hand are a check on its letters."""
    numbered = numbered_symbols(rules)
    numbers = {word.suit or "a" for word in pattern.words if numbered & set(word.symbols)}
    dragons = {word.suit or "a" for word in pattern.words if "D" in word.symbols}
    counts = [len(letters & set("abc")) for letters in (numbers | dragons, numbers)]
    if not any(word.suit for word in pattern.words):
        counts = [1]
    for rule in rules:
        if isinstance(rule, SuitCount) and set(rule.counts).isdisjoint(counts):
            message = (
                f"the note says '{rule.note.phrase}', but {name} has {counts[0]}. "
                "Give each colour its own letter (a, b or c), or correct the note."
            )
            yield mistake(
                at, Code.SUIT_COUNT, message, note=rule.note.text, hand=hand, count=counts[0]
            )
        elif isinstance(rule, AnyDragons) and not _are_free(dragons, numbers, rule.count):
            problem = f"does not fit {name}. Write any dragon as DDDx, and any two as DDDx DDDy"
            yield misfit(at, rule, "dragons", problem)


def misfit(at: int, rule: Rule, reason: str, problem: str) -> Mistake:
    text = rule.note.text
    return mistake(at, Code.MISFIT_NOTE, f"the note '{text}' {problem}.", note=text, reason=reason)


def _are_free(dragons: set[str], numbers: set[str], count: int) -> bool:
    """Whether that many dragons can be chosen without regard to the numbers' suits."""
    return any(
        len(dragons & family) == 3 or (len(dragons & family) >= count and not numbers & family)
        for family in (set("abc"), set("xyz"))
    )
