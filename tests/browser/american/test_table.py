import re

import pytest
from playwright.sync_api import expect

from tests.american.positions import dealt, in_play
from tests.browser.pages import assert_no_scroll
from tilehouse.american.engine import Options, actions
from tilehouse.store.parties.parties import Parties
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

MINE = "FF 111m 2222m 33m 9p 5z"  # three away from the first line of the test card
NEARLY = "FF 1111m 2222m 333m"


def thrown(tile, by=1, mine=MINE, **options):
    """A position in which this tile is live, and the player has yet to answer."""
    racks = [mine, "", "", ""]
    racks[by] = tile
    table = in_play(*racks, east=by, **options)
    table.throw(tile)
    return table


def my_turn(mine=MINE, **options):
    return in_play(mine, **options)


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()


def test_a_joker_cannot_be_chosen_for_a_pass(visitor):
    me = visitor().sit(dealt("J 123m"))
    me.use(me.tile("J"))
    expect(me.prompt).to_contain_text("A joker is never passed.")
    expect(me.prompt.get_by_role("button", name="Pass right")).to_be_disabled()


def test_one_tap_never_discards_and_a_drag_does(visitor):
    me = visitor("laptop").sit(my_turn())
    me.use(me.tile("9p"))
    x, y = centre(me.tile("5z"))
    drag(me.page, (x, y), (x + 14, y))  # an unsteady tap
    expect(me.tile("5z", pressed=True)).to_be_visible()
    assert me.view.phase == "turn"
    drag(me.page, centre(me.tile("9p")), (400, 300))
    me.until(lambda: any(seen.kind == "discarded" for seen in me.view.happenings))
    assert next(seen.tile for seen in me.view.happenings if seen.kind == "discarded") == "9p"


def test_a_discard_flies_off_and_the_rack_slides_shut(visitor):
    me = visitor("laptop").sit(my_turn())
    me.page.emulate_media(reduced_motion="no-preference")
    me.page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.moved = [];
      Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        const code = "key" in this.dataset && this.querySelector("[data-code]").dataset.code;
        const [first = {}] = animation.effect.getKeyframes();
        moved.push(`${code} ${"transform" in first ? "flew" : "translate" in first && "slid"}`);
        return animation;
      };
    }""")
    me.do(actions.Discard(Tile("9p")))
    me.until(lambda: {"9p flew", "5z slid"} <= set(me.page.evaluate("moved")))
    assert "F slid" not in me.page.evaluate("moved")


def test_the_rack_sorts_or_is_dragged_and_keeps_its_order_across_a_draw_and_a_reload(visitor):
    me = visitor("laptop").sit(thrown("7z", by=3, mine="FF 1111s 1m 2222m 9p 5z", draws="3p"))
    assert me.codes()[2:9] == ["1s"] * 4 + ["1m", "2m", "2m"]
    me.page.get_by_role("button", name="Sort by rank").click()
    drag(me.page, centre(me.tile("5z")), centre(me.tile("F")))
    order = me.codes()
    assert order[:3] == ["5z", "F", "F"]
    me.press("Draw")
    expect(me.rack.get_by_role("button").last).to_have_accessible_name("3 dot, just drawn")
    me.page.reload()
    me.wait_to_be_asked()
    assert me.codes() == [*order, "3p"]


def test_play_stops_for_a_call_that_helps_and_shows_each_way_as_tiles(visitor):
    me = visitor().sit(thrown("1m"))
    expect(me.page.locator("[data-last-discard]")).to_have_text("1 crak from Mei")
    kong = me.choices.get_by_role("button", name="Kong, no jokers")
    expect(kong.locator('[data-code="1m"]')).to_have_count(4)
    expect(kong).to_contain_text("Open #1: then 2 away")
    me.use(kong)
    expect(me.seat("You").get_by_role("img")).to_have_accessible_name("Kong of 1 crak, no jokers")


def test_a_new_prompt_ignores_taps_at_first(visitor):
    me = visitor()
    me.page.clock.install(time=0)
    me.page.clock.pause_at(1)
    me.sit(thrown("1m"))
    spot = centre(me.choices.get_by_role("button").first)
    me.page.touchscreen.tap(*spot)
    me.page.clock.run_for(300)
    expect(me.choices).to_be_visible()
    assert me.view.prompt is not None
    me.page.touchscreen.tap(*spot)
    me.until(lambda: me.view.players[0].exposures)


def test_a_call_that_would_not_help_passes_by_itself_unless_always_asking(visitor):
    position = thrown("9p", mine="FF 111m 2222m 33m 99p")
    me = visitor().sit(position)
    me.until(lambda: me.view.discards)
    asked = visitor(alwaysAsk=True).sit(position)
    assert asked.wait_to_be_asked().live_discard.tile == "9p"


@pytest.mark.slow
def test_a_dialog_stops_the_bots_and_the_pace_setting_reaches_the_table(visitor):
    me = visitor(pace="unhurried").sit(my_turn())
    me.do(actions.Discard(Tile("9p")))
    me.press("Menu", me.page)
    me.press("Settings", me.dialog)
    held_at = me.table.saved.sequence
    me.dialog.get_by_role("radio", name="Fastest").check()
    me.page.wait_for_timeout(1500)
    assert me.table.saved.sequence == held_at
    me.press("Close", me.dialog)
    me.wait_to_be_asked()
    [party] = Parties(me.engine).visited_by(me.profile)
    assert party.customs.pace == "fastest"


def test_a_guided_table_warns_before_a_hopeless_exposure(visitor):
    me = visitor(alwaysAsk=True).sit(thrown("9p", mine="FF 111m 2222m 33m 99p"))
    me.press("Pung", me.choices)
    expect(me.dialog).to_contain_text("no hand on the card could still be made")
    me.press("Cancel", me.dialog)
    assert me.view.live_discard
    me.do(actions.Call(3, 0, despite_warning=True))
    expect(me.page.get_by_text("No hand on the card is still possible.")).to_be_visible()


@pytest.mark.parametrize(
    ("tile", "mine", "why"),
    [
        ("9p", MINE, "can’t be called for a pair"),
        ("7z", "FF 111m 2222m 33m 9p J", "A joker can’t be used in a pair"),
    ],
)
def test_the_call_button_says_why_a_discard_cannot_be_called(visitor, tile, mine, why):
    me = visitor().sit(thrown(tile, by=3, mine=mine))
    me.press("Call")
    expect(me.prompt).to_contain_text(why)


def test_a_joker_has_no_call_button_and_the_key_says_why(visitor):
    me = visitor("laptop").sit(thrown("J", by=3))
    expect(me.prompt.get_by_role("button")).to_have_text(["Draw"])
    me.page.keyboard.press("c")
    expect(me.prompt).to_contain_text("A discarded joker can’t be called")


def test_for_speed_the_tile_is_drawn_unasked_and_one_tap_discards(visitor):
    me = visitor(autoDraw=True, oneTap=True).sit(thrown("7z", by=3, draws="3p"))
    me.use(me.rack.get_by_role("button", name="3 dot, just drawn"))
    me.until(lambda: (0, "3p") in me.thrown)


def test_like_a_real_table_says_nothing_of_how_near_a_hand_is(visitor):
    me = visitor("laptop", realTable=True).sit(thrown("1m"))
    expect(me.choices.get_by_role("button", name="Kong, no jokers")).to_be_visible()
    expect(me.page.get_by_role("button", name="666666")).to_be_visible()
    expect(me.page.get_by_role("main")).not_to_contain_text(re.compile("away|Nearest"))


def test_mahjong_on_a_discard_is_itemised_and_all_hands_can_be_shown(visitor):
    me = visitor().sit(thrown("3m", mine=NEARLY))
    me.do(actions.DeclareMahjong())
    expect(me.page.locator("[data-last-discard]")).to_have_text("3 crak won from Mei")
    payer = me.dialog.get_by_role("row", name="Mei")
    expect(payer).to_have_accessible_name("Mei 25 × 2 as discarder × 2 for jokerless −100 −100")
    shown = me.dialog.locator("[data-code]").evaluate_all("all => all.map(it => it.dataset.code)")
    assert shown == ["F"] * 2 + ["1m"] * 4 + ["2m"] * 4 + ["3m"] * 4
    me.press("Show all hands", me.dialog)
    expect(me.dialog.locator("[data-code]")).to_have_count(14 + 3 * 13)


def test_a_hand_dealt_complete_is_declared_without_a_charleston(visitor):
    me = visitor().sit(dealt(f"{NEARLY} 3m"))
    me.do(actions.DeclareMahjong())
    expect(me.dialog).to_contain_text("Dealt complete, which counts as self-picked.")


def test_the_result_says_why_singles_and_pairs_get_no_jokerless_double(visitor):
    me = visitor().sit(thrown("1s", mine="1s 22s 33s 44s 55s 66s NN"))
    me.do(actions.DeclareMahjong())
    expect(me.dialog).to_contain_text("There is no jokerless double")
    expect(me.dialog.get_by_role("row", name="You")).to_contain_text("+200")


def test_a_wall_game_pays_nothing(visitor):
    table = my_turn()
    table.draw_down_to(0)
    table.throw(table.view(table.state.turn).drawn)
    me = visitor().sit(table)
    me.play_out()
    expect(me.dialog).to_contain_text("The wall ran out, so nobody pays.")


def test_at_a_strict_table_a_false_mahjong_is_dead_and_the_bots_play_on(visitor):
    table = my_turn(strict=True)
    table.draw_down_to(7)
    me = visitor().sit(table)
    me.wait_to_be_asked()
    me.do(actions.DeclareMahjong())
    expect(me.seat("You")).to_contain_text("Dead")
    expect(me.dialog.get_by_role("table")).to_be_visible()
    expect(me.dialog).to_contain_text("The nearest hand was 3 away.")


def test_a_wrong_challenge_costs_fifty_and_a_bots_joker_can_be_taken(visitor):
    table = in_play("2m", "", "", "2m JJ", east=1, draws="2m", strict=True)
    table.discard(table.view(1).rack[-1])
    table.discard("2m", {3: actions.Call(4, 2)})
    table.discard(table.view(3).rack[-1])
    me = visitor().sit(table)
    me.do(actions.Challenge(3))
    expect(me.seat("Left")).to_have_accessible_name(re.compile(r"score \+50"))
    me.wait_to_be_asked()
    me.do(actions.Exchange(3, 0))
    expect(me.tile("J")).to_be_visible()


def test_a_right_challenge_makes_a_hand_dead_and_costs_nothing(visitor):
    table = in_play("", "", "W", "W J S", east=2, strict=True)
    table.discard("W", {3: actions.Call(3, 1)})
    table.discard("S")
    me = visitor().sit(table)
    me.do(actions.Challenge(3))
    expect(me.seat("Left")).to_contain_text("Dead")
    expect(me.prompt).to_contain_text("The exposures fitted no hand. Back to the rack: West")
    expect(me.seat("Left").locator('[data-code="J"]')).to_have_count(0)
    assert me.table.state.scores == (0, 0, 0, 0)


def test_the_card_prints_one_suit_flowers_and_winds_in_blue_and_further_suits_apart(visitor):
    me = visitor("laptop").sit(my_turn())

    def inks(line):
        words = me.page.get_by_role("button", name=line).last.locator("b")
        expect(words.first).to_be_visible()
        colours = words.evaluate_all("all => all.map(it => getComputedStyle(it).color)")
        levels = [[*map(int, re.findall(r"\d+", colour))] for colour in colours]
        return " ".join(("red", "green", "blue")[each.index(max(each))] for each in levels)

    assert inks("NNNNN") == "blue blue blue blue"
    assert inks(re.compile("444.*555.*666")) == "blue blue green green red"


def test_the_player_chooses_among_the_jokers_that_can_be_taken(visitor):
    table = in_play("2m 4p", "2m 4p", "4p JJ", "2m JJ", east=1)
    table.discard("2m", {3: actions.Call(3, 2, despite_warning=True)})
    for seat in (3, 0):
        table.discard(next(tile for tile in table.view(seat).rack if tile not in ("2m", "4p")))
    table.discard("4p", {2: actions.Call(3, 2, despite_warning=True)})
    for seat in (2, 3):
        table.discard(table.view(seat).rack[-1])
    me = visitor().sit(table)
    me.press("Take joker")
    me.press("Give 2 crak, to Ollie", me.choices)
    expect(me.seat("Left").get_by_role("img")).to_have_accessible_name("Pung of 2 crak, 1 joker")


def test_the_nearest_line_names_what_it_needs_and_a_pinned_line_comes_first(visitor):
    me = visitor("laptop").sit(thrown("7z", by=3))
    first = me.page.get_by_role("region", name="Nearest hands").get_by_role("button").first
    expect(first).to_contain_text("Needs 1 crak, 3 crak ×2.")
    me.page.get_by_role("button", name="666666").click()
    expect(first).to_contain_text("Open #4")
    me.page.reload()
    expect(first).to_contain_text("Open #4")
    first.press("Enter")
    expect(first).not_to_contain_text("Open #4")
    nearest = me.page.get_by_role("region", name="Nearest hands")
    last = nearest.get_by_role("button").last
    name = last.locator("strong").inner_text()
    last.press("Enter")
    expect(nearest.locator("button:first-of-type:focus")).to_contain_text(name)


def test_discards_can_be_counted_and_pointing_marks_every_visible_copy(visitor):
    table = in_play(MINE, east=1, draws="9p 9p")
    for tile in (table.view(1).rack[-1], "9p", "9p"):
        table.discard(tile)
    me = visitor("laptop").sit(table)
    pool = me.page.get_by_role("img", name="Discards")
    me.tile(Tile.DOTS_9).hover()
    expect(pool.locator(".pointed")).to_have_count(2)
    me.page.get_by_role("button", name="Count the discards").click()
    expect(pool).to_have_accessible_name(re.compile("9 dot: 2"))


def test_a_tab_that_fell_behind_catches_up(visitor):
    me = visitor("laptop").sit(thrown("7z", by=3))
    other = me.page.context.new_page()
    other.route_web_socket(re.compile("/socket"), lambda _: None)  # it hears of nothing
    other.goto("/american")
    expect(other.get_by_role("button", name="Draw")).to_be_visible()
    me.do(actions.Decline())
    me.wait_to_be_asked()
    other.get_by_role("button", name="Draw").click()
    expect(other.get_by_role("region", name="Your move")).to_contain_text("caught up")
    expect(other.get_by_role("button", name="just drawn")).to_be_visible()


def test_experts_can_be_chosen_and_make_their_passes(visitor):
    me = visitor().sit(my_turn())
    me.press("Menu", me.page)
    me.press("New table", me.dialog)
    me.dialog.get_by_role("radio", name="Expert").check()
    me.press("Deal me in", me.dialog)
    expect(me.seat("Across")).to_contain_text("Expert")
    bot, chance = me.bot(), Stream("experts")
    while not (view := me.wait_to_be_asked()).received:
        me.do(bot(view, chance))
    assert len(view.received) == 3


def test_the_options_stay_until_the_new_table_comes_and_a_second_tap_asks_for_no_other(visitor):
    me, held = visitor().sit(my_turn()), []
    before = me.table.id
    me.press("Menu", me.page)
    me.press("New table", me.dialog)
    me.page.route("**/parties/own", lambda route: held.append(route))
    start = me.dialog.get_by_role("button", name="Deal me in")
    start.tap()
    expect(start).to_be_disabled()
    start.tap(force=True)
    me.until(lambda: held)
    held[0].continue_()
    expect(me.dialog).to_have_count(0)
    assert (len(held), me.table.id != before) == (1, True)


def test_a_new_table_takes_the_chosen_bots_and_rules(visitor):
    me = visitor().sit(my_turn())
    me.press("Menu", me.page)
    me.press("New table", me.dialog)
    expect(me.dialog).to_contain_text("This ends your present table")
    me.dialog.get_by_role("radio", name="Strong").check()
    me.dialog.get_by_text("More", exact=True).tap()
    me.dialog.get_by_role("radio", name="Strict").check()
    me.dialog.get_by_role("switch", name="Double singles and pairs").check()
    me.press("Deal me in", me.dialog)
    expect(me.seat("Across")).to_contain_text("Strong")
    assert me.view.options == Options(strict=True, always_double_jokerless=True)
    me.press("Menu", me.page)
    me.press("This game so far", me.dialog)
    expect(me.dialog).to_contain_text(re.compile(r"rolled highest, \d+, and (is|are) East"))


@pytest.mark.parametrize("screen", ["phone", "sideways", "tablet", "laptop", "desktop"])
def test_the_table_fits_every_screen_with_tiles_large_enough(visitor, screen):
    me = visitor(screen).sit(my_turn())
    assert_no_scroll(me.page)
    for part in (me.rack, me.prompt, *map(me.seat, ("You", "Left", "Across", "Right"))):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert me.tile("F").bounding_box()["width"] >= 36
