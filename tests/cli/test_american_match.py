import json

import pytest
from typer.testing import CliRunner

from tilehouse.cli.app import commands
from tilehouse.errors import InvalidInputError


@pytest.fixture
def card(tmp_path):
    path = tmp_path / "mine.card"
    path.write_text("[Runs]\nFF 1111 2222 3333 X 25\n11 22 33 44 55 66 77 C 50")
    return path


def run(card, *arguments):
    command = ["american", "match", "--card", str(card), *arguments]
    return CliRunner().invoke(commands(), command, catch_exceptions=False)


def answers(card, batch):
    result = run(card, "--batch", str(batch), "--json")
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.outside
def test_every_sample_case_is_answered_as_expected(outside_data):
    cases = outside_data / "american" / "sample-cases.jsonl"
    found = answers(cases.with_name("sample.card"), cases)
    for answer in found:
        answer["away"] = [line["away"] for line in answer.pop("closest")[:3]]
    assert len(found) == 500
    assert found == [json.loads(line)["expected"] for line in cases.read_text().splitlines()]


def test_a_batch_goes_on_past_bad_lines(card, tmp_path):
    bad = [
        "nonsense",
        "[]",
        "{}",
        '{"rack": 5}',
        '{"rack": "11111m 123456789p"}',
        '{"rack": "123456789p 11m", "exposures": "222s"}',
        '{"rack": "123456789p 11m", "exposures": [3]}',
        '{"rack": "123456789p 11m", "exposures": ["222s"], "self_picked": "no"}',
    ]
    good = '{"rack": "FF 1111s 3333s", "exposures": ["222sJ"], "self_picked": false}'
    (batch := tmp_path / "racks").write_text("\n".join([*bad, good]))
    *errors, last = answers(card, batch)
    assert ["error" in answer for answer in errors] == [True] * len(bad)
    assert last == {
        "mahjong": True,
        "value": 25,
        "payments": [50, 25, 25],
        "closest": [{"section": "Runs", "number": 1, "away": 0}],
    }


def test_a_win_is_explained_to_people(card):
    shown = run(card, "FF", "1111B", "3333B", "--exposure", "2222s", "--self-picked").stdout
    assert "FF 1111s [2222s] 3333s" in shown
    assert "All three pay 100 (doubled for self-picked and for no jokers)" in shown


def test_singles_and_pairs_are_doubled_only_by_the_option(card):
    assert "not doubled" in run(card, "11223344556677p").stdout
    assert "pays 200" in run(card, "11223344556677p", "--always-double-jokerless").stdout


def test_a_near_rack_is_shown_what_it_needs(card):
    nearest = run(card, "1122334455667p").stdout.splitlines()[1].split()
    assert (nearest[:3], nearest[-1]) == (["1", "Runs", "#2"], "7p")


@pytest.mark.parametrize("arguments", [[], ["123m"], ["123m", "--batch", "-"]])
def test_a_mistaken_command_is_refused(card, arguments):
    with pytest.raises(InvalidInputError):
        run(card, *arguments)
