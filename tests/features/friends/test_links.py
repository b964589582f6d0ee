"""The links that carry a challenge or a reply."""

import base64
import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.features.friends.by_message import challenge_in_return, match_of
from bullscows_qt.features.friends.links import Attempt, Link, read_pasted, write_link
from bullscows_qt.game.ids import game_id
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Reason, Refusal, parse_rules
from bullscows_qt.word_lists.lists import SHIPPED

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
