"""The socket that tells a page of each change. Commands go by HTTP, where each gets its answer.

The server sends `{"party": view}`, `{"fault": code}`, or `{}` as a pulse. The page answers with
`{}`, at least every few seconds, and may send nothing else.
"""

import asyncio
import json
from contextlib import suppress

import sqlalchemy as sa
from anyio import to_thread
from fastapi import WebSocket, WebSocketDisconnect

from tilehouse.errors import TilehouseError
from tilehouse.server.context import ThisSite, profile_of
from tilehouse.server.limits import Rate, address_of
from tilehouse.server.parties.hosting import find, guest_at
from tilehouse.server.parties.rooms import Listener, Rooms
from tilehouse.store.parties.model import Party

PULSE = "{}"
PULSE_SECONDS = 5
SILENCE_SECONDS = 15

_REFUSED = 1008


async def party_socket(socket: WebSocket, site: ThisSite, code: str) -> None:
    rooms: Rooms = socket.app.state.rooms
    address = address_of(socket)

    def admit() -> tuple[Party, str]:
        profile = profile_of(socket, site)
        party = find(site, code, profile, address)
        return party, guest_at(party, profile).profile

    await socket.accept()
    try:
        party, profile = await to_thread.run_sync(admit)
        with (
            site.limits.sockets_at.place_for(address),
            site.limits.sockets.place_for(profile),
            rooms.listening(party, profile) as listener,
        ):
            speaking = asyncio.create_task(_speak(socket, listener))
            try:
                await _listen(socket)
            finally:
                speaking.cancel()
        return
    except TilehouseError as error:
        fault = error.code
    except sa.exc.SQLAlchemyError:
        fault = "storage_failed"
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(json.dumps({"fault": fault}))
        await socket.close(_REFUSED, fault)


async def _speak(socket: WebSocket, listener: Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the listening side hears of it too
        while True:
            message = PULSE
            with suppress(TimeoutError):
                async with asyncio.timeout(PULSE_SECONDS):
                    message = await listener.outbox.get()
            await socket.send_text(message)


async def _listen(socket: WebSocket) -> None:
    rate = Rate("too_fast", "messages", 100, 10)
    while True:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await socket.receive()
        except TimeoutError:
            raise TilehouseError("silent", "The page has stopped answering.") from None
        if message["type"] == "websocket.disconnect":
            return
        if message.get("text") != PULSE:
            raise TilehouseError("bad_message", "A page sends only its pulse.")
        rate.spend("")
