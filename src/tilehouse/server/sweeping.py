"""Letting go of uploads.

An error that crosses threads ends in a cycle with its frames, and they hold the request's body.
The collector counts objects and not bytes, so by itself it would leave gigabytes lying.
"""

import gc

from starlette.types import ASGIApp, Message, Receive, Scope, Send

SWEPT_BYTES = 32_000_000


class Sweeper:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._received = app, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def weighed() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            return message

        try:
            await self._app(scope, weighed, send)
        finally:
            self._received += size
            if self._received > SWEPT_BYTES:
                self._received = 0
                gc.collect()
