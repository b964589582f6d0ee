"""Who is away from a room, on the test's own clock and with no sockets."""

from functools import partial
from types import SimpleNamespace

import pytest

from bullscows_qt.features.room import admitting
from bullscows_qt.features.room.network import presence
from bullscows_qt.features.room.network.limits import Limits
from bullscows_qt.features.room.network.live_room import LiveRoom
from bullscows_qt.game.people import Avatar
from tests.support.hosted_room import room_terms


class Phones:
    """Each guest was last heard at second 0, and is away after ten seconds of silence."""

    def __init__(self, monkeypatch, *names):
        self.now, self.tabs = 0, SimpleNamespace(open=[], limits=Limits(grace=10))
        monkeypatch.setattr(presence, "time", SimpleNamespace(monotonic=lambda: self.now))
        room = admitting.new_room(room_terms())
        for name in names:
            room = admitting.join(room, name, name, Avatar.CAT)
        self.live = LiveRoom(room, lambda *_: None, lambda _: None, pytest.fail)
        self.presence = presence.Presence(self.live, self.tabs)
        self.presence.give_grace()

    def present_at(self, second, *connected):
        self.now, ids = second, self.live.latest.tokens
        self.tabs.open = [SimpleNamespace(guest=ids[name], heard=second) for name in connected]
        self.presence.watch()
        return [guest.name for guest in self.live.latest.present]

    def come_back(self, name):
        self.live.change(partial(self.presence.with_return_of, self.live.latest.tokens[name]))


@pytest.fixture
def phones(monkeypatch):
    return Phones(monkeypatch, "Ann", "Bo", "Cy")


def test_a_guest_is_away_once_the_grace_is_over(phones):
    assert phones.present_at(10, "Ann", "Bo") == ["Ann", "Bo", "Cy"]
    assert phones.present_at(11, "Ann", "Bo") == ["Ann", "Bo"]


def test_those_cut_off_together_return_together_without_one_who_left_before(phones):
    phones.present_at(11, "Ann", "Bo")
    assert phones.present_at(22) == []
    phones.come_back("Ann")
    assert phones.present_at(32, "Ann") == ["Ann", "Bo"]
    assert phones.present_at(33, "Ann") == ["Ann"]


def test_a_return_renews_only_that_guests_grace_while_the_network_works(phones):
    phones.present_at(9, "Ann")
    phones.come_back("Bo")
    assert phones.present_at(11, "Ann") == ["Ann", "Bo"]
