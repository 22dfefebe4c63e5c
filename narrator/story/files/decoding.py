"""From a file's bytes to its text, whichever editor saved it."""

import re
import string

_NOT_PLAIN_TEXT = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
# What Notepad and TextEdit save. With every encoding to choose from, short files are guessed far worse.
_ENCODINGS = (
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "cp1250", "cp1253", "cp1254", "mac_roman"),
)
# Letters and digits as an East Asian keyboard types them.
_FULL_WIDTH = {ord(plain) + 0xFEE0: plain for plain in string.ascii_letters + string.digits}


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the encoding that it was taken to be in. Raises ValueError for what is not plain text."""
    if data.startswith(_NOT_PLAIN_TEXT):
        raise ValueError("not plain text")
    encoding = "utf-8" if _is_utf8(data) else _detected(data)
    text = re.sub("\r{1,2}\n|[\r\u2028\u2029]", "\n", data.decode(encoding))
    return text.rstrip("\x00\x1a").translate(_FULL_WIDTH), encoding


def _is_utf8(data: bytes) -> bool:
    return not _is_wide(data) and data.decode("utf-8", "ignore").encode() == data


def _is_wide(data: bytes) -> bool:
    """UTF-16 and UTF-32 fill a plain letter out with zero bytes."""
    return b"\0" in data.rstrip(b"\0")


def _detected(data: bytes) -> str:
    # Imported late: it is slow to load on a Pi, and nearly every file is UTF-8.
    import chardet

    # A story's English keys and notes would outweigh its few words in another alphabet.
    sample = data if _is_wide(data) else b"\n".join(row for row in data.splitlines() if not row.isascii())
    if (encoding := chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]) is None:
        raise ValueError("not plain text")
    return encoding
