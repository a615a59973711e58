"""Putting the web application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse

from tilehouse.server.areas import AREAS, ROOT, Area, router_of
from tilehouse.server.context import Site, ThisSite
from tilehouse.server.guard import Guard
from tilehouse.server.pages import FrontEnd
from tilehouse.server.parties.host import Host
from tilehouse.server.parties.timekeeping import Timekeepers
from tilehouse.server.problems import STORAGE_FAULTS, explain_refusals, unsaved
from tilehouse.server.sweeping import Sweeper
from tilehouse.server.upkeep import keep_clear, keep_settled
from tilehouse.store.database import try_writing
from tilehouse.store.files import settle


def create_api() -> FastAPI:
    """The routes alone, which is enough to describe them."""
    app = _bare_app()
    for area in AREAS:
        app.include_router(router_of(area))
    return app


def _bare_app() -> FastAPI:
    app = FastAPI(
        title="Tilehouse",
        version="1",
        lifespan=_lifespan,
        # This also leaves out the stock documentation pages, which load scripts from a third party.
        openapi_url=None,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_api_route("/healthz", health, methods=["GET", "HEAD"], include_in_schema=False)
    explain_refusals(app)
    return app


def create_app(site: Site) -> FastAPI:
    app = _bare_app()
    app.state.site = site
    app.state.host = Host(site)
    app.state.timekeepers = Timekeepers(app.state.host)
    app.add_api_route(f"{ROOT}/openapi.json", describe, methods=["GET", "HEAD"])
    app.router.routes.extend(map(Area, AREAS))
    front_end = FrontEnd()
    app.include_router(front_end.router)
    app.add_middleware(GZipMiddleware, minimum_size=4_000, compresslevel=5)
    app.add_middleware(Guard, build=front_end.build, site=site)
    app.add_middleware(Sweeper)
    return app


@cache
def _description() -> dict[str, Any]:
    return create_api().openapi()


def describe() -> JSONResponse:
    return JSONResponse(_description())


def health(site: ThisSite) -> JSONResponse:
    """Games need a database that can be written."""
    about = {"app": "tilehouse", "site": site.id}
    try:
        try_writing(site.engine, site.now())
    except STORAGE_FAULTS as error:
        return JSONResponse(about | {"status": "failing"} | unsaved(site, error).model_dump(), 503)
    return JSONResponse(about | {"status": "ok"})


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    site: Site = app.state.site
    app.state.timekeepers.open()
    upkeep = [asyncio.create_task(chore(site)) for chore in (keep_clear, keep_settled)]
    yield
    await site.switch.set(None, app, site.reach.port)
    for chore in upkeep:
        chore.cancel()
    await app.state.timekeepers.close()
    site.stop_workers()
    settle(site.engine)
    site.engine.dispose()
