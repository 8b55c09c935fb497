"""Links between games on this computer, and a mailbox server for them to meet through."""

import json
import secrets
import socket
import threading
import time
from collections import defaultdict
from contextlib import closing, contextmanager, suppress
from ipaddress import IPv4Interface

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from game.link.link import Servers, Stage, host_directly, join_directly
from game.meeting import NETWORK_OFF

HERE = "127.0.0.1"


def until(condition, within_s=20):
    """Wait for `condition` to return something, and return that."""
    deadline = time.monotonic() + within_s
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def outcome(link, within_s=20):
    """Wait for a link to leave `MEETING`, and return its failure or else its stage."""
    until(lambda: link.status.stage is not Stage.MEETING, within_s)
    return link.status.failure or link.status.stage


@contextmanager
def open_links():
    """Yield a host and a guest that have met directly."""
    with closing(host_directly(0, "red cat")) as host:
        port = until(lambda: host.status.port)
        with closing(join_directly(HERE, port, "red cat")) as guest:
            assert outcome(host) is outcome(guest) is Stage.OPEN
            yield host, guest


@contextmanager
def serving(handler, **options):
    """Yield the `Servers` of a WebSocket server here, with no STUN or TURN."""

    def quietly(connection):
        with suppress(ConnectionClosed):
            handler(connection)

    with serve(quietly, HERE, 0, **options) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Servers(f"ws://{HERE}:{server.socket.getsockname()[1]}/v1", stun="")


def keep_to_loopback(monkeypatch):
    """Let the pages use the network, on a computer that seems to have only its loopback address."""
    for name in NETWORK_OFF:
        monkeypatch.delenv(name)
    monkeypatch.setattr("game.link.nearby.own_networks", lambda: [IPv4Interface(f"{HERE}/8")])
    monkeypatch.setattr("aioice.ice.get_host_addresses", lambda **_: [HERE])
    # Tests that run at the same time must not find each other.
    monkeypatch.setattr("game.link.nearby.SERVICE", f"_test{secrets.token_hex(4)}._udp.local.")
    real = socket.getaddrinfo

    def only_here(host, *args, **named):
        assert host == HERE, f"a test tried to reach {host}"
        return real(host, *args, **named)

    monkeypatch.setattr("socket.getaddrinfo", only_here)


class MailboxServer:
    """The part of magic-wormhole's server that the game uses. The routers soak has the real one."""

    def __init__(self):
        self.heard = []
        self._lock = threading.Lock()
        self._sides, self._messages, self._readers = (defaultdict(list) for _ in range(3))

    def __call__(self, connection):
        def send(**message):
            with suppress(ConnectionClosed):
                connection.send(json.dumps(message))

        send(type="welcome", welcome={})
        for text in connection:
            with self._lock:
                self.heard.append(message := json.loads(text))
                send(type="ack", id=None)
                match message:
                    case {"type": "bind", "side": side}:
                        pass
                    case {"type": "allocate"}:
                        send(type="allocated", nameplate=str(len(self._sides) + 1))
                    case {"type": "claim", "nameplate": number} if len(self._sides[number]) > 1:
                        send(type="error", error="crowded")
                    case {"type": "claim", "nameplate": number}:
                        self._sides[number].append(side)
                        send(type="claimed", mailbox=number)
                    case {"type": "open", "mailbox": box}:
                        self._readers[box].append(send)
                        for each in self._messages[box]:
                            send(**each)
                    case {"type": "add"}:
                        self._messages[box].append(message | {"type": "message", "side": side})
                        for reader in self._readers[box]:
                            reader(**self._messages[box][-1])
