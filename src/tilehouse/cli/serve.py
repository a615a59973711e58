"""`tilehouse serve`."""

from pathlib import Path
from typing import Annotated

import platformdirs
from typer import Option

DEFAULT_PORT = 8144


def serve(
    host: Annotated[
        str, Option(envvar="TILEHOUSE_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="TILEHOUSE_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="TILEHOUSE_NO_BROWSER", help="Do not open a browser.")
    ] = False,
    data_dir: Annotated[
        Path | None,
        Option(envvar="TILEHOUSE_DATA_DIR", help="Keep games here, not in your user data folder."),
    ] = None,
    database_url: Annotated[
        str | None,
        Option(envvar="TILEHOUSE_DATABASE_URL", help="sqlite:///FILE, in place of a data folder."),
    ] = None,
) -> None:
    """Start Tilehouse and open it in the browser."""
    # Imported late, so that the other commands start without a web framework.
    from tilehouse.server.launch import launch
    from tilehouse.store.database import url_in

    folder = data_dir or platformdirs.user_data_path("tilehouse", appauthor=False)
    launch(host, port, database_url or url_in(folder.expanduser()), browser=not no_browser)
