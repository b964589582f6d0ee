"""Works out which encoding a file has, and refuses one that is not text."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable

from bullscows_qt.progress import Progress
from bullscows_qt.reasons import Malformed, Reason

from .text_file import TextFile

# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
# Python decodes these to text, but no file is saved in them.
_NOT_FOR_FILES = {"idna", "punycode", "undefined", "unicode-escape", "raw-unicode-escape"}
_HUNSPELL_NAMES = {"TIS620-2533": "tis-620", "MICROSOFT-CP1251": "cp1251"}
# Documents that can begin with pages of ASCII.
_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"%!PS")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Line ends, and the scripts from Latin to Arabic. UTF-16 read in the wrong byte order has few.
_COMMON_CHARACTERS = re.compile("[\t-\u06ff]")

# The rest of these constants tell Windows-1252 from other single-byte code pages.
_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ",  # French
    "áéíñóúü¿¡ºª",  # Spanish
    "àáâãçéêíóôõúüºª",  # Portuguese
    "àçèéíïòóúü",  # Catalan
    "àèéìíîòóùú",  # Italian
    "äöüßé",  # German
    "áäèéêëíïóöúü",  # Dutch
    "åæøéèêóòô",  # Danish, Norwegian
    "åäöéõüšž",  # Swedish, Finnish, Estonian
)
_ICELANDIC = "áðéíóúýþæöø"  # With Faroese.
_PUNCTUATION = "\xa0\xad‘’“”„…–—«»´·•€£°©®™"
_ANYTHING_WESTERN = "".join(_ALPHABETS) + _ICELANDIC + _PUNCTUATION + "§²³¼½¾×÷±µ¢¥"
_CENTRAL = (
    "ąćęłńóśźż",  # Polish
    "áäčďéěíĺľňóôŕřšťúůýž",  # Czech, Slovak
    "áéíóöőúüű",  # Hungarian
    "čćđšž",  # Croatian, Slovene
    "ăâîşţ",  # Romanian
)
_OTHER_CODE_PAGES = {
    "cp1250": _CENTRAL,
    "iso8859-2": _CENTRAL,
    "cp1254": ("âçğıİîöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "cp850": _ALPHABETS,
    "mac-roman": _ALPHABETS,
}

_ASCII = bytes(range(128))
_UNASSIGNED = frozenset(b"\x81\x8d\x8f\x90\x9d")
# A multi-byte UTF-8 character. It leaves out sequences that also occur in Windows-1252 text, such
# as the É of "CAFÉ" followed by a quote or a no-break space.
_UTF8 = re.compile(
    rb"\xc3[\x80-\x9f\xa1-\xbf]|(?<![A-Z\xc7])\xc3\xa0|\xc2[\xa0-\xbf]"
    rb"|[\xc4-\xdf](?![\x85\x91-\x94\xa0\xab\xad\xbb])[\x80-\xbf]"
    rb"|[\xe0-\xf4](?![\x85\x91-\x94\xa0])[\x80-\xbf]{2}"
)
# Cyrillic, Greek, Hebrew and Arabic words have no ASCII letter at all.
_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{3,}+(?![A-Za-z])")
# A symbol, or an accented capital, straight after a small letter.
_MISPLACED = re.compile(
    rb"(?<=[a-z])[\x82-\x84\x86-\x8c\x8e\x9f\xa1\xa2\xa4-\xa8\xb1\xb3\xb5\xb6\xb9\xbc-\xbf\xc2\xc3]"
)
_SAMPLE_BYTES = 20_000


def find_encoding(
    file: TextFile, chosen: str | None, declared: str | None, progress: Progress
) -> str:
    """A codec that decodes the whole file. Raises `Malformed` if none can be trusted.

    `chosen` is the encoding that the player named. `declared` is the one in a Hunspell `.aff` file,
    and is ignored if the player named one or the file itself shows its encoding.
    """
    head = file.read()
    if not head:
        raise Malformed(Reason.FILE_EMPTY)
    if head.startswith(_DOCUMENTS):
        raise Malformed(Reason.FILE_BINARY)
    evident = _from_byte_order_mark(head) or _unmarked_utf16(head)
    wide = chosen is not None and _codec(chosen).startswith(("utf-16", "utf-32"))
    if not (evident or wide) and _is_binary(head.decode("latin-1")):
        raise Malformed(Reason.FILE_BINARY)

    named = chosen if chosen is not None or evident else declared
    if named is not None:
        codec = _codec(named)
        agrees = evident is None or evident.startswith(codec)
        if not (agrees and _decodes(file, evident or codec, progress)):
            raise Malformed(Reason.WRONG_ENCODING, name=named)
        return evident or codec

    if _decodes(file, evident or "utf-8", lambda done: progress(done / 2)):
        return evident or "utf-8"
    if evident is None and is_western(
        map(_refuse_if_binary, file.pieces(lambda d: progress(0.5 + d / 2)))
    ):
        return "cp1252"
    raise Malformed(Reason.AMBIGUOUS_ENCODING)


def _codec(name: str) -> str:
    try:
        codec = codecs.lookup(_HUNSPELL_NAMES.get(name.upper(), name)).name
        if codec in _NOT_FOR_FILES:
            raise LookupError(name)
        "".encode(codec)  # Fails for the likes of zlib and rot13.
    except (LookupError, ValueError) as error:
        raise Malformed(Reason.WRONG_ENCODING, name=name) from error
    return codec.removesuffix("-sig")


def _from_byte_order_mark(head: bytes) -> str | None:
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
            shares[codec] = len(_COMMON_CHARACTERS.findall(text)) / len(text)
    # Whatever the script, a list has a line end every few letters.
    likely = [codec for codec in shares if shares[codec] >= 0.05]
    return max(likely, key=shares.__getitem__, default=None)


def _is_binary(text: str) -> bool:
    """Text may hold a stray control character, but not many, and never NUL."""
    return "\0" in text or len(_CONTROL.findall(text)) > 1 + len(text) // 50


def _refuse_if_binary(piece: bytes) -> bytes:
    if 0 in piece:
        raise Malformed(Reason.FILE_BINARY)
    return piece


def _decodes(file: TextFile, codec: str, progress: Progress) -> bool:
    try:
        for text in file.text(codec, progress, "strict"):
            if "\0" in text:
                raise Malformed(Reason.FILE_BINARY)
    except UnicodeError:
        return False
    return True


def is_western(pieces: Iterable[bytes]) -> bool:
    """Whether bytes that are not UTF-8 can be trusted to be Windows-1252.

    Nearly any bytes decode as Windows-1252. So this asks whether the result looks like a Western
    language, and whether another code page would give more likely letters.
    """
    counts: Counter[int] = Counter()
    odd = 0
    previous_end = b""
    for piece in pieces:
        if not piece.isascii():
            high = piece.translate(None, _ASCII)
            if _UTF8.search(
                previous_end + piece, max(0, len(previous_end) - 2)
            ) or _UNASSIGNED.intersection(high):
                return False
            # After this many bytes, the rest is only checked for UTF-8 and unassigned bytes.
            if counts.total() < _SAMPLE_BYTES:
                counts.update(high)
                odd += sum(map(len, _FOREIGN_WORD.findall(piece) + _MISPLACED.findall(piece)))
                if counts.total() >= _SAMPLE_BYTES and not _looks_western(counts, odd):
                    return False
        previous_end = piece[-3:]
    return _looks_western(counts, odd)


def _looks_western(counts: Counter[int], odd: int) -> bool:
    def explained(letters: str, codec: str) -> int:
        return sum(
            counts[byte] for byte in set((letters + letters.upper()).encode(codec, "ignore"))
        )

    total = counts.total()
    if odd > total / 4 or explained(_ANYTHING_WESTERN, "cp1252") < total / 2:
        return False
    alphabets = list(_ALPHABETS)
    # Turkish ğ, ı and ş have the bytes of ð, ý and þ, but Turkish has none of these vowels.
    if explained("áéíóúæ", "cp1252"):
        alphabets.append(_ICELANDIC)
    western = max(explained(letters + _PUNCTUATION, "cp1252") for letters in alphabets)
    rival = max(
        explained(letters + _PUNCTUATION * codec.startswith("cp125"), codec)
        for codec, languages in _OTHER_CODE_PAGES.items()
        for letters in languages
    )
    # Loan words fit no one language, so a poor Western fit alone is not enough to refuse.
    return rival <= western or rival < 0.95 * total
