"""Meetings and open links, on a network that loses, repeats and forges packets."""

import random

import pytest

from game.link.agreements import CodeGuest, CodeHost, DisagreementError, PictureGuest, PictureHost
from game.link.channel import WINDOW, Channel
from game.link.conversation import MOST_AT_ONCE, SILENCE_S
from game.link.handshake import CALLING_S, INVITATION_S, MOST_QUESTIONS, MOST_REPLIES
from game.link.packets import CALLER, HEADER, HELLO_SIZE, Kind, pack
from game.link.state import MOST_WAITING
from game.link.status import Failure, Stage
from tests.support.handshakes import FUZZERS, GUEST, HOST, STRANGER, Network


@pytest.mark.parametrize("host_is_first", [True, False])
def test_nothing_crosses_until_both_players_have_agreed(host_is_first):
    network = Network()
    host, guest = network.host, network.guest()
    network.run()
    assert host.status.pictures == guest.status.pictures != ""
    first, second = (host, guest) if host_is_first else (guest, host)
    first.decide(True)
    first.send(b"my name")
    network.run(60)
    assert host.status.stage is guest.status.stage is Stage.ASKING
    second.decide(True)
    network.run()
    assert host.status.stage is guest.status.stage is Stage.OPEN
    assert not second.inbox


def test_a_host_who_says_no_goes_on_waiting_but_not_for_ever():
    network, shown = Network(), set()
    for _ in range(MOST_QUESTIONS):
        assert network.host.status.stage is Stage.MEETING
        guest = network.guest()
        network.run()
        shown.add(network.host.status.pictures)
        network.host.decide(False)
        network.run()
        assert guest.status.failure is Failure.TURNED_DOWN
    assert len(shown) > 1
    assert network.host.status.failure is Failure.PESTERED


def test_a_guest_who_vanishes_makes_room_for_the_next():
    network = Network()
    network.guest()
    network.run()
    other = network.guest(at=STRANGER)
    network.run()
    assert other.status.failure is Failure.TAKEN
    del network.sides[GUEST]
    network.run(SILENCE_S + 1)
    network.open()


def test_a_man_in_the_middle_cannot_change_the_hosts_key_after_seeing_the_guests():
    network, own = Network(), PictureHost()

    def swap(data, *_):
        if data[3] != Kind.ANSWER:
            return [data]
        return [data[: HEADER + CALLER] + own.answer(PictureGuest().knock(b""))[1]]

    network.carry = swap
    guest = network.guest()
    network.run()
    assert guest.status.failure is Failure.GARBLED


def test_the_hosts_key_is_hidden_until_it_asks_and_is_never_used_again():
    network, keys = Network(), []
    for _ in range(2):
        network.guest()
        network.run()
        *_, answer = (data for data, *_ in network.log if data[3] == Kind.ANSWER)
        keys.append(answer[HEADER + CALLER :])
        assert {data[3] for data, *_ in network.log if keys[-1] in data} == {Kind.ANSWER}
        network.host.decide(False)
        network.run()
    assert keys[0] != keys[1]


@pytest.mark.parametrize(
    "point", [bytes(32), b"\1" + bytes(31), b"\xec" + b"\xff" * 30 + b"\x7f"], ids=["4", "1", "2"]
)
def test_a_point_of_small_order_is_no_way_round_the_code(point):
    """Multiplying one gives a secret that can be guessed without the code."""
    with pytest.raises(DisagreementError):
        CodeGuest(b"code").knock(bytes(16) + point)


def test_a_recorded_knock_does_not_answer_a_new_invitation_with_the_same_code():
    first, second = CodeHost(b"code"), CodeHost(b"code")
    guest = CodeGuest(b"code")
    secret, answer = first.answer(knock := guest.knock(first.offer))
    assert guest.finish(answer) == secret
    with pytest.raises(DisagreementError):
        second.answer(knock)
    with pytest.raises(DisagreementError):
        guest.finish(knock[32:])


def test_a_code_opens_a_link_through_heavy_loss():
    network, dice = Network(b"code"), random.Random(1)
    network.carry = lambda data, *_: [data] * (dice.random() < 0.5)
    guest = network.guest(b"code")
    network.run(10)
    assert network.host.status.stage is guest.status.stage is Stage.OPEN


def test_a_flood_of_callers_gets_few_small_replies_and_does_not_use_up_the_code():
    network, dice = Network(b"code"), random.Random(1)
    for port in range(10, 1000):
        hello = pack(Kind.HELLO, dice.randbytes(CALLER), b"\1").ljust(HELLO_SIZE, b"\0")
        for data in hello, pack(Kind.KNOCK, dice.randbytes(CALLER + 16 + CodeHost.knock_size)):
            network.inject(data, ("192.0.2.9", port), HOST)
    assert len(network.flying) == MOST_REPLIES
    assert all(len(data) < HELLO_SIZE for data, *_ in network.flying)
    guest = network.guest(b"code")
    network.run()
    assert guest.status.stage is Stage.OPEN


def test_another_version_is_named_on_both_sides():
    network = Network(b"code")
    network.carry = lambda data, *_: [data[:2] + b"\x09" + data[3:]]
    guest = network.guest(b"code")
    network.run()
    assert guest.status.failure is network.host.status.turned_away is Failure.OTHER_VERSION
    assert network.host.status.stage is Stage.MEETING


def test_a_code_does_not_get_past_a_host_who_asks():
    network = Network()
    guest = network.guest(b"code")
    network.run()
    assert guest.status.failure is Failure.OTHER_WAY


def test_nobody_waits_for_ever():
    network = Network()
    network.carry = lambda *_: []
    guest = network.guest()
    network.run(CALLING_S + 1)
    assert guest.status.failure is Failure.NO_ANSWER
    network.run(INVITATION_S)
    assert network.host.status.failure is Failure.EXPIRED


def test_an_open_link_outlasts_an_outage_and_follows_a_new_port():
    network = Network()
    guest = network.open()
    network.carry = lambda *_: []
    network.run(120)
    guest.send(b"back")
    [(data, *_)] = network.flying
    assert b"back" not in data
    network.flying.clear()
    network.inject(data, STRANGER, HOST)
    network.host.send(b"good")
    assert list(network.host.inbox) == [b"back"]
    assert [receiver for *_, receiver in network.flying] == [STRANGER]


def test_a_flood_from_the_other_game_ends_the_link_in_bounded_memory():
    network = Network()
    guest = network.open()
    for _ in range(MOST_AT_ONCE + 1):
        guest.send(b"more")
    network.run()
    assert network.host.status.failure is Failure.FLOODED
    assert len(network.host.inbox) == MOST_WAITING


def test_each_packet_opens_once_in_any_order_and_never_for_its_sender():
    host, guest = Channel(b"secret", True), Channel(b"secret", False)
    sealed = [host.seal(b"%d" % n) for n in range(WINDOW + 1)]
    assert host.open(sealed[0]) is None
    assert guest.open(sealed[-1])
    assert guest.open(sealed[0]) is None
    late = sealed[1:-1]
    random.Random(1).shuffle(late)
    assert sorted(int(guest.open(each)) for each in late) == list(range(1, WINDOW))
    assert not any(map(guest.open, sealed))


@pytest.mark.parametrize(("name", "cases"), [("meeting", 40), ("open link", 20), ("mailbox", 400)])
def test_damaged_packets_break_nothing(name, cases):
    assert sum(map(FUZZERS[name], range(cases))) > 0
