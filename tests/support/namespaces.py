"""Homes, routers and an internet, made of Linux network namespaces with no way out. Needs root."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.link.link import Servers

WAN = "198.51.100.1"
SERVERS = Servers(f"ws://{WAN}:4000/v1", stun=f"{WAN}:3478")
TURN = f"game:secret@{WAN}:3478"
# Without the input rule, a packet that comes too early makes the router change the port.
RULES = """
table ip home {{
  chain post {{ type nat hook postrouting priority 100; oifname "wan" masquerade {kind}; }}
  chain inp {{ type filter hook input priority 0; iifname "wan" ct state new drop; }}
  chain fw {{ type filter hook forward priority 0; iifname "wan" ct state new drop; }}
  chain mishap {{ type filter hook forward priority 1; }}
}}
"""


def program(name):
    found = shutil.which(name, path=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    assert found, f"{name} is not installed: see docs/meeting.md"
    return found


class Place:
    """One namespace."""

    def __init__(self, name):
        self.name = f"dualfist-{os.getpid()}-{name}"
        self.prefix = "ip", "netns", "exec", self.name

    def run(self, *command, text=None):
        subprocess.run([*self.prefix, *command], input=text, text=True, check=True)

    def ip(self, *lines):
        self.run("ip", "-batch", "-", text="\n".join(lines))

    def spoil(self, *rules):
        """Give a router these nftables rules for what it forwards, in place of the last."""
        added = (f"add rule ip home mishap {rule}" for rule in rules)
        self.run("nft", "-f", "-", text="\n".join(["flush chain ip home mishap", *added]))


class World(ExitStack):
    """Everything that it makes goes when it is closed."""

    def __init__(self):
        super().__init__()
        self._wan, self._count = None, 0

    def place(self):
        self._count += 1
        place = Place(self._count)
        subprocess.run(["ip", "netns", "add", place.name], check=True)
        self.callback(subprocess.run, ["ip", "netns", "delete", place.name])
        place.ip("link set lo up")
        return place

    def network(self, computers, isolated=False):
        """Return a switch, and then the computers on it. `isolated` is as on guest Wi-Fi."""
        switch = self._switch()
        subnet = f"192.168.{self._count}"
        switch.ip(f"addr add {subnet}.1/24 dev switch")
        places = [self.place() for _ in range(computers)]
        for n, each in enumerate(places, start=2):
            port = _plug(each, "lan", f"{subnet}.{n}", switch, f"port{n}")
            each.ip(f"route add default via {subnet}.1")
            if isolated:
                switch.run("bridge", "link", "set", "dev", port, "isolated", "on")
        return switch, *places

    def home(self, symmetric=False):
        """Return a router on the internet, and the one computer behind it."""
        self._wan = self._wan or self._internet()
        router, computer = self.network(1)
        _plug(router, "wan", f"198.51.100.{self._count}", self._wan, f"home{self._count}")
        router.ip(f"route add default via {WAN}")
        router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        router.run("nft", "-f", "-", text=RULES.format(kind="random" * symmetric))
        return router, computer

    def _switch(self):
        place = self.place()
        place.ip("link add switch type bridge mcast_snooping 0", "link set switch up")
        return place

    def _internet(self):
        """It has a mailbox server, and a STUN and TURN server."""
        wan, folder = self._switch(), self.enter_context(tempfile.TemporaryDirectory())
        # Without a route for homes' own addresses, relaying to one fails the whole allocation.
        wan.ip(f"addr add {WAN}/24 dev switch", "route add 192.168.0.0/16 dev switch")
        turn = f"-n -L {WAN} -E {WAN} -a -u game:secret -r test --no-tls --no-dtls --no-cli"
        files = f"--pidfile turn.pid --db turn.db --log-file {folder}/turn.log"
        for command in (
            [program("turnserver"), *turn.split(), *files.split()],
            [program("twist"), "wormhole-mailbox", "--port", "tcp:4000"],
        ):
            quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
            self.enter_context(running([*wan.prefix, *command], cwd=folder, **quiet))
        deadline = time.monotonic() + 60
        while not _is_serving(wan):
            assert time.monotonic() < deadline, "the servers did not start"
            time.sleep(0.2)
        return wan


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def _is_serving(place):
    table = subprocess.check_output([*place.prefix, "ss", "-lntu"])
    return b":3478 " in table and b":4000 " in table


def _plug(place, device, address, switch, port):
    place.ip(
        f"link add {device} type veth peer name {port} netns {switch.name}",
        f"addr add {address}/24 dev {device}",
        f"link set {device} up",
    )
    switch.ip(f"link set {port} master switch up")
    return port
