"""Hong Kong mahjong for the playout harness.

For a longer run than the suite's: `python -m tests.hongkong.playouts HANDS [FIRST_SEED]`.
"""

from dataclasses import replace

from tests.hongkong.positions import stacked
from tests.table.playouts import Subject, run_from_command_line
from tilehouse.hongkong.bots import Bot
from tilehouse.hongkong.engine import HONG_KONG, events, first_opening
from tilehouse.hongkong.engine import actions as do
from tilehouse.hongkong.engine.match import started
from tilehouse.hongkong.engine.state import SPECTATOR
from tilehouse.hongkong.faces import BONUS, FACES, in_order, is_bonus
from tilehouse.hongkong.melds import melded_tiles
from tilehouse.hongkong.patterns import PATTERNS
from tilehouse.hongkong.rules import PRESETS, rules_from, write_rules
from tilehouse.hongkong.rules.documents import from_document
from tilehouse.table.copying import changed
from tilehouse.table.levels import LEVELS
from tilehouse.table.seats import SEATS
from tilehouse.tiles import Tile
from tilehouse.tiles.stream import Stream


def opening(random):
    rules = random.choice(list(PRESETS.values()))
    if random.random() < 0.3:
        rules = replace(
            rules,
            strict=random.random() < 0.7,
            false_mahjong=random.choice(["penalty", "face_up"]),
            bonus_tiles=random.random() < 0.5,
            several_winners=random.choice(["nearest", "highest_faan"]),
        )
    return first_opening(write_rules(rules), Stream(str(random.random())))


def any_house_opening(random):
    """Any of the options, on a wall of few faces and early bonus tiles, where rare wins abound."""
    chosen = random.sample([*PATTERNS], 6)
    document = {
        "based_on": random.choice([*PRESETS]),
        "play": {"several_winners": random.choice(["all", "all", "nearest", "highest_faan"])},
        "scoring": {"minimum": 0, "mixed_terminals_on_pairs": random.random() < 0.5},
        "payment": {
            "money": random.choice(["off", "二五雞", "五一", "一二蚊", 0.1, 0.07]),
            "stakes": random.choice(["half_spicy", "full_spicy", [0.25, 0.35, 1.1, 7]]),
            "discarder_pays_all": random.random() < 0.5,
        },
        "patterns": {
            **{name: random.choice([0, 2, 8, "limit", "off"]) for name in chosen[:3]},
            "seven_flowers": random.choice([3, 3, "off"]),
            "flower_replacement": random.choice([1, "off"]),
            "humanly": random.choice([8, "limit", "off"]),
        },
        "shuts_out": {chosen[2]: chosen[3:]},
    }
    opened = first_opening(write_rules(from_document(document)), Stream(str(random.random())))
    wall = sorted(opened.wall, key=lambda tile: (tile.suit != "m") + random.random() / 2)
    if random.random() < 0.3:
        places = [0, 1, 2, 3, 16, 17, random.choice([18, -1])]
        for tile in BONUS[:7]:
            wall.remove(tile)
        for place, tile in zip(places, BONUS, strict=False):
            wall.insert(place % (len(wall) + 1), tile)
    elif random.random() < 0.4:
        # Two players are dealt the same waits, and East every tile that they wait for.
        racks = {0: "258m", 1: "34567m 123p 456s 11z", 2: "34567m 789p 123s 22z"}
        return stacked(racks, "2m 5m 8m", rules=rules_from(opened.rules)).opened
    return started(replace(opened, wall=tuple(wall), start=()))


def bots(opened, random):
    share = random.choice([0, 0, 0, 0.25, 0.75])
    levels = random.choices(LEVELS[:3], k=4)  # the expert has its own tests
    return [
        Bot(each, rules_from(opened.rules)) if random.random() < share else None for each in levels
    ]


def pick(state, seat, random):
    """A kind of action first, or kongs would be rare and strict hands would end at once."""
    kinds = {}
    for action in HONG_KONG.actions(state, seat):
        kinds.setdefault(action.kind, []).append(action)
    weights = {"mahjong": 0.004 if state.rules.strict else 3, "pung": 4, "kong": 4}
    [alike] = random.choices(list(kinds.values()), [weights.get(kind, 1) for kind in kinds])
    return random.choice(alike)


def all_tiles(state):
    tiles = [*state.wall.left, *(thrown.tile for thrown in state.discards)]
    for rack, melds, bonus in zip(state.racks, state.melds, state.bonus, strict=True):
        tiles += (*rack, *melded_tiles(melds), *bonus)
    return [*tiles, state.window.tile] if state.window else tiles


def redeal(state, viewer, random):
    """Shuffle the wall with the others' racks, and change or erase their secret choices."""
    others = [seat for seat in SEATS if seat != viewer]
    hidden = [seat for seat in others if seat not in state.face_up]
    pool = [*state.wall.left, *(tile for seat in hidden for tile in state.racks[seat])]
    random.shuffle(pool)
    pool.sort(key=is_bonus, reverse=True)  # racks hold none
    racks = tuple(
        in_order(pool.pop() for _ in rack) if seat in hidden else rack
        for seat, rack in enumerate(state.racks)
    )
    random.shuffle(pool)
    window, prompts = state.window, state.prompts
    for seat in others if window else ():
        window, prompts = window.without(seat), prompts.without(seat)
    taken = (random.choices(FACES, k=count) for count in (state.wall.drawn, state.wall.replaced))
    wall = (*next(taken), *pool, *next(taken))
    return state._replace(
        opened=replace(state.opened, wall=wall, start=()),
        wall=changed(state.wall, tiles=wall),
        racks=racks,
        drawn=state.drawn if state.turn == viewer or not state.drawn else random.choice(FACES),
        window=window,
        prompts=prompts,
        barred=tuple(racks[seat] if seat in others else state.barred[seat] for seat in SEATS),
        seen=tuple(seen if at in (viewer, SPECTATOR) else () for at, seen in enumerate(state.seen)),
    )


def wild_action(random):
    tile = random.choice(list(Tile))
    return random.choice(
        [
            do.Discard(tile),
            do.Decline(),
            do.Chow(tile),
            do.Pung(),
            do.Kong(tile),
            do.DeclareMahjong(),
        ]
    )


def what_happened(state, log):
    found = {state.rules.based_on, *(event.kind for event in log)}
    found.update(["several winners"] if state.also_won else [])
    found.update(["cents"] if any(each % 1 for each in state.payments) else [])
    for event in log:
        match event:
            case events.WonHand():
                found.add("self-drawn" if event.discarder is None else "won on a discard")
                found.update(item.pattern for item in event.faan.items)
                found.update(why for charge in event.charges for why in charge.reasons)
            case events.Melded(_, tiles, fed_by) if len(tiles) == 4:
                found.add("concealed kong" if fed_by is None else "claimed kong")
            case events.Goulash(reason):
                found.add(reason)
    return found


SUBJECT = Subject(
    HONG_KONG,
    opening,
    bots,
    pick,
    all_tiles,
    redeal,
    wild_action,
    lambda one, legal: one in legal,
    what_happened,
)

if __name__ == "__main__":
    run_from_command_line(SUBJECT)
