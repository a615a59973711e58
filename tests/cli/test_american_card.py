import json

import pytest
from typer.testing import CliRunner

from tilehouse.american.card import read_card
from tilehouse.american.practice import practice_card
from tilehouse.cli.app import commands

CARD = '["Runs [b]"]\nFF 1111 2222 3333 (any run) C 30'


def run(*arguments, input=None):
    return CliRunner().invoke(commands(), ["american", "card", *arguments], input=input)


def test_each_line_is_one_json_object(tmp_path):
    (path := tmp_path / "mine.card").write_text(CARD)
    line = {"section": "Runs [b]", "number": 1, "concealed": True, "value": 30, "hands": 21}
    assert json.loads(run(str(path), "--json").stdout) == line


def test_the_practice_card_is_the_default():
    assert len(run("--json").stdout.splitlines()) == len(practice_card().lines)


def test_people_see_the_card_as_printed():
    shown = run("-", input=CARD).stdout
    assert all(text in shown for text in ("Runs [b]", "(Any Consec. Nos.)", "C 30"))


def test_a_bad_card_prints_only_its_errors():
    result = run("-", "--json", input=f"{CARD}\nFF X 25\nFFF X 25")
    errors = [json.loads(line)["error"] for line in result.stdout.splitlines()]
    assert (result.exit_code, [error[:6] for error in errors]) == (1, ["line 3", "line 4"])


def test_a_missing_file_is_an_error_line(tmp_path):
    result = run(str(tmp_path / "absent"), "--json")
    assert result.exit_code == 1
    assert "Cannot read" in json.loads(result.stdout)["error"]


@pytest.mark.parametrize("form", ["text", "csv"])
def test_an_exported_card_reads_back(form):
    assert read_card(run("--export", form).stdout_bytes) == practice_card()
