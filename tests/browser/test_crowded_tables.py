"""At its fullest, with a prompt open, a table keeps its tiles large and nothing covers them."""

import pytest
from playwright.sync_api import expect

from tests.american.positions import in_play
from tests.browser import crowded
from tests.browser.american.sitter import Sitter as AmericanSitter
from tests.browser.hongkong.sitter import Sitter as HongKongSitter
from tests.browser.pages import assert_accessible, assert_no_scroll
from tests.browser.parties.gathering import KEEN, Gathering
from tests.browser.stored import database_of

SITTERS = {"hongkong": HongKongSitter, "american": AmericanSitter}

# The least widths of a tile on the rack, in an exposure, and among the discards.
LEAST = {
    (360, 640): (36, 22, 20),
    (390, 844): (40, 24, 22),
    (844, 390): (40, 24, 22),
    (1024, 768): (56, 36, 32),
    (1440, 900): (56, 36, 32),
}
TILES = ("[data-key] [data-code]", ".shown [data-code]", ".pool [data-code]")

_WIDTHS = "all => all.map((it) => Math.min(it.offsetWidth, it.offsetHeight))"

# A row of discards may overlap its own tiles. The card scrolls, so its lines may be out of sight.
_HIDDEN = """() => {
  const parts = "main :is([data-code], button, a, .hub):not(.panel *, [data-chat] fieldset *)";
  const all = document.querySelectorAll(parts);
  return [...all].filter((it) => it.checkVisibility()).flatMap((it) => {
    const { left, top, right, bottom, width, height } = it.getBoundingClientRect();
    const name = it.dataset.code ?? it.ariaLabel ?? it.textContent;
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0)
      return [`${name} is off`];
    const river = it.closest(".pool:has(~ .pool), .pool + .pool");
    const points = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];
    const at = ([x, y]) => document.elementFromPoint(left + x * width, top + y * height);
    const cover = points.map(at).find((other) => !(river ?? it).contains(other));
    return cover ? [`${name} is under ${cover.outerHTML.slice(0, 80)}`] : [];
  });
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")


@pytest.mark.parametrize("kind", SITTERS)
@pytest.mark.parametrize("callers", [(0, 1, 2, 3), (1, 2, 3)], ids=["all", "others"])
def test_the_fullest_table_fits_every_screen(new_page, server, kind, callers):
    with database_of(server) as engine:
        me = SITTERS[kind](new_page(), engine).sit(getattr(crowded, kind)(callers))
        view = me.wait_to_be_asked()
    assert view.wall.left <= 4
    for seat in callers:
        player = view.players[seat]
        assert len(player.melds if kind == "hongkong" else player.exposures) == 4
    expect(me.prompt.get_by_role("button").last).to_be_visible()
    for (width, height), least in LEAST.items():
        resize(me.page, width, height)
        for tiles, wanted in zip(TILES, least, strict=True):
            assert min(me.page.locator(tiles).evaluate_all(_WIDTHS)) >= wanted, (width, tiles)
        assert me.page.evaluate(_HIDDEN) == [], width
        assert_no_scroll(me.page)


@pytest.mark.slow
def test_chat_covers_nothing_and_keeps_what_is_typed_from_the_table(new_page, server):
    position = in_play(KEEN, "1m", east=1)
    position.throw("1m")
    with database_of(server) as engine:
        gathering = Gathering(new_page, engine)
        ann = gathering.host()
        gathering.guest("Bo")
        gathering.begin_at(position, ann)
    expect(ann.choices).to_be_visible()
    ann.press("Chat", ann.page)
    ann.page.wait_for_timeout(500)  # until that spot is no longer shielded from a second tap
    for size in LEAST:
        resize(ann.page, *size)
        expect(ann.chat.get_by_text("Good luck", exact=True)).to_be_in_viewport()
        assert ann.page.evaluate(_HIDDEN) == [], size
    assert_accessible(ann.page)
    ann.use(ann.tile("1z"))
    ann.chat.get_by_label("Message").press("Escape")
    expect(ann.chat).to_be_hidden()
    expect(ann.tile("1z", pressed=True)).to_be_visible()
