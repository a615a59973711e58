"""A player at the HTTP interface."""

import secrets

from tests.solitaire.positions import TRAP, TRAP_PLAN, dealt
from tilehouse.store.profiles import find_profile

API = "/api/v1/solitaire"


class InlineWorker:
    """Thinks in the test's own process. The real worker has tests of its own."""

    def start(self):
        pass

    def stop(self):
        pass

    def run(self, job, *args, **kwargs):
        return job(*args, **kwargs)


class Player:
    def __init__(self, site, client):
        self.site, self.client = site, client
        client.post("/api/v1/profile")
        self.profile = find_profile(site.engine, client.cookies[site.cookie])

    def open(self, **request):
        response = self.client.post(f"{API}/games", json=request)
        if response.is_success:
            self.game = response.json()["id"]
        return response

    def replace(self, **request):
        return self.open(replacing={"game": self.game, "turn": self.state["turn"]}, **request)

    def open_trap(self, **changes):
        opening = dealt(TRAP, TRAP_PLAN, **changes)
        self.game = self.site.solitaire.start(self.profile, opening, self.site.now()).id

    @property
    def state(self):
        return self.client.get(f"{API}/games/{self.game}").json()["state"]

    @property
    def overview(self):
        return self.client.get(f"{API}/overview").json()

    def act(self, kind, **fields):
        return self._post("actions", {"kind": kind, "elapsed_ms": 0} | fields)

    def match(self, *pairs, **fields):
        for pair in pairs:
            self.act("match", pair=pair, **fields).raise_for_status()

    def ask(self, kind, **fields):
        return self._post("help", {"kind": kind} | fields)

    def _post(self, route, body):
        turn = body["turn"] if "turn" in body else self.state["turn"]
        body = {"id": secrets.token_hex(8), "turn": turn} | body
        return self.client.post(f"{API}/games/{self.game}/{route}", json=body)


def refusal(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]
