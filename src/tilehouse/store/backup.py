"""Backups. Each is a whole SQLite database in one file, as it stood at one moment."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import sqlalchemy as sa

from tilehouse.errors import TilehouseError
from tilehouse.store.database import existing_file, file_of, open_database

_SIDE_FILES = ("-wal", "-shm")


def back_up(address: str | sa.URL, to: Path, now: datetime, *, replace: bool = False) -> Path:
    database = existing_file(address)
    if to.is_dir():
        to = _unused(to, "tilehouse", now)
    if str(to.resolve()) in [f"{database.resolve()}{end}" for end in ("", *_SIDE_FILES)]:
        raise TilehouseError("bad_backup", f"{to} is the database itself. Choose another file.")
    if to.exists() and not replace:
        raise TilehouseError("bad_backup", f"{to} exists already. Use --force to replace it.")
    with _explained(f"Cannot back up to {to}"), _copy_of(database, to.parent) as copy:
        _put(copy, to)
    return to


def bring_back(address: str | sa.URL, backup: Path, now: datetime) -> Path | None:
    """Replace the database, and say where the old one is kept, if there was one."""
    database, kept = file_of(address), None
    if not backup.is_file():
        raise TilehouseError("bad_backup", f"There is no file {backup}.")
    with _explained(f"Cannot restore {backup}"), _copy_of(backup, database.parent) as copy:
        _check(copy)
        open_database(sa.URL.create("sqlite", database=str(copy))).dispose()
        if database.exists():
            _check_unused(database)
            kept = _unused(database.parent, "before-restore", now)
            database.rename(kept)
        # A log left by a crash belongs to the old database, and would damage the new one.
        for end in _SIDE_FILES:
            if (side := Path(f"{database}{end}")).exists():
                side.rename(f"{kept or _unused(database.parent, 'before-restore', now)}{end}")
        _put(copy, database)
    return kept


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise TilehouseError("bad_backup", f"{what}: {reason}.") from None


@contextmanager
def _copy_of(source: Path, folder: Path) -> Iterator[Path]:
    """In a scratch folder, so that a failure leaves no half of a file under a real name."""
    with tempfile.TemporaryDirectory(prefix=".tilehouse-", dir=folder) as scratch:
        copy = Path(scratch, "copy")
        copy.touch(0o600)  # it holds every hidden tile
        with (
            closing(sqlite3.connect(source, timeout=10)) as old,
            closing(sqlite3.connect(copy)) as new,
        ):
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")
        yield copy


def _put(copy: Path, to: Path) -> None:
    with copy.open("rb+") as file:
        os.fsync(file.fileno())
    copy.replace(to)


def _check(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not names >= {"alembic_version", "site", "game_log"}:
            raise sqlite3.DatabaseError("it is not a backup of Tilehouse")
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")


def _check_unused(database: Path) -> None:
    with closing(sqlite3.connect(database, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            # Any other fault means damage, which is just when a backup is wanted.
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                message = "Tilehouse is running with this data. Stop it, and restore again."
                raise TilehouseError("in_use", message) from None


def _unused(folder: Path, name: str, now: datetime) -> Path:
    stem, copies = f"{name}-{now:%Y-%m-%d-%H%M%S}", 1
    path = folder / f"{stem}.sqlite3"
    while path.exists():
        copies += 1
        path = folder / f"{stem}-{copies}.sqlite3"
    return path
