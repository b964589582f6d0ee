"""The links that carry a challenge or a reply."""

import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.features.friends.by_message import challenge_in_return, match_of
from bullscows_qt.features.friends.link_wording import link_text
from bullscows_qt.features.friends.links import (
    Attempt,
    Invitation,
    Link,
    LinkedGame,
    read_pasted,
    write_link,
)
from bullscows_qt.features.friends.network.invitations import EXAMPLE
from bullscows_qt.features.friends.occasion import Friends
from bullscows_qt.features.friends.result_wording import result_line
from bullscows_qt.game.ids import game_id
from bullscows_qt.game.moves import GiveUp
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Reason, Refusal, parse_code, parse_rules
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.matches import a_puzzle, play, refusal

GAME = solo(parse_rules("numbers"), (4, 2, 7, 1))
LINK = Link(GAME, Attempt("Zoë", ((0, 1, 2, 3), (4, 2, 7, 1)), True))
PUBLISHED = "bullscows:BC1-3G89-3MA0-NMD5/aeabswzcljx4hkzcfqrdamjsgmqdimrxgercymjmeirf3gk3plga"


def link(fields, version=1):
    body = json.dumps(fields).encode()
    data = bytes([version]) + len(body).to_bytes(2) + body
    data += zlib.crc32(game_id(GAME).encode() + data).to_bytes(4)
    return f"bullscows:{game_id(GAME)}/{base64.b32encode(data).decode()}"


def test_a_link_of_version_1_opens_for_ever():
    assert read_pasted(PUBLISHED, SHIPPED) == LINK
    assert write_link(LINK) == PUBLISHED


def test_every_wrong_character_and_every_cut_is_noticed():
    start = PUBLISHED.index("/") + 1
    for place in range(start, len(PUBLISHED) - 1):
        other = "b" if PUBLISHED[place] == "c" else "c"
        for text in (PUBLISHED[:place], PUBLISHED[:place] + other + PUBLISHED[place + 1 :]):
            with pytest.raises(Refusal) as refused:
                read_pasted(text, SHIPPED)
            assert refused.value.reason is Reason.DAMAGED_MESSAGE


def test_a_newer_link_is_named():
    with pytest.raises(Refusal) as refused:
        read_pasted(link([], 2), SHIPPED)
    assert refused.value.reason is Reason.FRIEND_IS_NEWER


VALUES = st.sampled_from(["", "4271", "4271 0123", "0123 0123", "0123", game_id(GAME), "x" * 30])
ANY = st.none() | st.integers() | st.text(max_size=5) | st.lists(st.none(), max_size=1) | VALUES


@given(st.dictionaries(st.integers(0, 8), ANY, max_size=3), st.sampled_from([4, 9, 9, 7]))
def test_a_forged_link_gives_a_legal_match_or_a_refusal(changes, length):
    fields = ["Ann", "0123", 0, "", "Bo", "4271", 0, 0, game_id(GAME)]
    forged = [changes.get(index, value) for index, value in enumerate(fields)][:length]
    with suppress(Refusal):
        match = match_of(read_pasted(link(forged), SHIPPED), "Ann")
        assert match.over == (length == 9)
        assert sorted(player.remote for player in match.players) == [False, True]
        if match.setup.origin.in_return:
            assert not challenge_in_return(match, SHIPPED).over


REPLY = replace(LINK, replier=Attempt("Bo", ((4, 2, 7, 1),)))
WORDS = Link(solo(rules := parse_rules("words"), parse_code(rules, "lamp")), Attempt("Ann"))
MANGLINGS = [
    lambda text: text.replace("-", "\N{EN DASH}"),
    lambda text: text.replace("-", "\N{NON-BREAKING HYPHEN}\N{ZERO WIDTH SPACE}"),
    lambda text: text.replace("bullscows:", "bullscows://"),
    lambda text: text.replace("bullscows:", ""),
    lambda text: f"Hi Bob, come and play: {text} and/or tell me why not",
    lambda text: f"<{text}>.",
    str.upper,
    str.lower,
]
manglings = st.lists(st.sampled_from(MANGLINGS), unique=True)


def outcome(text):
    try:
        return read_pasted(text, SHIPPED)
    except Refusal as refusal:
        return refusal.reason


@given(
    st.sampled_from([LINK, REPLY, WORDS, Invitation(EXAMPLE)]),
    manglings,
    st.integers(0, 2),
    st.integers(9, 90),
    st.sampled_from(["\n", "\r\n", "\n> ", " "]),
)
def test_a_mangled_link_opens_as_itself(sent, manglings, encodings, width, line_break):
    text = write_link(sent) if isinstance(sent, Link) else f"bullscows:{sent.code}"
    for mangle in manglings:
        text = mangle(text)
    if isinstance(sent, Link):
        text = line_break.join(text[start : start + width] for start in range(0, len(text), width))
    for _ in range(encodings):
        text = quote(text, safe="")
    assert outcome(text) == sent


@given(st.sampled_from([LINK, REPLY, WORDS]), manglings, st.data())
def test_a_link_that_has_lost_a_piece_never_opens_as_something_else(sent, manglings, data):
    text = write_link(sent)
    start = data.draw(st.integers(len("bullscows:"), len(text)))
    text = text[:start] + text[start + data.draw(st.sampled_from([1, 2, 999])) :]
    for mangle in manglings:
        text = mangle(text)
    opened = outcome(text)
    # With neither its scheme nor its slash, all that is left of a link is a game's ID.
    is_only_an_id = "bullscows" not in text.lower() and "aea" not in text.lower()
    allowed = [sent, LinkedGame(sent.game), *[sent.game] * is_only_an_id]
    assert isinstance(opened, Reason) or opened in allowed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Hi Bob, come and play: {EXAMPLE}", Invitation(EXAMPLE)),
        ("Hi Bob, come and play", Reason.NOT_AN_ID),
        (f"Try {game_id(GAME)}, I took 4/10", GAME),
        (game_id(GAME)[:-1], Reason.MISTYPED_ID),
        (PUBLISHED.partition("/")[0], LinkedGame(GAME)),
        (PUBLISHED[:16], Reason.DAMAGED_MESSAGE),
        ("bullscows:", Reason.DAMAGED_MESSAGE),
        (PUBLISHED.removeprefix("bullscows:").replace("/", " "), Reason.DAMAGED_MESSAGE),
        (f"> {PUBLISHED}\n\n{write_link(REPLY)}", REPLY),
        (f"{PUBLISHED} {write_link(REPLY)}", REPLY),
        (f"{write_link(REPLY)} Ann wrote: {PUBLISHED}", REPLY),
        (f"> {PUBLISHED}\n{write_link(REPLY)[:-9]}", Reason.DAMAGED_MESSAGE),
        (f"> {PUBLISHED}\n{write_link(REPLY)[:20]}", Reason.DAMAGED_MESSAGE),
        (f"> {write_link(REPLY)}\n{write_link(WORDS)}", WORDS),
        (f"> {PUBLISHED}\nLive instead? {EXAMPLE}", Invitation(EXAMPLE)),
        (f"[{PUBLISHED}]({PUBLISHED})", LINK),
        (f"{PUBLISHED} {write_link(WORDS)}", Reason.SEVERAL_LINKS),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_pasted_text_opens_what_was_meant_or_says_why_not(text, expected):
    assert outcome(text) == expected


def test_a_challenge_that_is_cracked_is_no_contest(ann):
    ann.start(match_of(Link(GAME, Attempt("Zoë", None, False)), "Ann"))
    ann.enter("1234", "4271")
    assert ann.ending.startswith("Cracked in 2")


def test_a_reply_carries_its_code_in_return():
    sent = replace(REPLY, in_return=game_id(WORDS.game))
    assert outcome(write_link(sent)) == sent


def test_a_link_with_a_puzzle_is_refused():
    puzzle = a_puzzle()
    for sent in (Link(puzzle, LINK.sender), replace(REPLY, in_return=game_id(puzzle))):
        assert outcome(write_link(sent)) is Reason.DAMAGED_MESSAGE


@pytest.mark.parametrize(
    ("sent", "opening", "result"),
    [
        (LINK, "Zoë challenges you", "The score to beat: 2, with help"),
        (REPLY, "Bo has played your", "Cracked in 1"),
    ],
)
def test_a_links_message_says_who_wrote_it_and_how_they_did(sent, opening, result):
    first, second, *_ = link_text(sent).translate({0x2068: None, 0x2069: None}).splitlines()
    assert (first[: len(opening)], second.split(" · ")[-1]) == (opening, result)


@pytest.mark.parametrize(
    ("sent", "why"), [(LINK, "met this code before"), (REPLY, "only the first reply")]
)
def test_a_game_by_message_that_is_not_counted_says_why(ann, sent, why):
    ann.play.part(Friends)
    ann.start(match_of(sent, "Ann").with_origin(replayed=True))
    if not sent.replier:
        ann.enter("4271")
    assert why in ann.ending


@pytest.mark.parametrize(("guess", "result"), [("4271", "Solved"), (GiveUp(), "Not solved")])
def test_a_shared_puzzle_says_whether_it_was_solved(guess, result):
    assert result_line(play(a_puzzle(), guess)) == result


def test_a_senders_code_that_is_no_word_is_refused(game):
    game.add_list("week", "cat\ndog\n", "any")
    rules = parse_rules("words:3@week", game.lists)
    sent = Link(solo(rules), Attempt("Ann"), rules.read("TAG"))
    with refusal(Reason.DAMAGED_MESSAGE):
        read_pasted(write_link(sent), game.lists)
