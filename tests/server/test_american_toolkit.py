import pytest

from tests.american.positions import CARD
from tilehouse.american.matching import parse_rack

API = "/api/v1/american"
RACK = parse_rack("FF 1111m 2222m 333m")


def ask(player, **question):
    return player.client.post(f"{API}/toolkit/rack", json={"rack": RACK, **question})


def test_a_rack_is_held_against_its_owners_card_and_nobody_elses(player, stranger):
    draft = player.client.post(f"{API}/cards/read", content=CARD).json()["card"]
    card = player.client.post(f"{API}/cards", json=draft).json()["id"]
    opened = player.client.get(f"{API}/toolkit", params={"card": card}).json()
    assert (opened["card"]["title"], len(opened["steps"])) == ("Positions", 8)
    advice = ask(player, card=card, step=2).json()
    nearest = advice["verdict"]["lines"][0]
    assert (nearest["line"], nearest["away"]) == (0, 1)
    assert len(advice["suggestions"][0]["action"]["tiles"]) < 3, "it passes blind"
    assert ask(stranger, card=card).status_code == 404


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ({"rack": []}, "wrong_tile_count"),
        ({"rack": [*RACK, "1m"]}, "too_many_copies"),
        ({"rack": ["1m"] * 15}, "bad_request"),
        ({"rack": RACK[:10], "exposures": [["3m", "3p", "3s"]]}, "mixed_exposure"),
        ({"rack": RACK[:10], "exposures": [["J"] * 3]}, "exposure_of_jokers"),
        ({"exposures": [[]]}, "exposure_size"),
        ({"rack": RACK[:10], "exposures": [["3m"] * 3], "step": 0}, "exposed_early"),
        ({"step": -1}, "no_such_step"),
        ({"step": 7, "agreed": 4}, "no_such_step"),
    ],
)
def test_tiles_that_nobody_could_hold_are_refused_by_name(player, question, code):
    assert ask(player, **question).json()["code"] == code
