"""A guest's page sends these messages. Anything of another shape is refused."""

import hashlib
import hmac
import re
from functools import lru_cache
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json

from bullscows_qt.game.people import Avatar
from bullscows_qt.reasons import Malformed, Reason, Refusal
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import speaking
from bullscows_qt.text.languages import LANGUAGES, Language
from bullscows_qt.text.refusals import explain
from bullscows_qt.text.wording import secret_refusal_text

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_Code = Annotated[tuple[_Count, ...], Meta(max_length=32)]


class Knock(Struct, tag="knock"):
    pin: str
    language: str = ""


class Join(Struct, tag="join"):
    pin: str
    face: Avatar
    ticket: Annotated[str, Meta(min_length=16)]
    name: str = ""
    language: str = ""


class Return(Struct, tag="return"):
    token: str
    language: str = ""


class SentGuess(Struct, tag="guess"):
    code: _Code
    serial: _Count
    row: _Count


class SentSecret(Struct, tag="hide"):
    code: _Code
    serial: _Count


class Check(Struct, tag="check"):
    code: _Code


class Ping(Struct, tag="ping"):
    pass


Message = Knock | Join | Return | SentGuess | SentSecret | Check | Ping
_DECODER: json.Decoder[Message] = json.Decoder(Message)


def read_message(data: bytes) -> Message:
    try:
        return _DECODER.decode(data)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(Reason.UNREADABLE_REQUEST) from error


def write_message(kind: str, **fields: object) -> bytes:
    return json.encode({"type": kind, **fields})


def write_refusal(refusal: Refusal, language: Language) -> bytes:
    return _written_refusal(refusal.reason, language, tuple(refusal.details.items()))


def write_secret_refusal(rules: Rules, refusal: Refusal, language: Language) -> bytes:
    """The page speaks a refusal, so this one names none of the symbols."""
    with speaking(language):
        text = secret_refusal_text(rules, refusal)
    return write_message("refused", reason=refusal.reason.name, text=text)


@lru_cache(256)
def _written_refusal(
    reason: Reason, language: Language, details: tuple[tuple[str, object], ...]
) -> bytes:
    """Finding a sentence is slow enough for a stranger to waste the room's time with."""
    with speaking(language):
        text = explain(Refusal(reason, **dict(details)))
    return write_message("refused", reason=reason.name, text=text)


def token_for(room_id: int, ticket: str) -> str:
    """The same ticket gives the same token, so a join that is sent twice seats one guest."""
    return hmac.new(room_id.to_bytes(8), ticket.encode(), "sha256").hexdigest()


def digest_of(token: str) -> str:
    """Only this is stored, so the store and its backups give nobody a seat."""
    return hashlib.sha256(token.encode()).hexdigest()


def language_in(wishes: str) -> Language:
    """Return the first that the game speaks. A browser lists its languages best first.

    >>> language_in("nl-BE,pt-BR;q=0.9,en;q=0.8"), language_in("tlh")
    (<Language.PORTUGUESE: 'pt'>, <Language.ENGLISH: 'en'>)
    """
    codes = re.findall(r"(?:^|,)\s*([a-z]+)", wishes.lower())
    return next((Language(code) for code in codes if code in LANGUAGES), Language.ENGLISH)
