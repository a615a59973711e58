import pytest
from playwright.sync_api import expect

from tests.browser.learn.pupil import Pupil
from tests.browser.pages import assert_accessible, assert_fits_across
from tilehouse.learn.catalogue import LESSONS, steps_of


def test_a_lesson_explains_a_mistake_and_carries_on_after_a_reload(new_page):
    page = new_page("phone")
    page.goto("/")
    page.get_by_role("link", name="Learn to play").tap()
    expect(page.get_by_role("link", name="The three suits Start")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="The three suits").tap()
    pupil = Pupil(page)
    pupil.press("Next")
    expect(pupil.question).to_have_attribute("data-key", "dots")
    pupil.answer("pick", [0, 1])
    expect(pupil.ruling).to_contain_text("Not quite. You chose the 3 bamboo.")
    assert_accessible(page)
    pupil.press("Show me")
    pupil.press("Check")
    pupil.expect_ruling("right")
    page.reload()
    pupil.finish("tiles", "suits", start=2)
    page.get_by_role("link", name="All lessons").last.tap()
    expect(page.get_by_role("link", name="The three suits done")).to_be_visible()


def test_a_losing_match_is_told_and_taken_back_by_keyboard(page):
    page.goto("/learn/solitaire/trap")
    pupil = Pupil(page, keyboard=True)
    losing = steps_of("solitaire", "trap")[0].solution
    pupil.answer("board", losing)
    pupil.expect_ruling("right")
    pupil.press("Next")
    expect(pupil.question).to_have_attribute("data-key", "win")
    pupil.answer("board", losing)
    expect(pupil.ruling).to_contain_text("No free pair is left.")
    assert_accessible(page)
    pupil.press("Take it back")
    pupil.finish("solitaire", "trap", start=1)
    expect(page.get_by_role("link", name="Next: Which pair to take")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize("course", LESSONS)
def test_every_lesson_can_be_finished_on_a_phone(new_page, course):
    page = new_page("phone")
    page.goto(f"/learn/{course}/{LESSONS[course][0]}")
    for lesson in LESSONS[course]:
        Pupil(page).finish(course, lesson, each=lambda _: assert_fits_across(page))
        if lesson != LESSONS[course][-1]:
            page.get_by_role("link", name="Next:").tap()
    page.goto("/learn")
    expect(page.get_by_role("link", name="done")).to_have_count(len(LESSONS[course]))


def test_the_glossary_is_searched_and_the_reference_follows_the_house_rules(new_page):
    page = new_page("phone")
    page.goto("/learn/glossary")
    page.get_by_role("searchbox").fill("soap")
    expect(page.get_by_role("term").first).to_contain_text("Soap")
    page.get_by_role("radio", name="Hong Kong").check()
    expect(page.get_by_text("No word here matches that.")).to_be_visible()

    page.goto("/learn/american/rules")
    expect(page.get_by_role("row", name="25 50 · 25 · 25 50 · 50 · 50 100 · 50")).to_be_visible()
    assert_fits_across(page)
    rules = {"name": "<b>Ours</b>", "scoring": {"minimum": 5}, "play": {"bonus_tiles": False}}
    saving = """rules => fetch("/api/v1/hongkong/rules/saved/ours", {method: "PUT",
        headers: {"Content-Type": "application/json"}, body: JSON.stringify({rules})
    }).then(answer => answer.status)"""
    assert page.evaluate(saving, rules) == 204
    page.goto("/learn/hongkong/rules")
    expect(page.get_by_text("A win needs 3 faan")).to_be_visible()
    page.get_by_role("radio", name="<b>Ours</b>").check()
    expect(page.get_by_text("A win needs 5 faan")).to_be_visible()
    expect(page.get_by_text("These rules use 136 tiles.")).to_be_visible()
    expect(page.get_by_role("row", name="5–6 4 · 4 · 2 8 · 4 · 4")).to_be_visible()
    assert_fits_across(page)
    assert_accessible(page)
