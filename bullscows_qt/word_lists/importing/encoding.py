"""Which encoding a file has, and whether it is text at all."""

import codecs
import re

from ...progress import Progress
from ...reasons import Malformed, Reason
from .source import Source
from .western import is_western

# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
# Python decodes these to text, but no file is saved in them.
_NOT_FOR_FILES = {"idna", "punycode", "undefined", "unicode-escape", "raw-unicode-escape"}
# Documents that can begin with pages of ASCII.
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"%!PS")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Line ends, and Latin to Arabic. With the bytes swapped, next to none of these remain.
_LOW = re.compile("[\t-\u06ff]")


def find_encoding(
    source: Source, chosen: str | None, declared: str | None, progress: Progress
) -> str:
    """A codec that reads the whole file. A byte-order mark outranks what an `.aff` declares."""
    head = source.read()
    if not head:
        raise Malformed(Reason.FILE_EMPTY)
    if head.startswith(_DOCUMENTS):
        raise Malformed(Reason.FILE_BINARY)
    evident = _marked(head) or _unmarked_utf16(head)
    wide = chosen is not None and _codec(chosen).startswith(("utf-16", "utf-32"))
    if not (evident or wide) and _is_binary(head.decode("latin-1")):
        raise Malformed(Reason.FILE_BINARY)

    named = chosen if chosen is not None or evident else declared
    if named is not None:
        codec = _codec(named)
        agrees = evident is None or evident.startswith(codec)
        if not (agrees and _fits(source, evident or codec, progress)):
            raise Malformed(Reason.WRONG_ENCODING, name=named)
        return evident or codec

    if _fits(source, evident or "utf-8", lambda done: progress(done / 2)):
        return evident or "utf-8"
    if evident is None and is_western(
        map(_textual, source.pieces(lambda d: progress(0.5 + d / 2)))
    ):
        return "cp1252"
    raise Malformed(Reason.AMBIGUOUS_ENCODING)


def _codec(name: str) -> str:
    try:
        codec = codecs.lookup(name).name
        if codec in _NOT_FOR_FILES:
            raise LookupError(name)
        "".encode(codec)  # Fails for the likes of zlib and rot13.
    except (LookupError, ValueError) as error:
        raise Malformed(Reason.WRONG_ENCODING, name=name) from error
    return codec.removesuffix("-sig")


def _marked(head: bytes) -> str | None:
    return next((codec for codec in _MARKED if head.startswith("\ufeff".encode(codec))), None)


def _unmarked_utf16(head: bytes) -> str | None:
    if not _is_binary(head.decode("latin-1")):
        return None
    shares = {}
    for codec in ("utf-16-le", "utf-16-be"):
        try:
            text = codecs.getincrementaldecoder(codec)().decode(head)
        except UnicodeError:
            continue
        if len(text) >= 3 and not _is_binary(text):
            shares[codec] = len(_LOW.findall(text)) / len(text)
    # Whatever the script, a list has a line end every few letters.
    likely = [codec for codec in shares if shares[codec] >= 0.05]
    return max(likely, key=shares.__getitem__, default=None)


def _is_binary(text: str) -> bool:
    """Text may hold a stray control character, but not many, and never NUL."""
    return "\0" in text or len(_CONTROL.findall(text)) > 1 + len(text) // 50


def _textual(piece: bytes) -> bytes:
    if 0 in piece:
        raise Malformed(Reason.FILE_BINARY)
    return piece


def _fits(source: Source, codec: str, progress: Progress) -> bool:
    try:
        for text in source.text(codec, progress, "strict"):
            if "\0" in text:
                raise Malformed(Reason.FILE_BINARY)
    except UnicodeError:
        return False
    return True
