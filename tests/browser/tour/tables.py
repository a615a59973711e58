"""The four-player tables, against bots and among friends, and their history."""

import re

from tests.american.positions import dealt, in_play
from tests.browser.american.sitter import Sitter as AmericanSitter
from tests.browser.hongkong.sitter import Sitter as HongKongSitter
from tests.browser.parties.gathering import Gathering
from tests.coach.stored import store_game
from tests.hongkong.positions import house, stacked

CARD = re.compile("^Card$")


def sit(me, sitter, position):
    me.page = me.new_page()
    return sitter(me.page, me.engine).sit(position)


def american(me):
    sit(me, AmericanSitter, dealt("4z 1111z JJ"))
    me.see("charleston", "Pass 1 of 3")
    me.press("Ask the coach")
    me.see("american tip", "More")
    me.peek([re.compile("More$")], "american coach", "Your likeliest hands")
    if me.page.get_by_role("button", name=CARD).count():
        me.peek([CARD], "card drawer", "Nearest hands")
    me.peek(["Menu"], "american menu", "New table")
    me.peek(["Menu", "New table"], "new table", "Practice")
    me.peek(["Menu", "Settings"], "table settings", "Coach")
    me.peek(["Menu", "Invite friends"], "invite to a game against bots", "Your name")

    position = in_play("FF 1111m 2222m 333m", "3m", east=1, strict=True)
    position.throw("3m")
    sit(me, AmericanSitter, position)
    me.see("call", "Kong")
    me.peek(["Menu", "Challenge a hand"], "challenge", "you pay that player")
    me.peek(["Menu", "This game so far"], "game so far", "discards")
    me.press("Mahjong!")
    me.see("declare", "Declare mahjong?")
    me.press("Declare")
    me.see("american result", "as discarder")
    me.press("Show all hands")
    me.see("american hands", "Hide the hands")

    position = in_play("X", "3s", east=1, players=2, blanks=2)
    position.discard("3s")
    sit(me, AmericanSitter, position)
    me.peek(["Swap blank"], "swap a blank", "You hold")


def hongkong(me):
    rules = house(rounds="single_hand")
    position = stacked({0: "123m 46m 999m 333z 22z"}, "7z 7z 7z 7z 5m", east=3, rules=rules)
    sit(me, HongKongSitter, position.go_round(4).throw())
    me.see("claim", "You can win")
    me.peek([re.compile("^Ollie")], "a seat's tiles", "Face up")
    me.peek(["Menu"], "hong kong menu", "New match")
    me.peek(["Menu", "Faan at this table"], "faan", "Half flush")
    me.peek(["Menu", "New match"], "new match", "Length")
    me.press("Win!")
    me.see("hong kong result", "as discarder")
    me.press("Standings")
    me.see("standings", "You win the match")

    sit(me, HongKongSitter, stacked({0: "123456m 789m 33z 45p"}, "2z"))
    me.press("Ask the coach")
    me.see("hong kong tip", "More")
    me.peek([re.compile("More$")], "hong kong coach", "Ways to a legal win")


def history(me):
    for kind, sitter in {"american": AmericanSitter, "hongkong": HongKongSitter}.items():
        player = sitter(me.page, me.engine)
        store_game(me.engine, player.profile, kind, seed=0)
        me.page.goto("/history")
        me.page.get_by_role("listitem").get_by_role("link").first.click()
        me.see(f"{kind} review", "Each is judged")
    me.peek(["Play this wall again"], "play on", "three strong bots")
    with me.page.expect_download() as download:
        me.page.get_by_role("link", name="Export").click()
    me.page.goto("/history")
    me.bring("game.json", download.value.path().read_bytes())
    me.peek(["Remove"], "remove an imported game", "importing its file again")
    me.visit("/history", "history", "Old Hong Kong")
    me.visit("/stats", "table statistics", "Best faan")


def friends(me):
    me.visit("/friends", "make a table", "Your name")
    gathering = Gathering(me.new_page, me.engine)
    ann = gathering.host()
    bo = gathering.browser()
    me.page = bo.page
    me.visit(gathering.link, "invitation", "Ann invites you")
    bo.join("Bo")
    me.page = ann.page
    me.see("lobby", "Bo arrived")
    gathering.begin_at(dealt(), ann)
    me.see("friends' table", "Pass 1 of 3")
    me.press("Chat")
    me.see("chat", "Good luck")
    me.press("Chat")
    me.peek(["Menu"], "friends' menu", "Rematch")
    me.press("Menu", "Players")
    me.peek(["Stand up"], "stand up", "A bot takes over")
    me.peek([], "players", "Replace with a bot")
    me.peek(["Menu", "Invite friends"], "invite", "Copy")
    me.peek(["Menu", "Table options"], "table options", "Turn timer")
    me.peek(["Menu", "Move to another device"], "seat link", "Copy")
    me.peek(["Menu", "Close the table"], "close the table", "for everyone")
    me.visit("/t/BBBBBBB", "no such table", "No table has this code")
