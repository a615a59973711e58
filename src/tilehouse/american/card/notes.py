"""What each note means, and how it is written in clean form and as a printed phrase."""

from dataclasses import dataclass

from tilehouse.american.card.model import Note
from tilehouse.american.card.patterns import CHOSEN, NUMBERS

SUITS = ("bams", "craks", "dots")

# A printed line shows colours, never letters.
_COLOURS = {
    "a": "Blue",
    "b": "Green",
    "c": "Red",
    "x": "Any Blue",
    "y": "Any Green",
    "z": "Any Red",
}


@dataclass(frozen=True, slots=True)
class Shift:
    """The numbers move up or down together."""

    kind: str  # run, like, odd or even

    @property
    def step(self) -> int:
        return 2 if self.kind in ("odd", "even") else 1

    @property
    def note(self) -> Note:
        middle = {"run": "Consec.", "like": "Like"}.get(self.kind, f"Like {self.kind.title()}")
        return Note(f"any {self.kind}", f"Any {middle} Nos.")


@dataclass(frozen=True, slots=True)
class AnyWind:
    @property
    def note(self) -> Note:
        return Note("any wind", "Any Wind")


@dataclass(frozen=True, slots=True)
class Choice:
    """Each name, a symbol such as P or else a suit letter, takes a different one of the values."""

    names: tuple[str, ...]
    values: tuple[str, ...]

    @property
    def of_suits(self) -> bool:
        return self.names[0] not in CHOSEN

    @property
    def note(self) -> Note:
        shown = [value.title() for value in self.values]
        if len(shown) > 3 and "".join(shown) in NUMBERS:
            clean = printed = f"{shown[0]}-{shown[-1]}"
        else:
            clean = " ".join(self.values)
            printed = _listed(shown, "and" if len(shown) == len(self.names) else "or")
        verb = "Is" if len(self.names) == 1 else "Are"
        differ = ", All Different" if 1 < len(self.names) < len(shown) else ""
        names = [_COLOURS.get(name, name) for name in self.names]
        return Note(
            f"{' '.join(self.names)} = {clean}",
            f"{_listed(names, 'and')} {verb} {printed}{differ}",
        )


@dataclass(frozen=True, slots=True)
class SuitCount:
    """Changes nothing, but the hand's letters must bear it out."""

    counts: tuple[int, ...]

    @property
    def note(self) -> Note:
        counts = " or ".join(map(str, self.counts))
        plural = "s" * (self.counts != (1,))
        return Note(f"any {counts} suit{plural}", f"Any {counts} Suit{plural}")


@dataclass(frozen=True, slots=True)
class AnyDragons:
    """Changes nothing, but the hand's letters must leave its dragons free."""

    count: int

    @property
    def note(self) -> Note:
        text = f"any {self.count} dragons" if self.count > 1 else "any dragon"
        return Note(text, text.title())


@dataclass(frozen=True, slots=True)
class Reminder:
    """Says again what the hand itself shows."""

    text: str

    @property
    def note(self) -> Note:
        phrase = self.text.title().replace("Numbers", "Nos.").replace("Opposite", "Opp.")
        return Note(self.text, phrase.replace(" And ", " and "))


Rule = Shift | AnyWind | Choice | SuitCount | AnyDragons | Reminder

# For an editor's list. Choices are built from the hand, so they are not here.
COMMON_NOTES = (
    *(Shift(kind).note for kind in ("run", "like", "odd", "even")),
    AnyWind().note,
    *(SuitCount(counts).note for counts in ((1,), (2,), (3,), (1, 2), (1, 3))),
    *(AnyDragons(count).note for count in (1, 2, 3)),
    *(Reminder(it).note for it in ("these numbers only", "matching dragons", "opposite dragons")),
)


def _listed(items: list[str], joint: str) -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else items[0]
