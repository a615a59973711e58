"""Made-up cards in a printed card's wording, with the right reading of each line."""

from random import Random

from tilehouse.american.card import CardError, Draft, DraftLine, DraftSection, build_line

_LINES = (5, 8, 3, 3, 4, 8, 8, 7, 6, 6)


def invented_card(chance: Random) -> Draft:
    year = str(chance.choice((1920, 1937, 1984, 2031, 2047, 2058)))
    numbers = {
        year: year,
        "2468": "2468",
        "ANY LIKE NUMBERS": "111",
        "ADDITION HANDS": "",
        "QUINTS": "123",
        "CONSECUTIVE RUN": "12345",
        "13579": "13579",
        "WINDS - DRAGONS": "NEWS",
        "369": "369",
        "SINGLES AND PAIRS": "1234567",
    }
    sections = []
    for (name, symbols), count in zip(numbers.items(), _LINES, strict=True):
        lines: dict[str, DraftLine] = {}
        while len(lines) < count:
            if line := _line(chance, name, symbols):
                lines.setdefault(line.hand, line)
        sections.append(DraftSection(name, tuple(lines.values())))
    return Draft("", tuple(sections))


def _line(chance: Random, section: str, symbols: str) -> DraftLine | None:
    words = _words(chance, section, symbols)
    if sum(len(word) for word in words if word not in "+=") != 14:
        return None
    suited = [at for at, word in enumerate(words) if {*word} & {*"123456789D"}]
    like = "LIKE" in section
    letters = chance.sample("abc", 3 if like else chance.choice((1, 2, 2, 3, 3)))
    suits = {at: chance.choice(letters) for at in suited}
    if len({(words[at][0], suit) for at, suit in suits.items()}) < len(suits):
        return None
    count = len({*suits.values()})
    hand = " ".join(word + suits.get(at, "") * (count > 1) for at, word in enumerate(words))
    notes = [f"Any {count} Suit{'s' * (count > 1)}"] if count else []
    if count > 1 and chance.random() < 0.25:
        hand, notes = f"{' '.join(words)} or {hand}", [f"Any 1 or {count} Suits"]
    elif count == 1 and chance.random() < 0.3:
        notes = []
    kinds = len({*"".join(words)} & {*"123456789"})
    if section in ("QUINTS", "CONSECUTIVE RUN", "SINGLES AND PAIRS"):
        notes.append(chance.choice((*[f"Any {kinds} Consec. Nos."] * 4, "These Nos. Only")))
    extra = ("Matching Dragons", "Opp. Dragon", "Any Wind", "Kong 2, 4, 6 or 8", "Pung 3, 6 or 9")
    notes += chance.sample(extra, 1) * (chance.random() < 0.6)
    mark = "C" if "PAIRS" in section or chance.random() < 0.15 else "X"
    value = chance.choice((50, 50, 60, 75, 85) if "PAIRS" in section else (25, 25, 30, 35, 40, 45))
    line = DraftLine(hand, ", ".join(notes), mark, str(value))
    try:
        build_line(line, section)
    except CardError:
        return None
    return line


def _words(chance: Random, section: str, symbols: str) -> list[str]:
    sizes = {"QUINTS": (2, 4, 5, 5), "SINGLES AND PAIRS": (1, 2, 2)}.get(
        section, (1, 2, 3, 3, 4, 4)
    )
    flowers = ["F" * chance.choice(sizes)] * (chance.random() < 0.5)
    if not symbols:
        first, second = chance.randint(1, 4), chance.randint(1, 5)
        a, b, c = (str(at) * chance.choice((3, 4)) for at in (first, second, first + second))
        return [*flowers, a, "+", b, "=", c]
    if symbols == section and len(symbols) == 4 and chance.random() < 0.4:
        words = [symbols, *(at * chance.choice((3, 4)) for at in chance.sample(symbols, 2))]
    else:
        start = 0 if "1" in symbols[:1] else chance.randint(0, 1)
        words = [at * chance.choice(sizes) for at in symbols[start:][: chance.randint(3, 7)]]
    if chance.random() < 0.45:
        words.insert(chance.randint(0, len(words)), chance.choice("DDDN") * chance.choice(sizes))
    return flowers + words
