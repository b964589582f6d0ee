from contextlib import ExitStack

import pytest

from bullscows_qt.features.room.network import limits
from tests.support.browser import browser, phone  # noqa: F401
from tests.support.guest_page import GuestPage
from tests.support.hosted_room import HostedRoom, room_terms

SMALLEST = {"width": 320, "height": 568}


@pytest.fixture
def open_room(tmp_path, monkeypatch):
    """The scripted guests answer no pings, so the room is made patient."""
    monkeypatch.setattr(limits, "LIMITS", limits.Limits(grace=600))
    with ExitStack() as rooms:
        yield lambda *rules, **terms: rooms.enter_context(
            HostedRoom(tmp_path / "store", room_terms(*rules, **terms))
        )


@pytest.fixture
def visit(phone):  # noqa: F811
    """Opens a link on the smallest phone. `prepare` is given the blank page first."""

    def opened(link, prepare=lambda page: None, **options):
        page = phone(viewport=SMALLEST, **options)
        prepare(page)
        return GuestPage(page, link)

    return opened
