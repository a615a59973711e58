from playwright.sync_api import expect

from tests.browser.pages import assert_accessible
from tests.hongkong.positions import house
from tilehouse.hongkong import read_rules
from tilehouse.hongkong.rules.options import OPTIONS

NAME = "<i>Gran’s</i> 規矩"


def rule(page, key):
    return page.locator(f'[data-rule="{key}"]')


def test_rules_are_changed_kept_saved_exported_and_played(visitor):
    me = visitor()
    page = me.page
    page.goto("/hongkong/rules")
    expect(rule(page, "limit")).to_be_visible()
    keys = "all => all.map(it => it.dataset.rule)"
    shown = set(page.locator("[data-rule]").evaluate_all(keys))
    page.get_by_role("radio", name="Modern").check()
    shown |= set(page.locator("[data-rule]").evaluate_all(keys))
    assert shown == {option.key for option in OPTIONS}

    rule(page, "minimum").get_by_role("textbox").fill("11")
    expect(rule(page, "minimum").get_by_role("alert")).to_contain_text("at most the cap, 10")
    rule(page, "minimum").get_by_role("textbox").fill("1")
    rule(page, "seven_pairs").get_by_role("combobox").select_option("Faan")
    rule(page, "liability").get_by_role("switch").uncheck()
    page.get_by_role("textbox", name="Name", exact=True).fill(NAME)
    page.reload()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("radio", name=NAME)).to_be_checked()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    ours = house("modern", {"seven_pairs": 4}, name=NAME, minimum=1, liability=False)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert read_rules(download.value.path().read_bytes()) == ours
    page.get_by_role("button", name="Play").click()
    me.press("Deal me in", me.dialog)
    me.until(lambda: me.table.state.rules == ours)


def test_a_bad_file_is_refused_by_its_key_and_a_good_one_beside_it_is_imported(page):
    files = {
        "bad.toml": "[scoring]\nminimun = 1",
        "good.toml": 'name = "Club"\n[scoring]\nminimum = 1',
    }
    page.goto("/hongkong/rules")
    page.locator("[type=file]").set_input_files(
        [
            {"name": name, "mimeType": "text/plain", "buffer": text.encode("utf-16")}
            for name, text in files.items()
        ]
    )
    expect(page.get_by_role("alert").filter(has_text="bad.toml")).to_contain_text(
        "Unknown key 'minimun'"
    )
    expect(rule(page, "minimum").get_by_role("textbox")).to_have_value("1")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("radio")).to_have_count(3)
