"""Whatever the other game sends ends in a clear message, and never in an error."""

import pytest
from attrs import evolve

from game.netplay.partings import explain
from rules.core.inputs import Action, Hand, Input
from rules.netplay.packets import read_packet, write_packet
from rules.netplay.session import Turn
from rules.netplay.status import Entry, Parting, write_status
from tests.support.hostile_peer import play_against_damage
from tests.support.linked_bots import Pair

PUNCH = Input(2, Hand.LEFT, Action.HOOK)


@pytest.fixture
def pair():
    pair = Pair()
    return pair.run(until=lambda: pair.session(1) and pair.session(1).match.ticks > 10)


def honest(pair):
    heard = len(pair.session(1).other_turns)
    packet = read_packet(pair.connections[2].peer.packet(pair.link.now), 2)
    return packet._replace(first_tick=heard, turns=())


def with_status(pair, **changes):
    status = write_status(evolve(pair.connections[2].peer.status, **changes))
    return write_packet(honest(pair)._replace(status=status, revision=9999))


def with_turns(pair, turns, **changes):
    return write_packet(honest(pair)._replace(turns=turns, **changes))


def hear(pair, *packets, player=1):
    for each in packets:
        pair.link.carry(each, player)
    pair.connections[player].receive()
    return pair.connections[player]


FAULTS = {
    "empty": (lambda p: b"", "cut short"),
    "short": (lambda p: with_turns(p, [Turn((PUNCH,), 0)])[:-1], "cut short"),
    "oversized": (lambda p: with_turns(p, []) + bytes(5000), "over the limit"),
    "no such move": (lambda p: with_turns(p, [Turn((PUNCH,), 0)])[:-1] + b"\xff", "not exist"),
    "too many moves": (lambda p: with_turns(p, [Turn((PUNCH,) * 9, 0)]), "9 moves in one tick"),
    "the future": (lambda p: with_turns(p, [Turn((), 0)] * 50), "has not come"),
    "a gap": (lambda p: with_turns(p, [], first_tick=900), "has not come"),
    "the past": (lambda p: with_turns(p, [Turn((PUNCH,), 0)], first_tick=3), "than before"),
    "false answer": (lambda p: with_turns(p, [], turns_heard=900), "never sent"),
    "a path": (lambda p: with_status(p, entry=Entry("bot:easy", "../x.glb")), "entry.look"),
    "a seat here": (lambda p: with_status(p, entry=Entry("camera", "male")), "entry.source"),
    "free text": (lambda p: with_status(p, entry=Entry("remote-call-me", "male")), "built in"),
    "own art": (lambda p: with_status(p, entry=Entry("bot:easy", "uncle")), "built in"),
    "slow motion": (lambda p: with_status(p, entry=Entry("bot:easy", "", "", 0, 1)), "speed"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named(pair, name):
    make, cause = FAULTS[name]
    host = hear(pair, make(pair))
    assert host.parting is Parting.BAD_DATA
    assert cause in host.peer.fault
    assert "makes no sense" in explain(host, print).english
    assert pair.run(1).partings() == [Parting.BAD_DATA] * 2


def test_another_version_is_named(pair):
    host = hear(pair, b"\x02 anything at all")
    assert "different versions" in explain(host, print).english


def test_old_packets_change_nothing_however_often_they_come(pair):
    old = pair.connections[2].peer.packet(pair.link.now)
    pair.run(1)
    hear(pair, *[old] * 100)
    assert pair.run(1).partings() == [None, None]


def test_a_flood_ends_the_link(pair):
    host = hear(pair, *[with_turns(pair, [])] * 5000)
    assert host.parting is Parting.FLOOD
    assert host.peer.figures.packets_received < 3200


def test_a_name_is_one_short_line(pair):
    host = hear(pair, with_status(pair, entry=Entry("bot:easy", "male", "A\nB\x1b" + "c" * 200)))
    assert host.other.entry.name == "A Bccccccccc"


def test_a_host_cannot_start_a_match_that_the_guest_did_not_ask_for(pair):
    host = pair.connections[1].peer
    host.update(terms=evolve(host.status.terms, number=2))
    guest = hear(pair, host.packet(pair.link.now), player=2)
    assert guest.begin_if_agreed() is None
    assert guest.parting is Parting.BAD_DATA


def test_damaged_packets_raise_no_error():
    assert Parting.BAD_DATA in {play_against_damage(seed) for seed in range(40)}
