"""The socket that tells a page of each change, and takes its moves.

The server sends `{"party": view}`, `{"fault": code}`, or `{}` as a pulse. The page sends `{}` every
few seconds, or a move. That is a command as it would be posted, and costs far less than a request.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import sqlalchemy as sa
from anyio import to_thread
from fastapi import WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from tilehouse.errors import TilehouseError
from tilehouse.server.context import Site, ThisSite, profile_of
from tilehouse.server.limits import Rate, address_of
from tilehouse.server.parties.commanding import deliver
from tilehouse.server.parties.commands import Move, PartyCommand
from tilehouse.server.parties.hosting import find, guest_at
from tilehouse.server.parties.rooms import Listener, Rooms
from tilehouse.server.parties.views import PartyView
from tilehouse.server.problems import malformed, refusal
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
                await _listen(socket, lambda move: _answer(socket, site, code, listener, move))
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


async def _listen(socket: WebSocket, answer: Callable[[PartyCommand], Awaitable[None]]) -> None:
    rate = Rate("too_fast", "messages", 100, 10)
    while True:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await socket.receive()
        except TimeoutError:
            raise TilehouseError("silent", "The page has stopped answering.") from None
        if message["type"] == "websocket.disconnect":
            return
        rate.spend("")
        if (text := message.get("text")) != PULSE:
            await answer(_read_move(text or ""))


def _read_move(text: str) -> PartyCommand:
    with suppress(ValidationError):
        move = PartyCommand.model_validate_json(text)
        if isinstance(move.command, Move):
            return move
    raise TilehouseError("bad_message", "A page sends only its pulse and its moves.")


async def _answer(
    socket: WebSocket, site: Site, code: str, listener: Listener, move: PartyCommand
) -> None:
    began = time.perf_counter()
    try:
        profile, sitting = await deliver(site, socket, code, move)
    except (TilehouseError, RequestValidationError) as error:
        refused = refusal(error) if isinstance(error, TilehouseError) else malformed(error)
        status, part, text = refused.status_code, "problem", bytes(refused.body).decode()
    else:
        view = PartyView.of(sitting, profile)
        status, part, text = 200, "party", view.as_json()
        listener.has_been_told(view.version)
        socket.app.state.rooms.answered(sitting.party.id, profile, view.version, text)
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(f'{{"id":"{move.id}","status":{status},"{part}":{text}}}')
    for observe in site.observers:
        observe("SOCKET", "command_party", status, time.perf_counter() - began)
