from playwright.sync_api import expect

from tests.american.positions import in_play
from tests.browser.cards.tapping import enter_line
from tilehouse.american.engine import actions


def test_a_line_entered_in_the_editor_wins_a_game(visitor):
    me = visitor("tablet")
    card = enter_line(me.page, "FFF 2222a 444b 8888c (any even) X 35")
    me.page.goto(f"/american?card={card}")
    me.press("Deal me in", me.dialog)
    # The table behind the dialog has the practice card, which also has lines worth 35.
    expect(me.dialog).to_have_count(0)
    me.until(lambda: "Practice Card" not in me.table.state.opened.card)
    expect(me.page.get_by_role("region", name="Nearest hand")).to_contain_text("X 35")

    # The card as that table holds it, with a wall that brings the last tile.
    game = in_play("FFF 2222p 44s J 888m", "8m", east=1, card=me.table.state.opened.card)
    game.throw("8m")
    me.sit(game).do(actions.DeclareMahjong())
    expect(me.dialog).to_contain_text("2468 #1")
    expect(me.dialog.get_by_role("row", name="You")).to_contain_text("+140")

    # The result leads to the review and the same wall, and the win is ticked off.
    expect(me.dialog.get_by_role("link", name="Review this game")).to_be_visible()
    won = me.table
    me.dialog.get_by_role("link", name="Play this wall again").click()
    me.press("Deal me in", me.page.get_by_role("dialog", name="Play this wall again"))
    me.until(lambda: me.table.id != won.id)
    assert me.table.state.opened.wall == won.state.opened.wall
    me.page.goto(f"/american/cards?checklist={card}")
    expect(me.page.get_by_role("listitem")).to_contain_text("Won once")
