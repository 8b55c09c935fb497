"""Real links over this computer's own sockets."""

import random
import socket
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from game.link.link import LARGEST_PAYLOAD, Failure, Stage, host_directly, join_directly
from game.link.packets import Kind, pack
from tests.support.links import HERE, open_links, outcome, until
from tests.support.places import ROOT


def test_payloads_cross_both_ways_and_closing_sends_the_last():
    with open_links() as (host, guest):
        assert host.is_host
        assert not guest.is_host
        guest.send(b"")
        assert until(host.receive) == [b""]
        host.send(b"x" * LARGEST_PAYLOAD)
        host.close()
        assert until(guest.receive) == [b"x" * LARGEST_PAYLOAD]
        assert host.status.stage is Stage.CLOSED
        with pytest.raises(ValueError, match="at most 1000 bytes"):
            guest.send(b"x" * (LARGEST_PAYLOAD + 1))
    until(lambda: "link" not in [each.name for each in threading.enumerate()])


def test_a_guest_may_come_first_and_write_the_code_its_own_way():
    with socket.socket(type=socket.SOCK_DGRAM) as early:
        early.bind((HERE, 0))
        port = early.getsockname()[1]
        guest = join_directly(HERE, port, " Red-CAT")
        early.recv(200)
    with closing(guest), closing(host_directly(port, "red cat")) as host:
        assert outcome(host) is outcome(guest) is Stage.OPEN


def test_a_wrong_code_ends_the_invitation():
    with closing(host_directly(0, "red cat")) as host:
        port = until(lambda: host.status.port)
        with closing(join_directly(HERE, port, "red hat")) as guest:
            assert (outcome(host), outcome(guest)) == (Failure.WRONG_GUESS, Failure.WRONG_CODE)


def test_neither_a_third_game_nor_junk_disturbs_an_open_link():
    chance = random.Random(1)
    with open_links() as (host, guest), socket.socket(type=socket.SOCK_DGRAM) as stranger:
        for size in (0, 1, 40, 92, 1029, 2000, 9000):
            for kind in Kind:
                stranger.sendto(pack(kind, chance.randbytes(size)), (HERE, host.status.port))
        with closing(join_directly(HERE, host.status.port, "red cat")) as third:
            assert outcome(third) is Failure.TAKEN
        guest.send(b"still here")
        assert until(host.receive) == [b"still here"]


def test_bad_ports_are_explained():
    with closing(host_directly(0, "a")) as first:
        for port in until(lambda: first.status.port), 70000:
            with closing(host_directly(port, "a")) as second:
                assert outcome(second) is Failure.PORT_IN_USE
    with closing(join_directly(HERE, 70000, "a")) as guest:
        assert outcome(guest) is Failure.UNKNOWN_ADDRESS


def test_no_network_library_is_imported_until_a_way_is_chosen():
    program = "import sys, game.link.link; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "game.link.link" in loaded
    assert not {"aioice", "zeroconf", "websockets", "nacl"} & set(loaded)
