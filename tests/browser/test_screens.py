from playwright.sync_api import expect


def test_a_screen_is_fetched_when_opened_and_waits_for_a_lost_server(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto("/")
    stats = page.locator('a[href="/stats"]').first
    expect(stats).to_be_visible()
    assert [name for name in fetched if name.endswith(".js")] == ["app.js"]
    page.wait_for_load_state("networkidle")

    page.context.set_offline(True)
    stats.click()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_role("heading", level=1)).to_have_text("Statistics")
