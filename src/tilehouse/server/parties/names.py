"""What guests call themselves."""

import unicodedata

from tilehouse.errors import InvalidInputError

# The page's own words for whoever is reading it.
_READER = {"you", "你", "妳", "您"}
_ACCENTS = {*map(chr, range(0x300, 0x370))}  # other scripts' marks are vowels


def folded(name: str) -> str:
    """Without what people type differently from one day to the next."""
    parts = unicodedata.normalize("NFKD", name.casefold())
    kept = (it for it in parts if unicodedata.category(it)[0] not in "PZ" and it not in _ACCENTS)
    return "".join(kept) or name


def allowed(name: str) -> str:
    if folded(name) in _READER:
        message = f"Everyone would take “{name}” for themselves. Choose another name."
        raise InvalidInputError("name_misleads", message, name=name)
    return name
