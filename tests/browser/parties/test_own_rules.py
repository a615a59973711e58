"""Friends who play American their own way."""

import pytest
from playwright.sync_api import expect

from tests.american.positions import dealt, in_play, tiles
from tests.browser.evenings.scorer import choose
from tests.browser.pages import assert_accessible, assert_fits_across, assert_no_scroll
from tests.browser.parties.gathering import NAMES
from tests.running import wait_until
from tilehouse.american.engine.actions import (
    DeclareMahjong,
    Discard,
    OfferCourtesy,
    PassTiles,
    SwapBlank,
    Vote,
)
from tilehouse.tiles import Tile

WAITING = "FF 1111s 2222s 33s X"


def three_with_blanks(page):
    choose(page, "How many play?", "3")
    page.get_by_role("switch", name="Ghost Charleston").check()
    choose(page, "Blanks", "6 blanks")
    page.get_by_text("More", exact=True).tap()
    page.get_by_label("Save these rules as").fill("Tuesdays <b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Tuesdays <b>")).to_be_checked()
    assert_accessible(page)
    assert_fits_across(page)


@pytest.mark.slow
def test_three_people_finish_a_game_with_blanks_and_a_ghost_charleston(gathering):
    ann = gathering.host(rules=three_with_blanks)
    friends = [ann, *map(gathering.guest, NAMES[1:3])]
    for told in ("Tuesdays <b>", "3 players", "Ghost Charleston", "6 blanks"):
        expect(friends[2].page.get_by_role("main")).to_contain_text(told)
    _, bo, cy = friends
    gathering.begin_at(dealt("3s", WAITING, players=3, ghost=True, blanks=6, draws="J"), ann)
    expect(cy.page.get_by_text("to the right, to the ghost")).to_be_visible()

    def spare(friend):
        if friend is bo:
            return PassTiles(bo.view.received)
        return PassTiles(tuple(it for it in friend.view.rack if it not in tiles("123s FJX"))[:3])

    # Bo's three go right, and come back on the left pass.
    ones = PassTiles(tiles("111s"))
    for chosen in ({bo: ones}, {}, {cy: ones}):
        for friend in friends:
            friend.do(chosen.get(friend) or spare(friend))
    for action in (Vote(stop=True), OfferCourtesy(0)):
        for friend in friends:
            friend.do(action)
    ann.do(Discard(Tile("3s")))
    bo.do(SwapBlank(Tile("3s")))
    bo.do(DeclareMahjong())

    state = gathering.live.state
    assert (state.ending.source, state.payments) == ("blank", (-50, 100, -50))
    assert state.wall.tiles != state.opened.wall, "the ghost left its tiles on the wall"
    for friend in friends:
        expect(friend.dialog.get_by_role("table").last.locator("tbody tr")).to_have_count(3)
        assert_no_scroll(friend.page)

    ann.page.goto("/friends")
    ann.page.locator("summary").first.tap()
    choose(ann.page, "Your saved rules", "Tuesdays <b>")
    expect(ann.page.get_by_role("radio", name="6 blanks")).to_be_checked()


@pytest.mark.slow
def test_blanks_win_a_game_and_the_fifth_player_then_takes_easts_seat(gathering):
    ann = gathering.host(rules=lambda page: choose(page, "How many play?", "5"))
    bo, _, _ = map(gathering.guest, NAMES[1:])
    eve = gathering.guest("Eve", button="Wait for a turn")
    position = in_play("3s 9m", WAITING, draws="J", players=5, blanks=2, pie=30)
    position.discard("3s")
    gathering.begin_at(position, ann)
    expect(eve.prompt).to_contain_text("You sit this game out")
    bo.do(SwapBlank(Tile("3s")))
    assert bo.view.discards[0].tile is Tile.BLANK
    bo.do(DeclareMahjong())
    expect(bo.dialog).to_contain_text("Self-picked, by swapping a blank")
    expect(bo.dialog.get_by_role("row", name="Ann")).to_contain_text("20 let off")
    ann.press("Next", ann.dialog)
    ann.press("Deal now")
    expect(eve.rack.get_by_role("button")).to_have_count(13)
    expect(ann.rack).to_be_hidden()
    assert gathering.live.state.scores == (0, 90, -30, -30)


def test_the_game_can_be_changed_before_the_players_cards_have_come(gathering):
    """A fault in the page fails any browser test."""
    page, cards, code = gathering.browser().at_home().page, [], []
    page.route("**/api/v1/american/cards", lambda route: cards.append(route))
    page.route("**/hongkong.js", lambda route: code.append(route))
    page.get_by_role("link", name="Make a table").tap()
    wait_until(lambda: page.title() and cards)
    page.get_by_role("radio", name="Hong Kong").check()
    wait_until(lambda: page.title() and code)
    with page.expect_event("requestfinished", lambda it: it.url.endswith("/cards")):
        cards[0].continue_()
    code[0].continue_()
    page.locator("summary").first.tap()
    expect(page.locator("details").first).to_contain_text("faan")
