"""The files in a zip. Nothing is written to disk."""

import io
import zipfile
import zlib

from tilehouse.errors import InvalidInputError
from tilehouse.solitaire.formats.limits import (
    MAX_BYTES,
    MAX_UNPACKED_BYTES,
    MAX_ZIP_ENTRIES,
    TooMuchError,
    too_large,
)

_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    OverflowError,
    ValueError,
)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unzip(data: bytes) -> list[tuple[str, bytes | InvalidInputError]]:
    """Each file's path, with its contents or the reason that they cannot be had."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGED:
        raise _bad_zip("This zip is damaged or cut short.") from None
    entries = archive.infolist()
    if len(entries) > MAX_ZIP_ENTRIES:
        raise TooMuchError("zip_too_large", f"A zip may hold at most {MAX_ZIP_ENTRIES:,} files.")
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise TooMuchError(
            "zip_too_large", f"A zip may unpack to at most {MAX_UNPACKED_BYTES:,} bytes."
        )
    return [
        (entry.filename, _contents(archive, entry))
        for entry in entries
        if not _is_clutter(entry.filename)
    ]


def _is_clutter(path: str) -> bool:
    """A folder, or what a file manager leaves in one."""
    name = path.replace("\\", "/").rpartition("/")[2].lower()
    return name in ("", "thumbs.db", "desktop.ini") or name.startswith(".")


def _contents(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes | InvalidInputError:
    if entry.file_size > MAX_BYTES:
        return too_large()
    if entry.flag_bits & 1:
        return _bad_zip("This file is locked with a password. Unzip it first.")
    # zipfile unpacks the other methods without regard to the size that is asked for.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return _bad_zip("This file is packed by an unusual method. Unzip it first.")
    try:
        with archive.open(entry) as file:
            data = file.read(entry.file_size + 1)
    except _DAMAGED:
        return _bad_zip("This file is damaged inside the zip.")
    return _bad_zip("A zip inside a zip is not opened. Unzip it first.") if is_zip(data) else data


def _bad_zip(message: str) -> InvalidInputError:
    return InvalidInputError("bad_zip", message)
