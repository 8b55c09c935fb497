"""A host and its guests on a network of lists, with a clock of their own, and fuzzers for them."""

import json
import random
from functools import partial

from game.link.agreements import CodeGuest, CodeHost, PictureGuest, PictureHost
from game.link.conversation import TICK_S
from game.link.handshake import Guest, Host
from game.link.mailbox import read_message
from game.link.routers import Whereabouts, may_be_called
from game.link.state import State
from game.link.status import Failure, LinkError, Stage, Status

HOST, GUEST, STRANGER = (("192.0.2.1", port) for port in (1, 2, 3))


class Network:
    """With no `code`, its games meet by pictures."""

    def __init__(self, code=None):
        self.now, self.sides, self.states, self.flying, self.log = 0.0, {}, {}, [], []
        self.carry = lambda data, sender, receiver: [data]
        """What arrives of each datagram that is sent."""
        self.host = self._add(HOST, Host, partial(CodeHost, code) if code else PictureHost)

    def guest(self, code=None, at=GUEST):
        agreement = CodeGuest(code) if code else PictureGuest()
        return self._add(at, Guest, agreement, [HOST], Failure.NO_ANSWER)

    def run(self, seconds=1.0):
        for _ in range(round(seconds / TICK_S)):
            self.now += TICK_S
            for address, side in self.sides.items():
                if not self.states[address].has_failed:
                    side.tick(self.now)
            self.deliver()

    def deliver(self):
        for _ in range(100_000):
            if not self.flying:
                return
            self.log.append(sent := self.flying.pop(0))
            for data in self.carry(*sent):
                self.inject(data, *sent[1:])
        raise AssertionError("the games answer each other for ever")

    def inject(self, data, sender, receiver):
        if receiver in self.sides:
            self.sides[receiver].receive(data, sender, self.now)

    def open(self):
        """Let a guest in by pictures, and return its state."""
        guest = self.guest()
        self.run()
        self.host.decide(True)
        guest.decide(True)
        self.run()
        assert self.host.status.stage is guest.status.stage is Stage.OPEN
        return guest

    def _add(self, address, kind, *arguments):
        def transmit(data, receiver):
            self.flying.append((data, address, receiver))

        self.states[address] = state = State(Status())
        self.sides[address] = kind(state, transmit, self.now, *arguments)
        return state


def mangled(data, dice):
    """Return bytes that differ from `data`."""
    at = dice.randrange(len(data))
    flipped = data[:at] + bytes([data[at] ^ dice.randrange(1, 256)]) + data[at + 1 :]
    longer = data + dice.randbytes(dice.choice([1, 32, 1000, 5000]))
    other = data[:at] + dice.randbytes(len(data) - at + 1)
    return dice.choice([flipped, flipped, data[:at], longer, other])


def fuzz_meeting(seed):
    """Damage a meeting's packets. If both sides still open, they must share one key."""
    dice = random.Random(seed)
    code = b"code" if seed % 8 == 0 else None
    network = Network(code)
    network.carry = lambda data, *_: dice.choice(
        [[data], [data], [data, data], [], [mangled(data, dice)], [mangled(data, dice), data]]
    )
    host, guest = network.host, network.guest(code)
    for _ in range(8):
        network.run()
        if host.status.pictures and host.status.pictures == guest.status.pictures:
            host.decide(True)
            guest.decide(True)
    if not host.status.stage is guest.status.stage is Stage.OPEN:
        return False
    network.carry = lambda data, *_: [data]
    guest.send(b"hello")
    network.deliver()
    assert list(host.inbox) == [b"hello"]
    return True


def fuzz_open_link(seed):
    """Send damaged and repeated copies of all that was ever said. None may have any effect."""
    dice, network = random.Random(seed), Network()
    host, guest = network.host, network.open()
    for n in range(5):
        host.send(b"h%d" % n)
        guest.send(b"g%d" % n)
    network.deliver()
    for data, sender, _ in dice.choices(network.log, k=100):
        copy = dice.choice([data, mangled(data, dice)])
        network.inject(copy, dice.choice([sender, STRANGER]), dice.choice([HOST, GUEST]))
    network.run()
    host.send(b"h5")
    guest.send(b"g5")
    network.deliver()
    assert list(host.inbox) == [b"g%d" % n for n in range(6)]
    assert list(guest.inbox) == [b"h%d" % n for n in range(6)]
    return True


ODD_VALUES = None, True, -1, 2**70, 1e999, "", "\ud800", "x.local", "::", [], {}, [[]], ["host"]
HERE = Whereabouts("user", "p" * 22, False, (("host", "192.0.2.1", 5000),))


def _odd_json(value, dice):
    def spoilt(part):
        if dice.random() < 0.1:
            return dice.choice(ODD_VALUES)
        if isinstance(part, dict):
            return {key: spoilt(each) for key, each in part.items()}
        return [*map(spoilt, part)] if isinstance(part, list) else part

    text = json.dumps(spoilt(value)).encode()
    return dice.choice([text, text, text, mangled(text, dice), b"[" * 4000, b"9" * 5000])


def fuzz_mailbox(seed):
    """Each message of a mailbox or of the other game is read, or refused with a `LinkError`."""
    dice = random.Random(seed)
    try:
        if seed % 2:
            message = read_message(_odd_json({"type": "message", "body": "00", "id": 1}, dice))
            assert all(isinstance(each, str) for each in message.values())
        else:
            there = Whereabouts.from_bytes(_odd_json(json.loads(HERE.to_bytes()), dice))
            for _, address, port in there.places:
                may_be_called(address, HERE)
                assert 0 < port < 65536
    except LinkError:
        return False
    return True


FUZZERS = {"meeting": fuzz_meeting, "open link": fuzz_open_link, "mailbox": fuzz_mailbox}
"""Each takes a seed, and returns whether what it damaged was still understood."""
