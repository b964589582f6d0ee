"""A link holds a challenge or its reply. The layout is in docs/maintaining/formats.md."""

import base64
import re
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeAlias
from urllib.parse import unquote

import msgspec

from bullscows_qt.game.ids import game_id, id_without_words, open_id
from bullscows_qt.game.match import Match
from bullscows_qt.game.players import clean_name
from bullscows_qt.rules import Code, Illegal, Malformed, Reason, Refusal, Rules, parse_code
from bullscows_qt.word_lists.lists import ListSource

from .network.invitations import find_invitation

SCHEME = "bullscows:"
_VERSION = 1
_HEAD, _CHECK = 3, 4
_LONGEST_TEXT = 100_000
_MOST_GUESSES = 500
_MOST_LINKS = 50
_BODY = "AEA"
"""What follows the slash begins with this, which spells the version and a short length."""
_SCHEME_BEFORE_ID = re.compile(rf"{SCHEME.upper()}/*(?=BC)")
_BEGINS_ID = re.compile(r"\bB ?C\W?(\d|[OIL]\b)", re.IGNORECASE)


class Attempt(NamedTuple):
    """This is one person's game. The scores follow from the code."""

    name: str
    guesses: tuple[Code, ...] | None = None
    """This is None for a sender who chose the code, and did not play."""
    helped: bool = False


@dataclass(frozen=True)
class Link:
    """A reply repeats its challenge, so that the sender need keep nothing."""

    game: Match
    """This is the solo game that the challenge sets."""
    sender: Attempt
    senders_code: Code | None = None
    """This is set if the sender played another code: the one that the friend had sent before."""
    replier: Attempt | None = None
    replayed: bool = False
    in_return: str = ""
    """This is the ID of a game that the replier sends back."""


class Invitation(NamedTuple):
    """This invites a friend to a live game."""

    code: str


class LinkedGame(NamedTuple):
    """A link with only an ID may be a challenge cut at its slash, so the player is asked."""

    game: Match


Sent: TypeAlias = Link | Match | LinkedGame | Invitation


class _ChallengeFields(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """A link holds these as a JSON list."""

    sender: str
    guesses: str | None
    helped: int | bool
    senders_code: str | None


class _ReplyFields(_ChallengeFields):
    replier: str
    repliers_guesses: str | None
    replier_helped: int | bool
    replayed: int | bool
    in_return: str | None


def write_link(link: Link) -> str:
    rules, identity = link.game.rules, game_id(link.game)
    fields = [*_attempt_fields(rules, link.sender), rules.write(link.senders_code or ())]
    if link.replier:
        fields += [*_attempt_fields(rules, link.replier), int(link.replayed), link.in_return]
    body = msgspec.json.encode(fields)
    data = bytes([_VERSION]) + len(body).to_bytes(2) + body
    spelt = base64.b32encode(data + _checksum(identity, data)).decode().rstrip("=").lower()
    return f"{SCHEME}{identity}/{spelt}"


def read_pasted(text: str, lists: ListSource) -> Sent:
    """Read whatever a friend has sent, however a mail or chat program has dressed it."""
    # A program that wraps a link in one of its own encodes it twice.
    text = unicodedata.normalize("NFKC", unquote(unquote(text[:_LONGEST_TEXT])))
    if (unquoted := re.sub(r"(?m)^[ \t]*>.*", "", text)) != text:
        with suppress(Refusal):
            # An ID may be the start of a link whose next line has gained a quote mark.
            if isinstance(sent := _read_text(unquoted, lists), Link | Invitation):
                return sent
    return _read_text(text, lists)


def _read_text(text: str, lists: ListSource) -> Sent:
    squeezed = re.sub(r"[^0-9A-Z:/]", "", text.upper())
    if links := _links_in(squeezed, lists):
        first, *others = [link for link in links if link.replier] or links
        if any(other != first for other in others):
            raise Illegal(Reason.SEVERAL_LINKS)
        return first
    linked = _SCHEME_BEFORE_ID.search(squeezed)
    try:
        game = _game_in(text, lists) if linked else open_id(text, lists)
    except Refusal as refusal:
        # Ordinary words can hold what begins an ID: "Bob, come" has BC0.
        by_chance = refusal.reason is Reason.MISTYPED_ID and not _BEGINS_ID.search(text)
        if refusal.reason is not Reason.NOT_AN_ID and not by_chance:
            raise
        return _read_invitation(text, linked=SCHEME.upper() in squeezed)
    for written in (game_id(game), id_without_words(game)):
        if re.search(f"{written.replace('-', '')}[:/]*(/|{_BODY})", squeezed):
            raise Malformed(Reason.DAMAGED_MESSAGE)  # Playing it alone would spoil the challenge.
    return LinkedGame(game) if linked else game


def _links_in(squeezed: str, lists: ListSource) -> list[Link]:
    """Refuse them all if one is damaged, since that may be the one that was meant."""
    links: list[Link] = []
    marked = _SCHEME_BEFORE_ID.sub("!", squeezed)
    for before, after in pairwise(marked.split("/")):
        head = re.split(r"(?=!)|:", before)[-1]
        if head.startswith("!") or (after.startswith(_BODY) and re.search(r"BC\d", head)):
            if len(links) == _MOST_LINKS:
                raise Illegal(Reason.SEVERAL_LINKS)
            links.append(_read_link(_game_in(head, lists), re.split("[^A-Z2-7]", after)[0], lists))
    if links and re.search(r"![^/!:]*([!:]|$)", marked):
        raise Malformed(Reason.DAMAGED_MESSAGE)
    return links


def _game_in(head: str, lists: ListSource) -> Match:
    try:
        return open_id(head, lists)
    except Malformed as refusal:
        if refusal.reason in (Reason.MISTYPED_ID, Reason.NOT_AN_ID):
            raise Malformed(Reason.DAMAGED_MESSAGE) from refusal
        raise


def _read_invitation(text: str, linked: bool) -> Invitation:
    try:
        return Invitation(find_invitation(text))
    except Refusal as refusal:
        if re.search(rf"(?i){SCHEME}/*\d", text) or re.fullmatch(r"\W*\d.{0,40}", text.strip()):
            raise
        raise Malformed(Reason.DAMAGED_MESSAGE if linked else Reason.NOT_AN_ID) from refusal


def _read_link(game: Match, spelt: str, lists: ListSource) -> Link:
    # Words that follow the link run on into it, so its own length says where it ends.
    data = base64.b32decode(spelt + "A" * (-len(spelt) % 8))
    end = _HEAD + int.from_bytes(data[1:_HEAD])
    checksums = (_checksum(write(game), data[:end]) for write in (game_id, id_without_words))
    if data[end : end + _CHECK] not in checksums:
        raise Malformed(Reason.DAMAGED_MESSAGE)
    if data[0] > _VERSION:
        raise Illegal(Reason.FRIEND_IS_NEWER)
    try:
        fields = msgspec.json.decode(data[_HEAD:end], type=list)
        is_reply = len(fields) > len(_ChallengeFields.__struct_fields__)
        shape = _ReplyFields if is_reply else _ChallengeFields
        return _link(game, msgspec.convert(fields, shape), lists)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Malformed(Reason.DAMAGED_MESSAGE) from error


def _link(game: Match, fields: _ChallengeFields, lists: ListSource) -> Link:
    rules = game.rules
    sender = _attempt(rules, fields.sender, fields.guesses, fields.helped)
    code = parse_code(rules, fields.senders_code) if fields.senders_code else None
    if code:
        rules.check_secret(code)
    _refuse_puzzle(game)
    if not isinstance(fields, _ReplyFields):
        return Link(game, sender, code)
    if fields.in_return:
        _refuse_puzzle(open_id(fields.in_return, lists))
    replier = _attempt(rules, fields.replier, fields.repliers_guesses or "", fields.replier_helped)
    return Link(game, sender, code, replier, bool(fields.replayed), fields.in_return or "")


def _refuse_puzzle(game: Match) -> None:
    if game.way.one_try:
        raise ValueError("a puzzle is no challenge")


def _attempt_fields(rules: Rules, attempt: Attempt) -> list[object]:
    guesses = None if attempt.guesses is None else " ".join(map(rules.write, attempt.guesses))
    return [attempt.name, guesses, int(attempt.helped)]


def _attempt(rules: Rules, name: str, guesses: str | None, helped: int) -> Attempt:
    if len((guesses or "").split()) > _MOST_GUESSES:
        raise ValueError("too many guesses")
    codes = None if guesses is None else tuple(parse_code(rules, each) for each in guesses.split())
    return Attempt(clean_name(name), codes, bool(helped))


def _checksum(identity: str, data: bytes) -> bytes:
    return zlib.crc32(identity.encode() + data).to_bytes(_CHECK)
