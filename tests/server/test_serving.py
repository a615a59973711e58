import socket
import sys
import time
from contextlib import ExitStack

import pytest

from tests.running import Server

TURN_SECONDS = 0.1
BUSY = f"""
import asyncio, time
from tilehouse.cli import main
from tilehouse.server import app

async def hold_up_every_turn(site):
    while True:
        time.sleep({TURN_SECONDS})
        await asyncio.sleep(0)

app.keep_settled = hold_up_every_turn
main()
"""


@pytest.mark.slow
def test_a_busy_server_takes_many_connections_in_each_turn_of_its_loop(tmp_path):
    with Server(tmp_path, (sys.executable, "-c", BUSY, "serve")) as server, ExitStack() as stack:
        began, address = time.monotonic(), ("127.0.0.1", server.port)
        callers = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(100)]
        for caller in callers:
            caller.sendall(b"GET /api/v1/nowhere HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert {caller.recv(12) for caller in callers} == {b"HTTP/1.1 404"}
        assert time.monotonic() - began < len(callers) * TURN_SECONDS
