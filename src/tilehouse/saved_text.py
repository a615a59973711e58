"""The text of a file, in whichever encoding it was saved."""

import codecs


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # With no mark, UTF-16 shows by the zero in every other byte.
    unpadded = data.rstrip(b"\0")
    for zeros, encoding in ((unpadded[1::2], "utf-16-le"), (unpadded[::2], "utf-16-be")):
        if zeros.count(0) > len(unpadded) / 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "\n".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).split(b"\n")))


def _decode_line(data: bytes) -> str:
    """One at a time, since a file that two editors touched may mix its encodings."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
