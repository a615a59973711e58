"""Each game, from the home page to its end, by keys and by ear alone."""

import re

import pytest

from tests.american.positions import dealt, in_play
from tests.browser.american.sitter import Sitter as AmericanSitter
from tests.browser.hongkong.sitter import Sitter as HongKongSitter
from tests.browser.listener import Listener
from tests.browser.solitaire.table import Table
from tests.browser.stored import database_of
from tests.hongkong.positions import stacked

WHOLE = [False, pytest.param(True, marks=pytest.mark.slow)]
ASKED = (
    r"Choose \d tiles? to pass|Go on to the second|how many will you offer|a tile to discard"
    r"|Call it\?|Claim it\?|Your draw|You have mahjong|You can win|Rob it|Complete, but"
    r"|You passed it up|, dialog$"
)


def from_home(page, link):
    me = Listener(page)
    page.goto("/")
    page.wait_for_load_state("networkidle")
    me.use(link)
    return me


@pytest.mark.parametrize("whole", WHOLE)
def test_solitaire(page, server, whole):
    if not whole:
        Table(page, server).open_trap()
    me = from_home(page, "Today’s challenge" if whole else "Play Solitaire")
    said = me.hear("Pairs left")
    while "Board cleared" not in said:
        me.press("h")
        hint = me.hear("The .* at row")
        for place in re.findall(r"row [\d.]+, column [\d.]+, level \d+", hint):
            me.use(f"{place}, button", "PageDown")
        said = me.hear("Pairs left: [1-9]|Board cleared")
    assert re.search(r"Board cleared in \d+:\d\d", said)
    assert me.focus().endswith(("button", "link"))


def ask_the_coach(me):
    me.press("h")
    return me.hear("^Coach: ").removeprefix("Coach: ")


def pass_tiles(me):
    advice = ask_the_coach(me).partition(".")[0]
    kinds = [] if "blind" in advice else re.split(", and |, | and ", advice)
    for _ in range(sum(int(kind.partition("×")[2] or 1) for kind in kinds)):
        me.use("suggested.*button$", "ArrowRight")
    me.answer(r"^Pass (right|across|left|\d blind), button")  # and not the coach's tip


def take_a_turn(me):
    advice = ask_the_coach(me)
    me.move_to("suggested" if advice.startswith("Discard") else "^(?!joker)", "ArrowRight")
    tile = me.focus().partition(",")[0]
    me.press("Enter")
    assert me.focus().endswith("pressed")
    me.press("Enter")
    assert tile in me.hear("You discard")


def play_out(me):
    """Answer each question as it is heard, and give the title of the dialog that ends the game."""
    while not (asked := me.hear(ASKED)).endswith("dialog"):
        if re.search("You have mahjong|You can win|Rob it", asked):
            me.answer("^(Mahjong!|Win!|Rob the kong)")
        elif "to pass" in asked:
            pass_tiles(me)
        elif re.search("second Charleston|offer", asked):
            me.answer("^(Go on|None),")
        elif re.search(r"(Call|Claim) it\?", asked) and ask_the_coach(me).startswith("C"):
            me.answer("^(Chow|Pung|Kong|Quint|Sextet)")
        elif "to discard" in asked or "just drawn" in me.focus():
            take_a_turn(me)
        else:
            me.answer("^(Draw|Let it go|Pass),")
    return asked


def a_turn_from_a_win(game):
    if game is AmericanSitter:
        return in_play("FF 1111m 2222m 333m", draws="7z 7z 7z 3m")
    return stacked({0: "123m 46m 999m 333z 22z"}, "9p 7z 7z 7z 5m")


@pytest.mark.parametrize("whole", WHOLE)
@pytest.mark.parametrize(
    ("game", "link"), [(AmericanSitter, "American Mah Jongg"), (HongKongSitter, "Old Hong Kong")]
)
def test_a_four_player_game(page, server, game, link, whole):
    with database_of(server) as engine:
        sitter = game(page, engine)
        if not whole:
            sitter.sit(a_turn_from_a_win(game))
        me = from_home(page, f"(Play|Continue) {link}")
        play_out(me)
        assert sitter.view.result
    assert any(re.match("(Mei|Kit|Ollie) discards: ", line) for line in me.transcript)
    assert re.search(r'row "You.* [+−]?\d+"', me.read_dialog())
    me.answer("^Next (game|hand)")
    me.hear("You are (East|South|West|North)")


def test_a_pair_that_the_coach_would_pass_is_heard_as_two_suggested_tiles(page, server):
    with database_of(server) as engine:
        AmericanSitter(page, engine).sit(dealt("FF 1111m 2222m 3m 11z 4z"))
        me = from_home(page, "(Play|Continue) American Mah Jongg")
        me.hear("Choose 3 tiles to pass")
        pass_tiles(me)
        assert me.hear("You passed").startswith("You passed East, East, and North")
