"""American Mah Jongg, on the practice card."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tilehouse.american.card import Card, Line
from tilehouse.american.engine import actions as do
from tilehouse.american.engine.events import Won
from tilehouse.american.matching import Matcher, matcher_for
from tilehouse.american.payment import payment as settle
from tilehouse.american.practice import practice_card, practice_text
from tilehouse.learn.asking import (
    choose,
    choose_number,
    choose_words,
    groups,
    pick,
    pick_all,
    read,
    showing,
    tiles,
    words,
)
from tilehouse.learn.exercise import Exercise, Ruling, Scene, TileRow, Tiles, row, ruling, say
from tilehouse.learn.scenes import SIDES, american_scene, laid_out
from tilehouse.learn.staging import (
    ACROSS,
    LEFT,
    ME,
    RIGHT,
    AmericanStage,
    american_opening,
    american_stage,
)
from tilehouse.table.copying import changed
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

_DRAGONS = tiles("765z")
_LET_GO = words("do.decline"), do.Decline()
_MAHJONG = words("do.mahjong"), do.DeclareMahjong()
_EVENS, _ODDS = "2468 #1", "13579 #3"


def card() -> Iterator[Exercise]:
    example = row("example", groups("2222p 444p 666p 88p 55z"))
    yield read("line", Scene((example,), _line(_EVENS)))
    yield _which("oneSuit", _EVENS, "2222s 444s 666p 88s 66z", "2222s 444s 666s 88s 66z")
    yield _which(
        "colours", _ODDS, "FFF 1111m 555m 9999m", "FFF 1111m 555p 9999m", "FFF 1111m 555p 9999s"
    )
    yield _which(
        "notes",
        "Consecutive Run #1",
        "4444p 555p 666p 77p 88p",
        "1111p 333p 555p 77p 99p",
        "4444p 55p 66p 777p 888p",
    )
    closed = _line("2468 #7")
    answer = "answer.rack" if closed.concealed else "answer.expose"
    yield choose_words("concealed", Scene(line=closed), answer, ("answer.expose", "answer.rack"))


def dragons() -> Iterator[Exercise]:
    yield _complete("zero", "1920 #2", "1111s 999s 222m", 4, tiles("1p 7z 5z F 6z"))
    yield _complete("matching", _EVENS, "2222m 444m 666m 88m", 2, _DRAGONS)
    yield _complete("second", "13579 #4", "3333p 555s 7777p", 3, _DRAGONS)
    yield _complete("opposite", "Any Like Numbers #2", "FFF 7777m 777s", 4, _DRAGONS)


def wall() -> Iterator[Exercise]:
    stage = _stage("", playing=False)
    view, whole = stage.view, changed(stage.state.wall, drawn=0).view
    yield read("built", Scene(wall=whole), count=whole.left, stacks=len(whole.stacks[ME]))
    unbroken = Scene(wall=replace(whole, break_after=-1), dice=view.dice)
    broken = Scene(wall=whole, dice=view.dice)
    yield choose_number("break", unbroken, whole.break_after, (3, 4, 12), after=broken)
    dealt = Scene(wall=view.wall, dice=view.dice)
    after = replace(dealt, rows=(row("rack", [view.rack]),))
    yield choose_number("deal", dealt, len(view.rack), (12, 13), after=after, left=view.wall.left)


def charleston() -> Iterator[Exercise]:
    stage = _stage("222p 44p 66p 8p J 1m 9s 4z 7m", draws="3s", playing=False)
    line = _line(_EVENS)
    yield _pass("pass", stage, line, least=3)
    stage = _passed(stage, tiles("1m 9s 4z"))
    directions = [f"answer.{each}" for each in ("right", "across", "left")]
    yield choose_words("order", Scene(), f"answer.{stage.state.direction}", directions)
    stage = _passed(stage, stage.view.received)
    yield _pass("blind", stage, line, least=0)
    stage = _passed(stage, stage.view.received)
    stage = stage.others(do.Vote(stop=False)).act(do.Vote(stop=False))
    yield choose_words("second", Scene(), f"answer.{stage.state.direction}", directions)
    for _ in range(3):
        stage = _passed(stage, stage.view.received)
    agreed = stage.others(do.OfferCourtesy(1)).act(do.OfferCourtesy(3))
    yield choose_number("courtesy", Scene(), agreed.state.charleston.sizes[ME], range(4))


def calling() -> Iterator[Exercise]:
    line, rack = _line(_EVENS), "222p 44p 666p 8p 55z 9s 1m"
    turn = _stage(rack, draws="2p")

    def discard(thrown: Tiles) -> Ruling:
        after = turn.act(do.Discard(thrown[0])).view
        return _no_further(line, turn.view.rack, after.rack, american_scene(after, line))

    yield pick("turn", american_scene(turn.view, line, rack=False), turn.view.rack, discard)

    stage = _thrown(rack, ACROSS, "2p")
    offers = [_call(stage, 3), _call(stage, 4), _LET_GO]
    yield _move("kong", stage, line, offers, lambda after: _exposed_for(line, after))
    stage = _thrown(rack, RIGHT, "8p")
    yield _move("pair", stage, line, [_call(stage, 2), _LET_GO], lambda _: True)

    wanted = _stage(rack, ACROSS, "4p", {LEFT: "4p JJ"}).act(do.Discard(Tile("4p")), ACROSS)
    settled = wanted.act(do.Call(3, 0)).act(do.Call(3, 1, despite_warning=True), LEFT).others()
    taker = f"answer.taker.{SIDES[settled.state.turn]}"
    takers = ("answer.taker.you", "answer.taker.left")
    yield choose_words(
        "competing", american_scene(wanted.view), taker, takers, american_scene(settled.view)
    )

    stage = _thrown("2222p 444p 666p 8p 55z", RIGHT, "8p")
    yield _move("mahjong", stage, line, [_LET_GO, _MAHJONG], lambda after: bool(after.view.result))


def jokers() -> Iterator[Exercise]:
    line = _line(_EVENS)
    yield _which(
        "where",
        _EVENS,
        "2222p 444p 666p 8pJ 55z",
        "22pJJ JJJ 666p 88p 55z",
        "222pJ 444p 666p 88p 5zJ",
    )
    stage = _thrown("222p 444p 666p 88p 55z", LEFT, "J")
    yield _move("thrown", stage, line, [_MAHJONG, _LET_GO], lambda _: True)

    stage = _stage("222p 44p 666p 88p 55z 7s", ACROSS, "7s 1m", {LEFT: "7s J 4z"})
    stage = stage.act(do.Discard(Tile("7s")), ACROSS).act(do.Decline())
    stage = stage.act(do.Call(3, 1, despite_warning=True), LEFT).others()
    mine = stage.thrown(LEFT, Tile("4z")).act(do.Decline())
    swapped = mine.act(do.Exchange(LEFT, 0)).view

    def exchange(given: Tiles) -> Ruling:
        right = swapped.rack.count(*given) < mine.view.rack.count(*given)
        return ruling(right, scene=american_scene(swapped))

    yield pick("exchange", american_scene(mine.view, rack=False), mine.view.rack, exchange)


def payment() -> Iterator[Exercise]:
    line = _line(_EVENS)
    on_discard = _thrown("222p J 444p 666p 8p 55z", RIGHT, "8p")
    yield _owed("discard", on_discard, line, RIGHT)
    yield _owed("selfPicked", _stage("222p J 444p 666p 8p 55z", draws="8p"), line, ACROSS)
    yield _owed("jokerless", _thrown("2222p 444p 666p 8p 55z", RIGHT, "8p"), line, RIGHT)
    pairs = _line("Singles and Pairs #2")
    owed = settle(pairs, self_picked=False, jokerless=True).others.amount
    yield choose_number("pairs", Scene(line=pairs), owed, (25, 100, 200))


def _line(name: str) -> Line:
    return next(line for line in practice_card().lines if line.name == name)


def _alone(line: Line) -> Matcher:
    return matcher_for(Card("", (line,)))


def _stage(
    rack: str,
    east: int = ME,
    draws: str = "",
    others: dict[int, str] | None = None,
    *,
    playing: bool = True,
) -> AmericanStage:
    racks = {seat: tiles(text) for seat, text in {ME: rack, **(others or {})}.items()}
    opened = american_opening(practice_text(), racks, Stream("lesson"), east, tiles(draws))
    return american_stage(opened, playing=playing)


def _thrown(rack: str, seat: int, tile: str) -> AmericanStage:
    return _stage(rack, seat, tile).thrown(seat, Tile(tile))


def _which(key: str, name: str, *hands: str) -> Exercise:
    line = _line(name)

    def judge(hand: str) -> Ruling:
        [near] = _alone(line).closest(tiles(hand))
        return ruling(not near.away, *[say("learn.needs", near.missing)] * bool(near.away))

    return choose(key, Scene(line=line), [(row(None, groups(it)), it) for it in hands], judge)


def _complete(key: str, name: str, held: str, size: int, pool: Tiles) -> Exercise:
    line = _line(name)
    scene = Scene((row(None, [*groups(held), [None] * size]),), line)
    return pick_all(
        key, scene, pool, lambda tile: bool(_alone(line).mahjong([*tiles(held), *[tile] * size]))
    )


def _no_further(line: Line, before: Tiles, kept: Tiles, scene: Scene) -> Ruling:
    [was], [now] = _alone(line).closest(before), _alone(line).closest(kept)
    if now.away > was.away:
        return ruling(False, say("learn.lineUses"), scene=showing(laid_out("onLine", was.places)))
    return ruling(True, scene=scene)


def _passed(stage: AmericanStage, given: Tiles) -> AmericanStage:
    """The pass is made: the others give what comes last on their racks."""
    for seat in (RIGHT, ACROSS, LEFT):
        stage = stage.act(stage.game.actions(stage.state, seat)[-1], seat)
    return stage.act(do.PassTiles(given))


def _pass(key: str, stage: AmericanStage, line: Line, least: int) -> Exercise:
    rack = stage.view.rack

    def judge(given: Tiles) -> Ruling:
        kept, after = stage.act(do.PassTiles(given)).view.rack, _passed(stage, given).view
        received = [row("received", [after.received])] if after.received else []
        return _no_further(line, rack, kept, Scene((*received, row("rack", [after.rack])), line))

    return pick(key, Scene(line=line), rack, judge, least, most=least or 2)


def _call(stage: AmericanStage, size: int) -> tuple[TileRow, do.Action]:
    assert stage.view.live_discard
    shown = row(say(f"answer.call.{size}"), [[stage.view.live_discard.tile] * size])
    return shown, do.Call(size, 0, despite_warning=True)


def _exposed_for(line: Line, stage: AmericanStage) -> bool:
    exposures = stage.view.players[ME].exposures
    return bool(exposures and _alone(line).rank(stage.view.rack, exposures))


def _move(
    key: str,
    stage: AmericanStage,
    line: Line,
    offers: list[tuple[TileRow, do.Action]],
    good: Callable[[AmericanStage], bool],
) -> Exercise:
    def judge(action: do.Action) -> Ruling:
        after = stage.act(action)
        if isinstance(won := after.state.ending, Won):
            return ruling(good(after), scene=Scene((row("mahjong", won.groups),), line))
        changed = after.view.players[ME].exposures and good(after)
        return ruling(good(after), scene=american_scene(after.view, line) if changed else None)

    return choose(key, american_scene(stage.view, line), offers, judge)


def _owed(key: str, stage: AmericanStage, line: Line, payer: int) -> Exercise:
    won = stage.act(do.DeclareMahjong()).state.ending
    assert isinstance(won, Won)
    debts = {debt.seat: debt.amount for debt in won.debts}
    scene = Scene((row("mahjong", won.groups),), line)
    others = (won.value << times for times in range(4))
    facts = {"value": won.value, "others": debts[LEFT], "total": sum(debts.values())}
    return replace(
        choose_number(key, scene, debts[payer], others), facts={**facts, "answer": debts[payer]}
    )
