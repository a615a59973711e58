"""GNOME Mahjongg's `.map` files."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from tilehouse.errors import InvalidInputError, quoted
from tilehouse.solitaire.formats.sketch import Place, Sketch, mistake, mistake_at

HEADER = re.compile("<")

# Each shape's attributes for its left, right, top and bottom.
_SHAPES = {
    "tile": ("x", "x", "y", "y"),
    "row": ("left", "right", "y", "y"),
    "column": ("x", "x", "top", "bottom"),
    "block": ("left", "right", "top", "bottom"),
}
# GNOME's own parser is laxer than XML about comments, and about what may come first.
_ASIDES = re.compile(r"<!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z)|<!DOCTYPE[^<>\[]*>", re.DOTALL)
_NUMBER = re.compile(r"\s*[-+]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)\s*")

Attributes = dict[str, str]
Drawn = tuple[int, str, Attributes]  # a line, a shape, and its attributes with its level's


def read(text: str) -> Iterator[Sketch]:
    text = _ASIDES.sub(lambda found: "\n" * found[0].count("\n"), text)
    if re.search("<!(?:ENTITY|DOCTYPE)", text, re.IGNORECASE):
        raise InvalidInputError("xml_entities", "A map may not declare XML entities or a DTD.")
    for attributes, shapes in _maps(text):
        name = attributes.get("name") or attributes.get("_name", "")
        yield Sketch(name, "", (place for shape in shapes for place in _places(*shape)))


def _maps(text: str) -> list[tuple[Attributes, list[Drawn]]]:
    maps: list[tuple[Attributes, list[Drawn]]] = []
    levels: list[str | None] = [None]  # for each open element, its level, or None outside a map
    parser = expat.ParserCreate()

    def start(tag: str, attributes: Attributes) -> None:
        level, tag = levels[-1], tag.lower()
        if tag == "map":
            maps.append((attributes, []))
            level = "0"
        elif level is not None:
            level = attributes.get("z", level)
            if tag != "layer":
                maps[-1][1].append((parser.CurrentLineNumber, tag, attributes | {"z": level}))
        levels.append(level)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: levels.pop()
    try:
        # A file may hold several <mahjongg> elements, and XML allows one root.
        parser.Parse(f"<file>{text}</file>".encode(errors="replace"), True)
    except expat.ExpatError as error:
        problem = f"the XML is broken or cut short ({expat.ErrorString(error.code)})"
        raise mistake_at(error.lineno, problem) from None
    if not maps:
        raise mistake("This XML holds no <map>, so it is not a GNOME Mahjongg layout.")
    return maps


def _places(line: int, shape: str, attributes: Attributes) -> Iterator[Place]:
    if shape not in _SHAPES:
        raise mistake_at(line, f"{quoted(shape)} is not a tile, row, column or block")

    def steps(name: str, per_unit: int) -> int:
        value = attributes.get(name, "0")
        if not (_NUMBER.fullmatch(value) and (float(value) * per_unit).is_integer()):
            kind = "a whole number" if per_unit == 1 else "a whole or half number"
            raise mistake_at(line, f"{name} must be {kind}, not {quoted(value)}")
        return int(float(value) * per_unit)

    left, right, top, bottom = (steps(name, 2) for name in _SHAPES[shape])
    level = steps("z", 1)
    if right < left or bottom < top:
        raise mistake_at(line, f"this {shape} ends before it begins")
    return ((x, y, level) for x in range(left, right + 1, 2) for y in range(top, bottom + 1, 2))
