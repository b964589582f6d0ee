"""Real lines, through the real relay on loopback."""

import gc
import queue
import sys
import weakref
from dataclasses import replace

import pytest
from twisted.internet.threads import blockingCallFromThread

from bullscows_qt.features.friends.network import limits
from bullscows_qt.features.friends.network.address import relay_address
from bullscows_qt.features.friends.network.connection import reactor
from bullscows_qt.features.friends.network.events import (
    Caller,
    Failed,
    Invited,
    Met,
    Received,
    State,
)
from bullscows_qt.features.friends.network.invitations import EXAMPLE, WORDS, find_invitation
from bullscows_qt.features.friends.network.line import Line
from bullscows_qt.rules import Reason, Refusal
from tests.support import loopback_only
from tests.support.relay import QUICK, Relay
from tests.support.waiting import wait_for


class End:
    def __init__(self, address, hosting):
        self._events = queue.SimpleQueue()
        self.line = Line(address, hosting, self._events.put, Caller())

    def next(self, wanted):
        """Passes over other events."""
        while True:
            event = self._events.get(timeout=60)
            if event is wanted or type(event) is wanted:
                return event

    @property
    def failure(self):
        return self.next(Failed).refusal.reason


@pytest.fixture
def end(relay):
    made = []

    def make(hosting, address=relay.address):
        made.append(End(address, hosting))
        return made[-1]

    yield make
    for each in made:
        each.line.close()


def meet(end, *address):
    host, guest = end(True, *address), end(False, *address)
    host.line.invite()
    code = host.next(Invited).code
    guest.line.join(code.upper().replace("-", "  "))
    key = host.next(Met).key
    assert guest.next(Met).key == key
    talk(host, guest)
    return host, guest, key, code


def talk(one, other):
    for each in (one, other):
        each.next(State.CONNECTED)
    one.line.send(b"moo")
    assert other.next(Received).data == b"moo"


@pytest.mark.parametrize(
    "text",
    [
        "7 Purple  SAUSAGE",
        "7purplesausage",
        "７–purple—sausage.",
        "Ann 2 invites you at 10 30!\nbullscows:7-purple-\nsausage See you",
    ],
)
def test_a_code_is_found_in_any_case_or_spacing(text):
    assert find_invitation(text) == EXAMPLE


def test_no_word_begins_another_so_a_code_needs_no_spaces():
    assert len(set(WORDS)) ** 2 >= 2**16
    assert not [(a, b) for a in WORDS for b in WORDS if a != b and b.startswith(a)]


def test_a_misspelt_word_does_not_use_the_invitation_up(end):
    host, careless, guest = end(True), end(False), end(False)
    host.line.invite()
    code = host.next(Invited).code
    careless.line.join(code.replace("-", "-q"))
    assert careless.failure is Reason.MISSPELT_INVITATION
    guest.line.join(code)
    talk(host, guest)


def test_a_wrong_code_is_told_to_both(end):
    host, guest = end(True), end(False)
    host.line.invite()
    number, _, words = host.next(Invited).code.partition("-")
    guest.line.join(number + ("-acorn-zebra" if "purple" in words else EXAMPLE[1:]))
    assert (host.failure, guest.failure) == (Reason.GUEST_WAS_WRONG, Reason.WRONG_INVITATION)


def test_a_used_code_and_an_expired_one(end, monkeypatch):
    *_, code = meet(end)
    monkeypatch.setattr(limits, "PATIENCE", replace(QUICK, host=0.2, invitation=0.2))
    late = end(False)
    late.line.join(code)
    assert late.failure is Reason.NO_HOST
    lonely = end(True)
    lonely.line.invite()
    assert lonely.failure is Reason.NOBODY_JOINED


def test_no_relay_and_no_address(end):
    for address, reason in (
        ("ws://127.0.0.1:9/v1", Reason.RELAY_BLOCKED),
        ("a b", Reason.BAD_RELAY),
    ):
        host = end(True, address)
        host.line.invite()
        assert host.failure is reason


@pytest.mark.parametrize("text", ["", "http://a/v1", "ws://", "a:0", "a:70000", "ws://[", "a b"])
def test_what_is_no_address(text):
    with pytest.raises(Refusal):
        relay_address(text)


def test_a_newer_release_is_named(end, monkeypatch):
    host = end(True)
    host.line.invite()
    code = host.next(Invited).code
    monkeypatch.setattr("bullscows_qt.features.friends.network.connection.PROTOCOL", 3)
    guest = end(False)
    guest.line.join(code)
    assert guest.failure is Reason.FRIEND_IS_OLDER


def test_the_two_meet_again_after_the_relay_restarts(end):
    with Relay() as own:
        host, guest, *_ = meet(end, own.address)
        own.kill()
        for each in (host, guest):
            each.next(State.NO_RELAY)
        own.start()
        talk(guest, host)


def test_they_meet_past_places_that_are_still_claimed(end):
    host, guest, key, _ = meet(end)
    host.line.close()
    guest.line.close()
    # The host's own second window takes the first place along with it.
    twins = [end(True), end(True)]
    for twin in twins:
        twin.line.meet_again(key)
        twin.next(State.WAITING)
    twins[0].line.close()
    back = end(False)
    back.line.meet_again(key)
    talk(back, twins[1])


@pytest.mark.parametrize("messages", [[b"x"] * 1000, [b"x" * (limits.LONGEST_MESSAGE + 1)]])
def test_a_flood_or_a_huge_message_closes_the_line(end, messages):
    host, guest, *_ = meet(end)
    for data in messages:
        guest.line.send(data)
    assert host.failure is Reason.BAD_MESSAGE


def test_the_guard_fails_a_test_that_would_leave_loopback():
    """Only the announcement is raised. No socket is made, and no name is looked up."""
    with pytest.raises(PermissionError):
        sys.audit("socket.getaddrinfo", "relay.invalid", 4000, 0, 0, 0)
    with pytest.raises(AssertionError, match="invalid"):
        loopback_only.check()


def network_is_idle():
    """Say whether nothing is scheduled, being looked up or being connected to."""

    def is_idle():
        looking_up = reactor.getThreadPool().working
        return not (reactor.getDelayedCalls() or looking_up or reactor.getWriters())

    return blockingCallFromThread(reactor, is_idle)


def test_a_closed_line_stops_trying_a_relay_that_has_gone(end):
    with Relay() as own:
        host = end(True, own.address)
        host.line.invite()
        host.next(Invited)
    host.next(State.NO_RELAY)
    host.line.close()
    # A try is on its way between threads for a moment, so one look could miss it.
    wait_for(lambda: all(network_is_idle() for _ in range(5)))


def test_a_closed_line_lets_go_of_whoever_listened(relay):
    host = End(relay.address, True)
    host.line.invite()
    host.next(Invited)
    host.line.close()
    host.line.wait_until_closed(60)
    listener = weakref.ref(host._events)
    del host
    gc.collect()
    assert listener() is None
