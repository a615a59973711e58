import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
MANUAL = ROOT / "docs"


def test_the_librarys_examples_run():
    page = (MANUAL / "developers" / "library.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(page, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 10) == (0, True)


def test_the_programs_that_play_run_and_are_short(capsys):
    page = (MANUAL / "developers" / "own-bot.md").read_text(encoding="utf-8")
    programs = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for program in programs:
        assert len(program.splitlines()) < 30
        exec(program, names := {})
    assert names["env"].table.outcome
    arena, table = capsys.readouterr().out.splitlines()
    assert "points a hand" in arena
    assert re.fullmatch(r"\w+ \((-?\d+,? ?){4}\)", table)


@pytest.mark.parametrize("name", ["README.md", "CHANGELOG.md"])
def test_links_from_outside_the_manual_lead_somewhere(name):
    page = ROOT / name
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_site_lists_every_page_of_the_manual():
    listed = re.findall(r'"([\w/-]+\.md)"', (ROOT / "zensical.toml").read_text(encoding="utf-8"))
    assert sorted(listed) == sorted(
        it.relative_to(MANUAL).as_posix() for it in MANUAL.rglob("*.md")
    )
