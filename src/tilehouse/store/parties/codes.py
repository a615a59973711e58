"""The short code of a table, made to be read aloud and typed."""

import re
import secrets

# No vowels, so that it spells nothing, and nothing that looks like another character.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
LENGTH = 7


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
