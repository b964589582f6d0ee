"""How a line treats a relay, and the networks on the way to it. All of them are on loopback."""

import json
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from autobahn.twisted.websocket import WebSocketServerFactory, WebSocketServerProtocol
from twisted.internet.threads import blockingCallFromThread

from bullscows_qt.features.friends.network import connection, limits, route
from bullscows_qt.features.friends.network.connection import reactor
from bullscows_qt.features.friends.network.events import Failed, Invited, Received, State
from bullscows_qt.features.friends.network.invitations import WORDS, find_invitation, in_digits
from bullscows_qt.play.network_thread import NETWORK
from bullscows_qt.rules import Reason, Refusal
from tests.end_to_end.own_relay import tls_front
from tests.features.friends.test_line import end, meet, network_is_idle, talk  # noqa: F401
from tests.support.relay import QUICK, Relay
from tests.support.waiting import wait_for

# ruff: noqa: F811


@contextmanager
def go_between(address, login=None):
    """Forward to the relay, whatever is asked for. With a login, be a proxy that wants it."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            client = self.request
            if login:
                server.asked.append(head := b"".join(iter(self.rfile.readline, b"\r\n")))
                client.sendall(b"HTTP/1.1 %d X\r\n\r\n" % (200 if login in head else 407))
                if login not in head:
                    return
            place = "127.0.0.1", urlsplit(address).port
            with suppress(OSError), socket.create_connection(place) as relay:
                server.clients.append(client)
                while data := (source := select.select([client, relay], [], [])[0][0]).recv(65536):
                    (relay if source is client else client).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads, server.asked, server.clients = True, [], []
        server.place = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def cut(server):
    for client in server.clients:
        with suppress(OSError):
            client.shutdown(socket.SHUT_RDWR)


def invited(end, *address):
    host = end(True, *address)
    host.line.invite()
    return host


def settle():
    wait_for(lambda: all(network_is_idle() for _ in range(5)))


def no_timers(side):
    timers = side.line._connection._timers
    return blockingCallFromThread(reactor, lambda: not any(t.active() for t in timers.values()))


def test_every_invitation_can_be_said_in_digits_and_a_wrong_digit_is_caught():
    for word in WORDS:
        code = f"7482-{word}-zebra"
        said = in_digits(code)
        assert said.replace("-", "").isdigit()
        assert find_invitation(f"来玩 {said}。") == find_invitation(said.replace("-", "")) == code
        for place in range(5, 9):
            with pytest.raises(Refusal) as caught:
                find_invitation(f"{said[:place]}{(int(said[place]) + 1) % 10}{said[place + 1 :]}")
            assert caught.value.reason is Reason.MISTYPED_DIGITS


def test_sixty_invitations_at_once_do_not_collide(end):
    hosts = [invited(end) for _ in range(60)]
    # Even without the three random digits.
    assert len({host.next(Invited).code.partition("-")[0][:-3] for host in hosts}) == 60


def test_an_invitation_and_a_game_outlive_a_dropped_connection(end, relay):
    with go_between(relay.address) as between:
        host, guest = invited(end, f"ws://{between.place}/v1"), end(False)
        code = host.next(Invited).code
        cut(between)
        assert host.next(Invited).code == code
        guest.line.join(code)
        talk(host, guest)
        cut(between)
        talk(guest, host)


def test_an_invitation_outlives_a_restart_of_the_relay(end):
    with Relay() as own:
        host, guest = invited(end, own.address), end(False, own.address)
        code = host.next(Invited).code
        own.kill()
        own.start()
        host.next(Invited)
        guest.line.join(code)
        talk(host, guest)


def test_a_welcome_with_an_error_gives_one_message_and_no_more_tries(end):
    visits = []

    class Unwelcoming(WebSocketServerProtocol):
        def onOpen(self):
            visits.append(self)
            self.sendMessage(json.dumps({"type": "welcome", "welcome": {"error": "Full"}}).encode())
            self.sendClose()

    def listen():
        factory = WebSocketServerFactory()
        factory.protocol = Unwelcoming
        return reactor.listenTCP(0, factory, interface="127.0.0.1")

    NETWORK.call(lambda: None)
    port = blockingCallFromThread(reactor, listen)
    guest = end(False, f"ws://127.0.0.1:{port.getHost().port}/v1")
    guest.line.meet_again("ab" * 32)
    assert guest.failure is Reason.RELAY_REFUSES
    settle()
    blockingCallFromThread(reactor, port.stopListening)
    assert len(visits) == 1
    assert guest._events.empty()


def test_a_line_asks_a_few_times_while_a_friend_is_awaited_and_is_otherwise_silent(
    end, monkeypatch
):
    monkeypatch.setattr(limits, "PATIENCE", replace(QUICK, asks=(0.05, 0.05), answer=60))
    host, guest, *_ = meet(end)
    sent, transmit = [], connection.RelayConnection._transmit

    def noting(self, data):
        sent.append(data)
        return transmit(self, data)

    def all_that_follows_a_move(awaited):
        guest.line.await_friend(False)
        host.line.await_friend(False)
        wait_for(lambda: no_timers(host) and no_timers(guest))
        sent.clear()
        host.line.await_friend(awaited)
        host.line.send(b"moo")
        guest.next(Received)
        wait_for(lambda: no_timers(host) and no_timers(guest))
        return sent

    monkeypatch.setattr(connection.RelayConnection, "_transmit", noting)
    assert all_that_follows_a_move(awaited=False) == [b"moo"]
    assert 1 <= all_that_follows_a_move(awaited=True).count(b"there?") <= 2


def test_asking_finds_that_a_friend_has_gone_and_one_mailbox_is_then_enough(
    end, relay, monkeypatch
):
    monkeypatch.setattr(limits, "PATIENCE", replace(QUICK, asks=(0.2,), answer=1))
    host, guest, *_ = meet(end)
    host.line.await_friend(False)
    # The guest vanishes without a goodbye.
    blockingCallFromThread(reactor, guest.line._connection._leave)
    host.line.await_friend(True)
    host.next(State.WAITING)
    assert no_timers(host)


def test_each_try_at_a_dead_relay_waits_longer(end, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", replace(QUICK, retry=0.001))
    waits, wait = [], connection.RelayConnection._wait

    def noting(self, seconds, otherwise):
        waits.extend([seconds] * (seconds < 1))
        wait(self, seconds, otherwise)

    monkeypatch.setattr(connection.RelayConnection, "_wait", noting)
    end(True, "ws://127.0.0.1:9/v1").line.meet_again("ab" * 32)
    wait_for(lambda: len(waits) >= 7)
    assert [round(each * 1000) for each in waits[:7]] == [1, 2, 4, 8, 16, 32, 32]


def test_tls_through_the_systems_proxy(end, relay, tmp_path, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    with (
        tls_front(relay.address, tmp_path / "relay.pem") as secure,
        go_between(secure, login=b"Basic YW5uOm1vbw==") as proxy,
    ):
        assert invited(end, secure).failure is Reason.RELAY_NOT_TRUSTED
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "relay.pem"))
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("https_proxy", f"http://ann:wrong@{proxy.place}")
        assert invited(end, secure).next(Invited)
        assert not proxy.asked
        # Only the proxy is given this name, and it looks up none.
        refusal = invited(end, "wss://relay.test/v1").next(Failed).refusal
        assert (refusal.reason, refusal.details) == (Reason.PROXY_FAILS, {"text": proxy.place})
        monkeypatch.setenv("https_proxy", f"http://ann:moo@{proxy.place}")
        assert invited(end, "wss://other.test/v1").failure is Reason.RELAY_NOT_TRUSTED
        meet(end, "wss://relay.test/v1")
        assert proxy.asked[-1].startswith(b"CONNECT relay.test:443 HTTP/1.1\r\n")


@pytest.mark.parametrize(
    ("offline", "reason"), [(False, Reason.RELAY_NOT_FOUND), (True, Reason.OFFLINE)]
)
def test_a_name_that_is_not_found(end, monkeypatch, offline, reason):
    def no_such_name(*_):
        raise socket.gaierror

    monkeypatch.setattr(reactor.nameResolver, "_getaddrinfo", no_such_name)
    monkeypatch.setattr(route, "_is_offline", lambda: offline)
    assert invited(end, "localhost").failure is reason
