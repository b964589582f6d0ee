"""A room on loopback refuses what it should, and goes on serving its guests."""

import gzip
import json
import select
import socket
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import islice, permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.network.addresses import LocalAddress
from bullscows_qt.features.room.network.limits import Rate
from bullscows_qt.features.room.network.messages import write_message
from bullscows_qt.features.room.terms import Hider, RoomWay
from bullscows_qt.game.players import LONGEST_NAME
from bullscows_qt.resources import resource
from tests.support.hosted_room import HostedRoom, limit, room_terms
from tests.support.room_guest import PATIENCE, PING, TEXT, frame

NEVER = 0.0001
"""At this rate, an allowance does not fill again during a test."""
other_addresses = pytest.mark.skipif(sys.platform != "linux", reason="It needs 127.0.0.2.")


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with HostedRoom(tmp_path_factory.mktemp("room") / "games.sqlite3") as hosted:
        yield hosted


@pytest.fixture
def hosted_with(tmp_path, monkeypatch, request):
    def host(**limits):
        limit(monkeypatch, **limits)
        request.addfinalizer((hosted := HostedRoom(tmp_path / "games.sqlite3")).close)
        return hosted

    return host


def get(host, path, method="GET", body=None, **headers):
    with closing(HTTPConnection(host.hosting.short_address, timeout=PATIENCE)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        with connection.getresponse() as answer:
            return answer.status, answer.headers, answer.read()


def knock(visitor, pin):
    """Return the answer, or None if the try has to wait."""
    visitor.send("knock", pin=pin)
    visitor.send("ping")
    answers = list(iter(visitor.receive, {"type": "pong"}))
    return answers[0].get("reason", "door") if answers else None


def test_the_page_comes_packed_with_a_strict_policy_and_a_tag_of_its_content(shared):
    status, headers, body = get(shared, "/?pin=0", Accept_Encoding="gzip")
    assert (status, gzip.decompress(body)) == (200, resource("room", "index.html").read_bytes())
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers["Cache-Control"]) == ("nosniff", "no-cache")
    assert get(shared, "/", If_None_Match=headers["ETag"])[::2] == (304, b"")
    status, headers, _ = get(shared, "/main.js", If_None_Match=headers["ETag"])
    assert (status, headers.get_content_type()) == (200, "text/javascript")
    assert get(shared, "/art/faces/cat.svg")[0] == 200


def test_the_texts_are_in_the_chosen_language_or_else_the_browsers(shared):
    def language(query):
        answer = get(shared, f"/texts.json{query}", Accept_Language="nl,ru-RU;q=0.8")
        return json.loads(answer[2])["language"]

    assert [language(each) for each in ("", "?language=zh", "?language=%ff")] == ["ru", "zh", "ru"]


@pytest.mark.parametrize(
    "path",
    ["/art/", "/art/faces", "/../levels.json", "/art/%2e%2e/levels.json", "//main.js", "/play"],
)
def test_nothing_else_is_served(shared, path):
    assert get(shared, path)[0] == 404


def test_another_name_another_sites_page_and_other_methods_are_refused(shared):
    assert get(shared, "/", Host=f"rebound.test:{shared.hosting.port}")[0] == 403
    assert get(shared, "/", "DELETE")[0] == 405
    for headers in ({"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Host": "rebound.test"}):
        with pytest.raises(ConnectionRefusedError, match="403"):
            shared.visitor().connect(**headers)


def test_bodies_and_long_headers_are_refused_at_once(shared):
    assert get(shared, "/", "POST", Content_Length=str(10**12))[0] == 413
    assert get(shared, "/", "POST", Transfer_Encoding="chunked")[0] == 413
    assert get(shared, "/", One="x" * 9000, Two="x" * 9000)[0] == 400


def test_nothing_is_told_or_played_without_a_seat(shared):
    stranger = shared.visitor().connect()
    stranger.send("return", token="0" * 64)
    stranger.send("guess", code=[1, 2, 3, 4], serial=0, row=0)
    stranger.send("check", code=[1, 2, 3, 4])
    stranger.pin += "0"
    stranger.ask_to_join()
    reasons = [stranger.receive()["reason"] for _ in range(4)]
    assert reasons == ["NO_SEAT", "NO_SEAT", "NO_SEAT", "WRONG_PIN"]


_VALUES = st.recursive(st.none() | st.integers() | st.text(max_size=20), st.lists, max_leaves=6)
_FIELDS = st.sampled_from(["code", "serial", "row", "token", "language", "name"])
_CODES = st.lists(st.integers(-1, 11), max_size=5)
_MESSAGES = st.one_of(
    st.binary(max_size=40),
    st.builds(
        lambda kind, code, others: json.dumps(
            {"type": kind, "code": code, "serial": 0, "row": 0, **others}
        ).encode(),
        st.sampled_from(["guess", "hide", "check", "return", "join", "go_on"]),
        _CODES,
        st.dictionaries(_FIELDS, _VALUES, max_size=2),
    ),
)


def test_any_message_gets_an_answer(hosted_with):
    host = hosted_with(frames=Rate(10_000, 1), bytes_sent=Rate(10**7, 1))
    ann = host.guest()
    host.do(playing.go_on)
    ann.until(lambda view: view["board"])

    @settings(suppress_health_check=[HealthCheck.too_slow])
    @given(_MESSAGES)
    def answered(message):
        ann.socket.sendall(frame(message, opcode=2))
        assert ann.receive()["type"] in ("refused", "view", "checked")

    answered()
    ann.socket.sendall(frame(b'{"a":' + b"[" * 2000))
    assert ann.refusal() == "UNREADABLE_REQUEST"


def test_a_long_message_ends_its_socket(shared):
    stranger = shared.visitor().connect()
    stranger.send("knock", pin="1" * 3000)
    with pytest.raises(ConnectionError):
        stranger.receive()
    assert stranger.close_code == 1009


def test_a_long_message_is_refused_though_it_comes_in_short_frames(shared):
    stranger = shared.visitor().connect()
    unfinished = bytes([TEXT]) + frame(b" " * 1500)[1:]
    stranger.socket.sendall(unfinished + frame(b" " * 1500 + b'{"type":"ping"}', opcode=0))
    assert stranger.refusal() == "TOO_MUCH_SENT"


def test_the_largest_view_reaches_its_guest(tmp_path):
    terms = room_terms("numbers:10", limit=30, way=RoomWay.PARTY, hider=Hider.HOST)
    with HostedRoom(tmp_path / "store", terms) as host:
        guest = host.guest("\U00020bb7" * LONGEST_NAME, language="ru")
        host.do(playing.go_on)
        host.do(lambda room: playing.hide(room, None, tuple(range(9, -1, -1)), room.round.serial))
        for code in islice(permutations(range(10)), 30):
            guest.guess(code)
        assert (len(guest.come_back().rows), guest.view["stage"]) == (30, "revealed")
        assert len(json.dumps(guest.view, ensure_ascii=False).encode()) > 10_000


@pytest.mark.parametrize(
    "flood",
    [frame(b'{"type":"ping"}') * 200, frame(b"", PING) * 200, frame(bytes(1900), 2) * 30],
    ids=["messages", "pings", "bytes"],
)
def test_a_flood_is_refused_and_the_others_play_on(hosted_with, flood):
    host = hosted_with(frames=Rate(60, NEVER))
    ann, flooder = host.guest("Ann"), host.guest("Flo")
    flooder.socket.sendall(flood)
    answers = []
    with pytest.raises(ConnectionError):
        answers.extend(iter(flooder.receive, None))
    assert answers[-1]["reason"] == "TOO_MUCH_SENT"
    assert len(answers) <= 62
    host.do(playing.go_on)
    assert ann.guess(host.secret)["bulls"] == 4


def test_a_seat_gains_no_allowance_by_coming_back(hosted_with):
    ann = hosted_with(frames=Rate(3, NEVER), ping=600).guest()
    for _ in range(3):
        ann.come_back().send("ping")
        ann.expect("pong")
    ann.come_back().send("ping")
    assert ann.refusal() == "TOO_MUCH_SENT"


def test_too_many_requests_are_refused(hosted_with):
    host = hosted_with(requests=Rate(3, NEVER))
    with socket.create_connection(host.visitor().place, PATIENCE) as plain:
        plain.sendall(f"HEAD / HTTP/1.1\r\nHost: {host.hosting.short_address}\r\n\r\n".encode() * 9)
        answers = b"".join(iter(lambda: plain.recv(1 << 16), b""))
    assert (answers.count(b"200 OK"), answers.count(b"429 Too Many")) == (3, 1)


def test_a_guest_who_does_not_read_is_sent_only_the_latest_view_in_the_end(hosted_with):
    host = hosted_with(between_news=0)
    ann = host.guest()
    ann.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
    (tab,) = host.hosting._server._reception.tabs.open
    tab.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)

    def fill_the_buffers(room):
        for _ in range(50):
            tab.send(write_message("view", view={"me": {"name": "Ann"}, "filler": " " * 10_000}))
        return room

    host.do(fill_the_buffers)
    for name in ("Bo", "Cy", "Di"):
        host.do(lambda room, name=name: admitting.rename(room, tab.guest, name))
        host.guest(f"Not {name}")
    names = set()
    ann.until(lambda view: names.add(view["me"]["name"]) or "Di" in names)
    assert names - {"Ann"} == {"Di"}


@other_addresses
def test_wrong_pins_are_slowed_across_connections_and_hold_up_nobody_else(hosted_with):
    host = hosted_with(wrong_pins_from_peer=Rate(3, NEVER))
    ann, guessers = host.guest(), [host.visitor().connect() for _ in range(6)]
    assert [knock(each, "wrong") for each in guessers[:5]] == ["WRONG_PIN"] * 3 + [None] * 2
    assert knock(guessers[5], ann.pin) is None
    assert host.guest("Bo", source="127.0.0.2").view["me"]["name"] == "Bo"
    assert ann.come_back().view["me"]["name"] == "Ann"


@other_addresses
def test_wrong_pins_are_slowed_overall_and_a_newcomer_goes_first(hosted_with):
    host = hosted_with(wrong_pins=Rate(4, 4), wrong_pins_from_peer=Rate(100, NEVER))
    guessers = [host.visitor(source=f"127.0.0.{2 + n % 2}").connect() for n in range(40)]
    answers = [knock(each, "wrong") for each in guessers]
    assert answers[:4] == ["WRONG_PIN"] * 4
    assert answers.count(None) > 20
    host.guest()
    assert knock(guessers[-1], "wrong") is None


def test_a_class_from_one_address_fills_the_room_and_the_next_is_told(hosted_with):
    host = hosted_with()
    visitors = [host.visitor(f"Guest {number}").connect() for number in range(101)]
    for each in visitors[:100]:
        each.ask_to_join()
    assert len({each.expect("seated")["token"] for each in visitors[:100]}) == 100
    visitors[100].ask_to_join()
    assert visitors[100].refusal() == "ROOM_FULL"


def test_a_connection_that_gives_no_pin_is_sent_away(hosted_with):
    host = hosted_with(stranger=0.5, watch=0.02)
    ann, stranger = host.guest(), host.visitor().connect()
    with socket.create_connection(ann.place, PATIENCE) as slow:
        slow.sendall(b"GET / HT")
        assert stranger.refusal() == "NO_PIN_GIVEN"
        assert slow.recv(100).startswith(b"HTTP/1.1 408")
    assert knock(ann, ann.pin) == "door"


@other_addresses
@pytest.mark.parametrize("give_pin", [False, True])
def test_idle_connections_make_way_beginning_with_the_peer_that_has_most(hosted_with, give_pin):
    host = hosted_with(**{"most_at_door" if give_pin else "most_strangers": 4})
    ann, waiting = host.guest(), []
    for source in ["127.0.0.2"] + ["127.0.0.3"] * 4:
        waiting.append(host.visitor(source=source).connect())
        assert not give_pin or knock(waiting[-1], ann.pin) == "door"
    assert waiting[1].refusal() == "ROOM_BUSY"
    assert knock(waiting[0], ann.pin) == knock(ann, ann.pin) == "door"


@other_addresses
def test_an_outsider_gets_nothing_nor_does_a_peer_after_too_many_floods(hosted_with, monkeypatch):
    host = hosted_with(connections_from_peer=Rate(40, NEVER))
    monkeypatch.setattr(LocalAddress, "admits", lambda _, peer: peer != "127.0.0.3")
    flooder = host.visitor(source="127.0.0.2").connect()
    flooder.socket.sendall(frame(b"", PING) * 200)
    assert flooder.refusal() == "TOO_MUCH_SENT"
    let_in = []
    for source in ("127.0.0.2", "127.0.0.3", "127.0.0.4"):
        with suppress(ConnectionError):
            let_in.append(host.visitor(source=source).connect().source)
    assert let_in == ["127.0.0.4"]


@other_addresses
def test_connections_beyond_a_peers_allowance_wait_their_turn(hosted_with):
    host = hosted_with(connections_from_peer=Rate(1, 1))
    ann = host.guest("Ann")
    with socket.create_connection(ann.place, PATIENCE) as waiting:
        waiting.sendall(f"HEAD / HTTP/1.1\r\nHost: {ann.host}\r\n\r\n".encode())
        host.visitor(source="127.0.0.2").connect()
        assert select.select([waiting], [], [], 0)[0] == []
        assert b"200 OK" in waiting.recv(100)
