"""The options that say where a Tilehouse keeps its data, and where it is reached."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
from typer import Option

if TYPE_CHECKING:
    import sqlalchemy as sa

DataDir = Annotated[
    Path | None,
    Option(envvar="TILEHOUSE_DATA_DIR", help="Keep games here, not in your user data folder."),
]
DatabaseUrl = Annotated[
    str | None,
    Option(
        envvar="TILEHOUSE_DATABASE_URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME, in place of a data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    Option(envvar="TILEHOUSE_PUBLIC_URL", help="Where friends reach Tilehouse: https://HOST."),
]


def database_at(data_dir: Path | None, database_url: str | None) -> "str | sa.URL":
    from tilehouse.store.database import url_in

    folder = data_dir or platformdirs.user_data_path("tilehouse", appauthor=False)
    return database_url or url_in(folder.expanduser())
