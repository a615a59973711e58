"""A stand-in for `cloudflared`, in front of a real proxy on loopback. Nothing leaves this computer.

It says what cloudflared says in its source at 2026.8, and is as slow to die of SIGTERM.
"""

import json
import os
import sys
from contextlib import contextmanager

from tests.parties.proxy import tls_proxy

PROGRAM = """#!{python}
import json, os, pathlib, signal, sys, time

here = pathlib.Path(__file__).parent
plan = json.loads((here / "plan.json").read_text())
run = {{"pid": os.getpid(), "arguments": sys.argv[1:], "variables": [*os.environ]}}
(here / "run.json").write_text(json.dumps(run))
signal.signal(signal.SIGTERM, signal.SIG_IGN)


def say(level, words):
    print("2026-03-02T12:00:00Z", level, words, file=sys.stderr, flush=True)


say("ERR", f"Configuration file {{os.devnull}} was empty")
say("INF", "Its terms of use (https://terms.tunnel.test/), and so on")
if plan["fault"] == "offline":
    sys.exit('failed to request quick Tunnel: Post "https://api.tunnel.test/tunnel": no such host')
created = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
for line in ("+" + "-" * 92 + "+", f"|  {{created}}  |", f"|  {{plan['origin']:88}}  |"):
    say("INF", line)
if plan["fault"] == "firewall":
    say("ERR", "Failed to dial a quic connection")
else:
    say("INF", "Registered tunnel connection connIndex=0 protocol=quic")
time.sleep(600)
"""


class StandIn:
    def __init__(self, folder, proxy):
        self._folder, self._proxy = folder, proxy
        self.trust, self.port = proxy.trust, proxy.server_address[1]
        (program := folder / "cloudflared").write_text(PROGRAM.format(python=sys.executable))
        program.chmod(0o755)
        self.environment = {
            "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}",
            "https_proxy": f"http://127.0.0.1:{self.port}",
            "no_proxy": "",
            "SSL_CERT_FILE": str(folder / "certificate.pem"),
        }
        self.will_give("first")

    def will_give(self, name, fault=None):
        self.origin = f"https://{name}.tunnel.test:{self.port}"
        (self._folder / "plan.json").write_text(json.dumps({"origin": self.origin, "fault": fault}))

    @property
    def run(self):
        """What the program was last started with."""
        return json.loads((self._folder / "run.json").read_text())

    @property
    def target(self):
        return int(self.run["arguments"][-1].rpartition(":")[2])


@contextmanager
def stand_in(folder):
    with tls_proxy(folder, keeps_host=True) as proxy:
        tunnel = StandIn(folder, proxy)
        accept = proxy.verify_request

        def follow_the_program(*request):
            try:
                proxy.target = tunnel.target
            except (FileNotFoundError, ValueError):  # a stray caller, before the program has begun
                return False
            return accept(*request)

        proxy.verify_request = follow_the_program
        yield tunnel
