"""A player's seat at a four-player table, over HTTP."""

import secrets
from dataclasses import asdict

from tilehouse.tiles.stream import Stream


class Seat:
    def __init__(self, player, position=None, game="american", **request):
        self.site, self.client, self.profile = player.site, player.client, player.profile
        self.game, self.api = game, f"/api/v1/{game}"
        if position:
            now = self.site.now()
            table = self.tables.open(self.profile, (None, *["casual"] * 3), position.opened, now)
            if position.log:
                self.tables.append(table, {"stored": position.log}, now)
        self.id = self.client.post(f"{self.api}/tables", json=request).json()["id"]

    @property
    def tables(self):
        return getattr(self.site, self.game)

    @property
    def moment(self):
        return self.client.get(f"{self.api}/tables/{self.id}").json()

    def post(self, route, **body):
        return self.client.post(f"{self.api}/tables/{self.id}/{route}", json=body)

    def act(self, action, **fields):
        now = self.moment
        usual = {
            "id": secrets.token_hex(8),
            "number": now["number"],
            "prompt": now["view"]["prompt"],
        }
        return self.post("actions", action=action, **usual | fields)

    def play_out(self, bot):
        while not (state := self.tables.current(self.profile).state).ending:
            view = self.tables.game.view(state, 0)
            if view.prompt is None:
                self.post("advance").raise_for_status()
            else:
                self.act(asdict(bot(view, Stream("seat")))).raise_for_status()
