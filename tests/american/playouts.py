"""American Mah Jongg for the playout harness.

For a longer run than the suite's: `python -m tests.american.playouts GAMES [FIRST_SEED]`.
"""

from dataclasses import replace
from pathlib import Path

from tests.american.positions import CARD
from tests.table.playouts import Subject, run_from_command_line
from tilehouse.american.bots import Bot
from tilehouse.american.engine import AMERICAN, Options, card_from, events, first_opening
from tilehouse.american.engine import actions as do
from tilehouse.american.engine.happenings import SeenPass
from tilehouse.american.engine.opening import FACES
from tilehouse.american.engine.state import SPECTATOR, sorted_rack
from tilehouse.american.matching import SPECIAL
from tilehouse.american.practice import practice_text
from tilehouse.table.copying import changed
from tilehouse.table.levels import LEVELS
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream

SECOND_CARD = Path(__file__).with_name("second.card").read_text(encoding="utf-8")


def opening(random):
    card = random.choice([practice_text(), practice_text(), SECOND_CARD, CARD])
    options = Options(strict=random.random() < 0.4, always_double_jokerless=random.random() < 0.5)
    return first_opening(card, options, Stream(str(random.random())))


def any_opening(random):
    """Under any of a table's own rules, some way into the meeting."""
    players = random.choice([2, 3, 3, 3, 4, 4, 5])
    options = Options(
        strict=random.random() < 0.3,
        always_double_jokerless=random.random() < 0.5,
        players=players,
        ghost=players == 3 and random.random() < 0.6,
        jokers=random.choice([8, 10]),
        blanks=random.choice([0, 2, 4, 6]),
        last_wall=random.choice(["plain", "cold", "hot"]),
        scoring=random.choice(["league", "league", "tournament"]),
        pie=random.choice([0, 30, 120]),
        kitty=random.choice([0, 10]),
    )
    card = random.choice([practice_text(), SECOND_CARD, CARD])
    opened = first_opening(card, options, Stream(str(random.random())))
    scores = tuple(random.randint(-options.pie, 50) for _ in opened.scores)
    return replace(opened, scores=scores, kitty=options.kitty * random.randrange(5))


def imbalance(state):
    """Only the kitty's change, unless a tournament gives points. Nobody loses more than the pie."""
    options = state.opened.options
    assert not options.pie or min(state.scores) >= -options.pie
    assert state.kitty >= 0
    points = sum(item.amount for item in state.ending.items if item.reason != "kitty")
    return state.opened.kitty - state.kitty + points * (options.scoring == "tournament")


def bots(opened, random):
    share = random.choice([0, 0, 0, 0, 0.25, 0.75])
    levels = random.choices(LEVELS[:3], [3, 3, 1], k=opened.options.seats)  # not the expert
    return [
        Bot(each, card_from(opened.card)) if random.random() < share else None for each in levels
    ]


def pick(state, seat, random):
    """A kind of action first, or passes would never be blind and strict games would end at once."""
    if state.phase in ("charleston", "courtesy_pass"):
        size = random.randrange(4) if state.blind_allowed else state.charleston.sizes[seat]
        naturals = [tile for tile in state.racks[seat] if tile not in SPECIAL]
        return do.PassTiles(tuple(random.sample(naturals, size)))
    kinds = {}
    for action in AMERICAN.actions(state, seat):
        kinds.setdefault(action.kind, []).append(action)
    mahjong = 0.015 if state.opened.options.strict else 10
    weights = {"mahjong": mahjong, "challenge": 0.02, "call": 0.3, "amend": 0.5, "swap_blank": 0.1}
    [alike] = random.choices(list(kinds.values()), [weights.get(kind, 1) for kind in kinds])
    return random.choice(alike)


def all_tiles(state):
    tiles = [*state.wall.left, *(thrown.tile for thrown in state.discards)]
    for rack, exposures in zip(state.racks, state.exposures, strict=True):
        tiles += rack
        for exposure in exposures:
            tiles += exposure.tiles
    return [*tiles, state.window.tile] if state.window else tiles


def redeal(state, viewer, random):
    """Shuffle the wall with the others' racks, and change or erase their secret choices."""
    others = [seat for seat in state.seats if seat != viewer]
    pool = [*state.wall.left, *(tile for seat in others for tile in state.racks[seat])]
    random.shuffle(pool)

    def each_seat(values, secret):
        return tuple(value if seat == viewer else secret(seat) for seat, value in enumerate(values))

    racks = each_seat(
        state.racks, lambda seat: sorted_rack([pool.pop() for _ in state.racks[seat]])
    )
    now, window, prompts = state.charleston, state.window, state.prompts
    for seat in others if window else ():
        window, prompts = window.without(seat), prompts.without(seat)
    wall = (*random.choices(FACES, k=state.wall.drawn), *pool)
    return state._replace(
        opened=replace(state.opened, wall=wall),
        wall=changed(state.wall, tiles=wall),
        racks=racks,
        drawn=state.drawn if state.turn == viewer else random.choice(FACES),
        in_sight=random.randrange(4),
        window=window,
        prompts=prompts,
        charleston=now._replace(
            given=each_seat(now.given, lambda seat: racks[seat][: random.randrange(4)]),
            received=each_seat(now.received, lambda seat: racks[seat][-3:]),
            offers=each_seat(now.offers, lambda _: random.randrange(4)),
            stoppers=tuple(random.sample(others, 1)),
        ),
        seen=(*each_seat(state.seen[:SPECTATOR], lambda _: ()), state.seen[SPECTATOR]),
    )


def wild_action(random):
    def number():
        return random.randrange(-1, 8)

    return random.choice(
        [
            do.PassTiles(sorted_rack(random.choices([*FACES, Tile.BLANK], k=random.randrange(5)))),
            do.Vote(random.random() < 0.5),
            do.OfferCourtesy(number()),
            do.Discard(random.choice(FACES)),
            do.SwapBlank(random.choice([*FACES, Tile.BLANK])),
            do.Decline(),
            do.Call(number(), number() // 2),
            do.Amend(number(), number() // 2),
            do.Exchange(number(), number() // 2),
            do.DeclareMahjong(),
            do.Challenge(number()),
        ]
    )


def what_happened(state, log):
    found = {event.kind for event in log}
    for event in log:
        match event:
            case events.Won():
                found.add(f"won from {event.source}")
            case events.EndedUnpaid(reason) | events.WentDead(_, reason):
                found.add(reason)
    found |= {f"{item.reason} item" for item in state.ending.items}
    for seen in state.seen[SPECTATOR]:
        if isinstance(seen, SeenPass) and not seen.courtesy and max(seen.counts) < 3:
            found.add("four blind passers")
    return found


SUBJECT = Subject(
    AMERICAN,
    opening,
    bots,
    pick,
    all_tiles,
    redeal,
    wild_action,
    lambda one, legal: one in legal,
    what_happened,
    imbalance,
)
ANY_RULES = replace(SUBJECT, opening=any_opening)

if __name__ == "__main__":
    run_from_command_line(
        replace(SUBJECT, opening=lambda random: random.choice([opening, any_opening])(random))
    )
