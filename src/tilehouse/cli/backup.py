"""`tilehouse backup` and `tilehouse restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tilehouse.cli.places import DatabaseUrl, DataDir, database_at


def backup(
    file: Annotated[
        Path, Argument(help="The file to write, or a folder for one named by the time.")
    ] = Path(),
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Save everything in one file. Tilehouse may be running."""
    from tilehouse.store.backup import back_up

    saved = back_up(database_at(data_dir, database_url), file, datetime.now(UTC), replace=force)
    print(f"Saved everything in {saved}")


def restore(
    file: Annotated[Path, Argument(help="A file that `tilehouse backup` wrote.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Bring back everything in a backup. Stop Tilehouse first."""
    from tilehouse.store.backup import bring_back

    kept = bring_back(database_at(data_dir, database_url), file, datetime.now(UTC))
    print(f"Restored {file}")
    if kept:
        print(f"What it replaced is kept in {kept}")
