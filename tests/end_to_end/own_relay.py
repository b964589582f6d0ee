"""This module runs the real relay on loopback, and a TLS front such as a web server gives."""

import json
import os
import select
import socket
import socketserver
import ssl
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.end_to_end import DEAD_RELAY
from tests.end_to_end.frozen_game import PROGRAM

PACKAGED_CLI = PROGRAM.with_name("bullscows-cli")
LOOPBACK = "127.0.0.1"


@contextmanager
def own_relay(cli: Path = PACKAGED_CLI) -> Iterator[str]:
    """Run the packaged program's relay, and yield its ws:// address."""
    command = [str(cli), "relay", "--interface", LOOPBACK, "--port", "0", "--json"]
    with subprocess.Popen(command, env=os.environ | DEAD_RELAY, stdout=subprocess.PIPE) as relay:
        try:
            if not (line := relay.stdout and relay.stdout.readline()):
                raise OSError("The relay did not start.")
            yield json.loads(line)["relay"]
        finally:
            relay.kill()


@contextmanager
def tls_front(relay: str, certificate: Path) -> Iterator[str]:
    """Yield a wss:// address for the relay, and write the certificate that a client must trust."""
    _write_certificate(certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)

    class Forwarder(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with (
                suppress(OSError),  # A killed program resets its connection.
                context.wrap_socket(self.request, server_side=True) as client,
                socket.create_connection((LOOPBACK, urlsplit(relay).port)) as server,
            ):
                _forward(client, server)

    with socketserver.ThreadingTCPServer((LOOPBACK, 0), Forwarder) as front:
        front.daemon_threads = True
        threading.Thread(target=front.serve_forever, daemon=True).start()
        try:
            yield f"wss://{LOOPBACK}:{front.server_address[1]}/v1"
        finally:
            front.shutdown()


def _forward(one: socket.socket, other: socket.socket) -> None:
    while True:
        for source in select.select([one, other], [], [])[0]:
            # Larger than a TLS record, so that nothing is left where select cannot see it.
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)


def _write_certificate(path: Path) -> None:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Test relay")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(hours=1))
        .not_valid_after(now + timedelta(hours=1))
        .add_extension(
            x509.SubjectAlternativeName(
                [x509.IPAddress(ip_address(LOOPBACK)), x509.DNSName("relay.test")]
            ),
            False,
        )
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(certificate.public_bytes(pem) + private)
