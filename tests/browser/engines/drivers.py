"""Firefox and WebKit as Debian ships them, which Playwright cannot drive.

Debian has no geckodriver either, so Firefox is spoken to in WebDriver BiDi. Each driver can `go`
to an address, `run` an expression, and `act` with WebDriver's input actions.
"""

import json
import os
import re
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx2
import psutil
from websockets.sync.client import connect

from scripts.other_browsers import FIREFOX, WEBKIT
from tests.running import wait_until

_VIEWPORT = {"width": 1280, "height": 680}
# Nothing but the test's own server is to be called on.
_QUIET = """
user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);
"""


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            for each in [*psutil.Process(process.pid).children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.terminate()


class Firefox:
    def __init__(self, connection):
        self._connection, self._ids = connection, count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        # Fixed, or a notice bar that slides in soon after the start would move the page.
        self._send("browsingContext.setViewport", context=self._tab, viewport=_VIEWPORT)

    @classmethod
    @contextmanager
    def start(cls, folder):
        (folder / "user.js").write_text(_QUIET)
        options = ("--headless", "--profile", str(folder), "--remote-debugging-port", "0")
        with _running(FIREFOX, *options, stderr=subprocess.PIPE) as process:
            found = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))
            with connect(f"{found[0]}/session", proxy=None) as connection:
                yield cls(connection)

    def go(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, expression):
        answer = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def act(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def _send(self, method, **params):
        self._connection.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        answer = json.loads(self._connection.recv(60))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    def __init__(self, client):
        self._client, self._session = client, "/session"
        self._session += "/" + self._send("", capabilities={})["sessionId"]

    @classmethod
    @contextmanager
    def start(cls, _folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = ("xvfb-run", "--auto-servernum", WEBKIT, f"--port={port}")
        address = f"http://127.0.0.1:{port}"
        # With no GPU, its compositor's thread now and then crashes the page.
        env = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with (
            _running(*command, env=env),
            httpx2.Client(base_url=address, timeout=60, trust_env=False) as client,
        ):
            wait_until(lambda: _answers(client))
            yield cls(client)

    def go(self, url):
        self._send("/url", url=url)

    def run(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def act(self, source):
        self._send("/actions", actions=[source])

    def _send(self, path, **body):
        answer = self._client.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


def _answers(client):
    with suppress(httpx2.TransportError):
        return client.get("/status").is_success
