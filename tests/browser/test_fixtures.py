import pytest

from tests.browser.pages import assert_accessible, assert_no_scroll, origin_of, watch
from tests.browser.stored import database_of, profile_of
from tests.running import wait_until


def test_each_new_page_is_a_new_visitor_over_plain_http(new_page, server):
    first, second = new_page(), new_page()
    with database_of(server) as engine:
        assert len({profile_of(first, engine), profile_of(second, engine), None}) == 3
    assert not first.evaluate("isSecureContext")


def test_the_page_checks_notice_what_they_look_for(browser, server):
    faults = []
    with browser.new_context() as context:
        watch(context, origin_of(server), faults)
        page = context.new_page()
        page.goto(origin_of(server))
        page.evaluate("document.body.append(document.createElement('button'))")
        with pytest.raises(AssertionError, match="button-name"):
            assert_accessible(page)
        page.evaluate("document.body.style.width = '5000px'")
        with pytest.raises(AssertionError, match="wide"):
            assert_no_scroll(page)
        page.evaluate("document.body.append(document.createElement('script')); 0")
        page.evaluate("document.body.lastChild.text = '1'")
        wait_until(lambda: page.title() and any("script-src" in fault for fault in faults))
        page.goto(server.url)
        assert f"a request to {server.url}/" in faults
