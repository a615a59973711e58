"""Reaching a running server's database, to store a game that play would rarely reach."""

from contextlib import contextmanager

from tests.running import wait_until
from tilehouse.store.database import open_database, site_id
from tilehouse.store.profiles import find_profile


@contextmanager
def database_of(server):
    engine = open_database(server.database)
    try:
        yield engine
    finally:
        engine.dispose()


def profile_of(page, engine):
    """The id of the page's profile. A page that is still blank goes to the home page for one."""
    name = f"tilehouse_{site_id(engine)}"

    def token():
        return next((c["value"] for c in page.context.cookies() if c["name"] == name), None)

    if page.url == "about:blank":
        page.goto("/")
    wait_until(token)
    return find_profile(engine, token())
