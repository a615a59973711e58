import pytest
from playwright.sync_api import expect

from tests.browser.hongkong.sitter import Sitter
from tests.browser.pages import assert_accessible, assert_no_scroll
from tests.browser.stored import database_of
from tests.hongkong.positions import PASS, PUNG, WIN, chow, discard, house, kong, stacked
from tests.running import Server
from tilehouse.hongkong import preset
from tilehouse.tiles import format_hand

FLUSH = "123m 46m 999m 333z 22z"  # waits on the 5 characters


def left_throws(tile, rack, **wall):
    """The player is South, and East, on their left, has just thrown the hand's second round."""
    return stacked({0: rack}, f"7z 7z 7z 7z {tile}", east=3, **wall).go_round(4).throw()


def melds(me):
    return [format_hand(meld.tiles) for meld in me.table.state.melds[0]]


@pytest.mark.parametrize(
    ("action", "meld"),
    [
        (chow("3m"), "345m"),
        (chow("4m"), "456m"),
        (chow("5m"), "567m"),
        (PUNG, "555m"),
        (kong("5m"), "5555m"),
    ],
)
def test_every_way_to_claim_a_discard_is_shown_as_tiles_and_can_be_taken(visitor, action, meld):
    me = visitor().sit(left_throws("5m", "3455567m"))
    expect(me.choices.get_by_role("button")).to_have_count(5)
    me.do(action)
    me.wait_to_be_asked()
    assert melds(me) == [meld]
    expect(me.seat("You").locator("[data-code]")).to_have_count(len(meld) - 1)
    assert_no_scroll(me.page)


def test_passing_a_claim_plays_on_and_the_table_is_accessible(visitor):
    me = visitor("laptop", keyboard=True).sit(left_throws("5m", "55m"))
    expect(me.choices).to_be_visible()
    assert_accessible(me.page)
    me.do(PASS)
    assert (me.wait_to_be_asked().turn, melds(me)) == (0, [])


def test_a_concealed_kong_lies_two_down_and_an_added_one_joins_its_pung(visitor):
    position = stacked({0: "555m 999p 1z"}, "5m 6z 6z 6z 9p", "7z 7z", east=3).throw()
    me = visitor().sit(position.answer({0: PUNG}).throw("1z").answer().go_round(3))
    me.do(kong("9p"))
    expect(
        me.seat("You").get_by_role("img", name="Concealed kong").locator("[data-code]")
    ).to_have_count(2)
    me.wait_to_be_asked()
    me.do(kong("5m"))
    me.wait_to_be_asked()
    assert melds(me) == ["5555m", "9999p"]


def test_robbing_a_kong(visitor):
    position = stacked({0: FLUSH, 1: "55m 5z"}, "7z 5m 6z 6z 6z 5m", east=1).go_round(1).throw()
    position.answer({1: PUNG}).throw("5z").answer().go_round(3).act(1, kong("5m"))
    me = visitor().sit(position)
    expect(me.prompt).to_contain_text("Rob it, for 5 faan?")
    me.do(WIN)
    expect(me.dialog).to_contain_text("Robbed from Mei")
    expect(me.dialog).to_contain_text("Robbing a kong 搶槓")


def test_a_win_on_a_discard_is_itemised_with_each_doubling_explained(visitor):
    me = visitor().sit(left_throws("5m", FLUSH))
    me.do(WIN)
    expect(me.dialog.get_by_role("row", name="Half flush 混一色 3")).to_be_visible()
    expect(me.dialog.get_by_role("row", name="Ollie")).to_contain_text(
        "base 2 × 2 as discarder × 2 as East−8"
    )
    me.press("Show all hands", me.dialog)
    expect(me.dialog.get_by_role("heading", level=3)).to_have_count(3)
    assert_accessible(me.page)


def test_a_self_drawn_win_and_the_next_hand(visitor):
    me = visitor("tablet").sit(
        stacked({0: FLUSH}, "7z 5m", east=3, rules=preset("modern")).go_round(1)
    )
    me.do(WIN)
    expect(me.dialog).to_contain_text("Self-drawn: 5 characters")
    expect(me.page.locator("[data-last-discard]")).to_have_text("5 characters self-drawn by you")
    expect(me.dialog).to_contain_text("The deal passes to you")
    me.press("Next hand", me.dialog)
    expect(me.page.get_by_text("Hand 2 · Modern")).to_be_visible()


def test_waits_show_their_faan_and_copies_and_a_short_hand_says_so(visitor):
    position = stacked({0: "123m 456p 123s 78s 99m"}, "1z 9s")
    me = visitor().sit(position)
    waits = me.page.get_by_role("region", name="Your waits")
    me.use(me.tile("1z"))
    expect(waits.get_by_role("listitem")).to_have_text(
        ["6 bamboo: 2 of 3 faan 4 left", "9 bamboo: 2 of 3 faan 4 left"]
    )
    other = visitor().sit(position.go_round(1).throw())
    expect(other.prompt).to_contain_text("Complete, but only 2 of 3 faan")
    expect(other.prompt.get_by_role("button")).to_have_text(["Pass"])


def test_like_a_real_table_shows_no_waits_and_no_faan(visitor):
    me = visitor(realTable=True).sit(left_throws("5m", FLUSH))
    expect(me.prompt).to_contain_text("You can win.")
    expect(me.page.get_by_role("region", name="Your waits")).to_have_count(0)


def test_discards_lie_before_their_thrower_whose_seat_shows_them_large(visitor):
    me = visitor().sit(stacked({}, "1p 2p 3p 4p 5p 6p 7p 8p").go_round(8))
    river = me.page.get_by_role("img", name="Discards from Mei")
    expect(river).to_have_accessible_name("Discards from Mei: 2 dots, 6 dots")
    assert river.locator("[data-code]").first.bounding_box()["x"] > 180
    me.press("Mei", me.seat("Right"))
    expect(me.dialog.get_by_role("img")).to_have_accessible_name("2 dots and 6 dots")
    assert me.dialog.locator("[data-code]").first.bounding_box()["width"] >= 36


def test_a_win_is_called_and_paid_on_the_table_before_the_result_opens(visitor):
    me = visitor("laptop").sit(left_throws("5m", FLUSH))
    me.page.emulate_media(reduced_motion="no-preference")
    me.page.evaluate("""() => new MutationObserver(() => {
      const calls = [...document.querySelectorAll(".plate em")].map((it) => it.textContent);
      const bare = !document.querySelector("dialog");
      if (document.querySelector(".coin")) window.seen ??= [calls, bare];
    }).observe(document.body, { subtree: true, childList: true })""")
    me.do(WIN)
    expect(me.dialog).to_be_visible()
    assert me.page.evaluate("seen") == [["−8", "−2", "−2", "Win!"], True]
    expect(me.seat("Left").locator("[data-code]")).to_have_count(13)


def test_a_discard_is_suggested_only_if_its_wait_reaches_the_minimum(visitor):
    def waits(rack, drawn):
        me = visitor().sit(stacked({0: rack}, drawn))
        return me.page.get_by_role("region", name="Your waits")

    # Either lone tile leaves a wait, but only the East wind's is a half flush.
    suggested = waits("123456789m 234m 1z", "5p")
    expect(suggested).to_contain_text("Discard to wait")
    expect(suggested.get_by_role("img")).to_have_accessible_name("5 dots")
    expect(waits("123m 456p 123s 78s 99m", "1z")).to_have_text(
        "No discard leaves a wait that reaches 3 faan."
    )


def test_a_false_mahjong_at_a_strict_table_is_confirmed_and_paid_for(visitor):
    me = visitor().sit(stacked({}, rules=house(strict=True)))
    me.do(WIN)
    expect(me.dialog).to_contain_text("You pay 16 to each")


def test_by_option_a_false_mahjong_plays_on_face_up_and_cannot_be_repeated(visitor):
    me = visitor().sit(stacked({}, rules=house(strict=True, false_mahjong="face_up")))
    me.do(WIN)
    expect(me.seat("You")).to_contain_text("Face up")
    expect(me.prompt.get_by_role("button")).to_have_text(["Discard"])


def test_a_winning_tile_that_was_passed_up_is_said_to_be_barred(visitor):
    position = stacked({0: FLUSH}, "5m 5m", east=1, rules=preset("modern"))
    me = visitor().sit(position.go_round(1).throw())
    expect(me.prompt).to_contain_text("You passed it up")
    expect(me.prompt.get_by_role("button")).to_have_text(["Pass"])


def test_eight_bonus_tiles_are_shown_as_a_win_at_the_limit(visitor):
    me = visitor().sit(stacked({0: "1234567f"}, "8f"))
    expect(me.dialog).to_contain_text("All eight bonus tiles win at once.")
    expect(me.dialog.get_by_role("row", name="Ollie")).to_contain_text("never doubled−64")


def test_a_draw_pays_nothing_and_starts_a_pot_for_the_next_hand(visitor):
    position = stacked({}, rules=house(bonus_tiles=False, goulash_pot=5))
    me = visitor().sit(position.until_wall(0).go_round(1))
    expect(me.dialog).to_contain_text("The wall ran out, so nobody pays.")
    expect(me.dialog).to_contain_text("You deal again.")
    me.press("Next hand", me.dialog)
    expect(me.page.get_by_text("Hand 2 · 1 repeat · pot 5")).to_be_visible()


def test_the_history_says_how_the_first_east_was_chosen(visitor):
    me = visitor().sit(stacked({}, rules=house(first_east="wind_tiles")))
    me.press("Menu", me.page)
    me.press("This hand so far", me.dialog)
    expect(me.dialog).to_contain_text("You drew the east wind, and deal first.")


def test_the_last_hand_leads_to_standings_a_chart_and_a_new_match(visitor):
    me = visitor().sit(left_throws("5m", FLUSH, rules=house(rounds="single_hand")))
    me.do(WIN)
    me.press("Standings", me.dialog)
    expect(me.dialog.get_by_role("heading")).to_have_text("You win the match!")
    expect(me.dialog.get_by_role("img", name="score after every hand")).to_be_visible()
    assert_accessible(me.page)
    me.press("New match", me.dialog)
    me.use(me.dialog.get_by_role("radio", name="Modern"))
    me.use(me.dialog.get_by_text("More", exact=True))
    me.use(me.dialog.get_by_role("radio", name="2 rounds"))
    me.press("Deal me in", me.dialog)
    me.until(lambda: me.table.state.rules == house("modern", rounds=2))


@pytest.mark.slow
def test_a_one_round_match_is_played_from_the_home_page_to_its_standings(visitor):
    me = visitor("laptop").at_home()
    me.page.locator("section", has_text="Old Hong Kong").get_by_role("link", name="Options").click()
    me.use(me.dialog.get_by_text("More", exact=True))
    for option in ("Modern", "1 round"):
        me.use(me.dialog.get_by_role("radio", name=option))
    me.press("Deal me in", me.dialog)
    me.until(lambda: me.table.state.rules.rounds == 1)
    while me.play_out().next:
        number = me.table.number
        me.press("Next hand", me.dialog)
        me.until(lambda number=number: me.table.number > number)
    me.press("Standings", me.dialog)
    totals = me.dialog.locator("tbody strong").all_inner_texts()
    assert [int(each.replace("−", "-")) for each in totals] == sorted(me.table.state.scores)[::-1]
    assert {hand.east for hand in me.view.past} == {0, 1, 2, 3}


@pytest.mark.slow
def test_a_match_resumes_after_a_reload_and_a_restart(new_page, tmp_path):
    with Server(tmp_path) as server, database_of(server) as engine:
        me = Sitter(new_page("phone", server), engine).sit(stacked({0: FLUSH}, "1z"))
        me.do(discard("1z"))
        me.wait_to_be_asked()
        rack, sequence = me.codes(), me.table.saved.sequence
        server.kill()
        server.start()
        me.page.reload()
        me.wait_to_be_asked()
        assert (me.codes(), me.table.saved.sequence) == (rack, sequence)
        me.page.goto("/")
        expect(me.page.get_by_role("link", name="Continue Old Hong Kong")).to_be_visible()
