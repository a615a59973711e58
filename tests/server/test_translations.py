"""Whatever the server says in English has its Chinese in the page's catalogue."""

import ast
import re
from typing import get_args

from scripts.tools import ROOT
from tilehouse.american.card import COMMON_NOTES
from tilehouse.american.card.mistakes import Code as CardCode
from tilehouse.american.engine.refusals import Code as AmericanCode
from tilehouse.american.practice import practice_card, practice_text
from tilehouse.hongkong.engine.refusals import Code as HongKongCode
from tilehouse.hongkong.rules.presets import PRESETS

SOURCE = ROOT / "src" / "tilehouse"
MESSAGES = ROOT / "web" / "src" / "messages"

# Each of these takes a refusal's code as its first text.
RAISERS = {"TilehouseError", "InvalidInputError", "IllegalActionError", "TooMuchError"}
RAISERS |= {"problem", "fault", "Rate"}
# Said in a terminal, or to a page that only waits and tries again.
NEVER_SHOWN = {"bad_address", "bad_backup", "bad_data_dir", "bad_database", "in_use"}
NEVER_SHOWN |= {"not_shared", "port_taken", "too_fast"}
# Met only by a program that uses the library.
NEVER_SHOWN |= {"bad_counts", "bad_options", "masked_action", "not_an_action", "unknown_bot"}


def keys_in(pattern):
    text = "".join(path.read_text(encoding="utf-8") for path in MESSAGES.glob(pattern))
    return set(re.findall(r'^  "?([^":\n]+)"?:', text, re.MULTILINE))


def raised_codes():
    for path in SOURCE.rglob("*.py"):
        if path.is_relative_to(SOURCE / "cli"):
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in RAISERS:
                texts = (getattr(each, "value", None) for each in node.args[:2])
                code = next((text for text in texts if isinstance(text, str)), "")
                if re.fullmatch("[a-z_]+", code):
                    yield code


def test_every_refusal_that_a_page_can_meet_has_its_chinese():
    codes = {*raised_codes(), *get_args(AmericanCode), *get_args(HongKongCode)}
    assert {"bad_toml", "meld_size", "foreign_host", "too_chatty"} <= codes
    worded = {key.removeprefix("refusal.") for key in keys_in("zh/*.ts")}
    worded |= {key.removeprefix("evening.refusal.") for key in keys_in("zh/evenings.ts")}
    assert codes - NEVER_SHOWN - worded - keys_in("zh/server/refusals.ts") == set()


def test_every_mistake_in_a_card_has_its_chinese():
    in_editor = {key.split(".")[1] for key in keys_in("zh/cards.ts") if key.startswith("mistake.")}
    in_files = {key.removeprefix("card_") for key in keys_in("zh/server/refusals.ts")}
    assert {*CardCode} - in_editor - in_files == set()


def test_every_name_that_the_server_gives_has_its_chinese():
    names = {rules.name for rules in PRESETS.values()} | {note.phrase for note in COMMON_NOTES}
    names |= {*re.findall(r"^(?:title: |\[)([A-Z][^\]\n]+)", practice_text(), re.MULTILINE)}
    names |= {note.phrase for line in practice_card().lines for note in line.notes}
    assert {"Tilehouse Practice Card", "Quints"} <= names
    assert names - keys_in("zh/server/names.ts") == set()


def test_every_built_in_layout_has_a_name_in_the_catalogue():
    layouts = {f"layout.{path.stem}" for path in (SOURCE / "solitaire/layouts").glob("*.tiles")}
    assert "layout.turtle" in layouts
    assert layouts - keys_in("zh/solitaire.ts") == set()
