"""A room is hosted on loopback with no Qt, on a real store."""

import queue
from contextlib import contextmanager

from bullscows_qt.features.room.hosting import Hosting
from bullscows_qt.features.room.network import limits as room_limits
from bullscows_qt.features.room.terms import RoomTerms
from bullscows_qt.rules import parse_rules
from tests.support.person import Person
from tests.support.room_guest import PATIENCE, RoomGuest

LOOPBACK = "127.0.0.1"


def room_terms(rules="numbers", limit=10, **others):
    return RoomTerms(parse_rules(rules), limit, **others)


def limit(monkeypatch, **limits):
    """Rooms that open after this have these limits."""
    monkeypatch.setattr(room_limits, "LIMITS", room_limits.LIMITS._replace(**limits))


class HostedRoom:
    """Use it in a `with`. The room answers guests by itself; the host's `view` needs `until`."""

    def __init__(self, path, terms=None):
        """`path` is the store's file."""
        self.person = Person(path)
        self._guests = []
        self._attach()
        self.hosting.open(terms or room_terms(), LOOPBACK, 0)
        self.until(lambda view: True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for guest in self._guests:
            guest.cut()
        self.person.close()

    @property
    def link(self):
        return self.hosting.link

    @property
    def view(self):
        self.person.clock.run_ready()
        return self.hosting.view

    @property
    def room(self):
        """This has the secrets, which a test may peep at."""
        return self.do(lambda room: room)

    @property
    def secret(self):
        return self.room.round.secret

    def until(self, holds):
        """Wait until that holds of the host's view."""
        self.person.clock.until(lambda: self.hosting.view and holds(self.hosting.view))
        return self.hosting.view

    def do(self, change):
        """Make the host's change and return the new room, or raise the change's refusal."""
        outcome = queue.SimpleQueue()

        def watched(room):
            try:
                room = change(room)
            except Exception as error:
                outcome.put(error)
            else:
                outcome.put(room)
            return room

        self.hosting.do(watched)
        if isinstance(room := outcome.get(timeout=PATIENCE), Exception):
            raise room
        self.until(lambda view: view.now >= room.now)
        return room

    def visitor(self, name="Ann", **others):
        """Return a scripted guest who has not connected yet."""
        self._guests.append(RoomGuest(self.link, name, **others))
        return self._guests[-1]

    def guest(self, name="Ann", **others):
        return self.visitor(name, **others).join()

    @contextmanager
    def stopped(self):
        """The host is gone during the block, with no goodbye, and then reopens from the store."""
        self.person.play.close(for_good=False)
        self.person.data.close()
        try:
            yield
        finally:
            self.person.open()
            self._attach()
        assert self.hosting.reopen()
        self.until(lambda view: True)

    def _attach(self):
        self.hosting = self.person.play.part(Hosting)
        self.refusals = []
        self.hosting.refused.connect(lambda refusal: self.refusals.append(refusal.reason))
