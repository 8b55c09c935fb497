"""Meeting by a code, through a mailbox server on this computer."""

import json
from contextlib import closing
from http import HTTPStatus

import pytest

from game.link import codes
from game.link.link import Failure, Route, Servers, Stage, host_by_code, join_by_code
from game.link.preferences import NetworkPreferences, preferences_file, saved_servers
from game.link.routers import Whereabouts, may_be_called, obstacle
from game.link.servers import server_at
from game.platform.errors import UserError
from tests.support.links import MailboxServer, keep_to_loopback, outcome, serving, until


@pytest.fixture(autouse=True)
def _loopback(monkeypatch):
    keep_to_loopback(monkeypatch)


@pytest.mark.parametrize("words", [None, "red cat", "77-red-cat"])
def test_two_games_meet_and_the_mailbox_learns_no_secret_or_address(words):
    with serving(server := MailboxServer()) as servers, closing(host_by_code(servers, words)) as a:
        code = until(lambda: a.status.code)
        assert code.endswith(words) if words else len(code) == 7
        with closing(join_by_code(code if words else code.replace("-", " "), servers)) as b:
            assert outcome(a) is outcome(b) is Stage.OPEN
            assert a.status.route is Route.INTERNET
            with closing(join_by_code(code, servers)) as third:
                assert outcome(third) is Failure.TAKEN
            b.send(b"hello")
            assert until(a.receive) == [b"hello"]
    posted = b"".join(bytes.fromhex(each.get("body", "")) for each in server.heard)
    assert posted
    assert b"127.0.0.1" not in posted
    assert codes.split(code)[1] not in posted


def test_a_wrong_code_ends_the_invitation():
    with serving(MailboxServer()) as servers, closing(host_by_code(servers, "5-11111")) as host:
        until(lambda: host.status.code)
        with closing(join_by_code("511112", servers)) as guest:
            assert (outcome(host), outcome(guest)) == (Failure.WRONG_GUESS, Failure.WRONG_CODE)


@pytest.mark.parametrize(
    ("code", "failure"), [("912345", Failure.UNKNOWN_CODE), ("12345", Failure.NOT_A_CODE)]
)
def test_a_code_of_nobodys_is_explained(code, failure, monkeypatch):
    monkeypatch.setattr("game.link.internet.OFFER_S", 0.05)
    with serving(MailboxServer()) as servers, closing(join_by_code(code, servers)) as guest:
        assert outcome(guest) is failure


def from_the_host(body):
    return [
        json.dumps({"type": "claimed", "mailbox": "m"}),
        json.dumps({"type": "message", "side": "theirs", "body": body}),
    ]


@pytest.mark.parametrize(
    ("messages", "failure"),
    [
        (["<html>"], Failure.BAD_MAILBOX),
        (['{"type": "ack"}'] * 100, Failure.BAD_MAILBOX),
        (['{"type": "claimed", "mailbox": 7}'], Failure.BAD_MAILBOX),
        (["x" * 100_000], Failure.NO_MAILBOX),
        (from_the_host("not hex"), Failure.GARBLED),
        (from_the_host(b"DF\x01\x03short".hex()), Failure.WRONG_CODE),
        (from_the_host(b"DF\x09\x03".hex()), Failure.OTHER_VERSION),
    ],
)
def test_a_mailbox_that_misbehaves_ends_in_a_message(messages, failure):
    def misbehave(connection):
        for each in messages:
            connection.send(each)
        list(connection)

    with serving(misbehave) as servers, closing(join_by_code("123456", servers)) as guest:
        assert outcome(guest) is failure


def test_a_mailbox_cannot_send_the_game_to_another_server():
    with serving(other := MailboxServer()) as elsewhere:

        def redirect(connection, _):
            response = connection.respond(HTTPStatus.FOUND, "")
            response.headers["Location"] = elsewhere.mailbox
            return response

        with serving(list, process_request=redirect) as first, closing(host_by_code(first)) as host:
            assert outcome(host) is Failure.NO_MAILBOX
    assert other.heard == []


def seen_at(outside=None, relay=None, wants_relay=False):
    places = ("host", "192.168.1.2", 1), ("srflx", outside, 1), ("relay", relay, 1)
    return Whereabouts("user", "word", wants_relay, tuple(each for each in places if each[1]))


@pytest.mark.parametrize(
    ("here", "there", "failure"),
    [
        (seen_at(), seen_at("192.0.2.2"), Failure.BLOCKED_HERE),
        (seen_at("192.0.2.1"), seen_at(), Failure.BLOCKED_THERE),
        (seen_at("192.0.2.1"), seen_at("192.0.2.2"), Failure.ROUTERS),
        (seen_at("192.0.2.1"), seen_at("192.0.2.1"), Failure.FIREWALL),
        (seen_at("192.0.2.1"), seen_at("192.0.2.2", wants_relay=True), Failure.NO_RELAY),
    ],
)
def test_what_is_in_the_way_is_named(here, there, failure):
    assert obstacle(here, there) is failure


def test_the_other_game_cannot_aim_this_one_at_special_addresses():
    special = "127.0.0.1", "::1", "::ffff:127.0.0.1", "224.0.0.1", "169.254.0.9", "255.255.255.255"
    assert not any(may_be_called(each, seen_at()) for each in special)
    assert all(may_be_called(each, seen_at()) for each in ("192.168.1.3", "2001:db8::1"))


def test_addresses_are_read_as_people_write_them():
    relay = server_at(" turn:me:p@ss@relay.test:5000?transport=udp")
    assert (relay.address, relay.user, relay.password) == (("relay.test", 5000), "me", "p@ss")
    assert server_at("stun:stun.test").address == ("stun.test", 3478)
    assert server_at("1767:me:a/b+c=@relay.test").password == "a/b+c="
    for name, text in ("stun", "a:b"), ("turn", "me:secret@"), ("mailbox", "http://a.test"):
        with pytest.raises(ValueError, match=f"^{name} must be"):
            Servers(**{name: text})


def test_internet_play_is_off_until_it_is_saved_as_on(home):
    file = preferences_file(pytest.fail)
    assert file.load() == NetworkPreferences(internet=False)
    file.save(chosen := NetworkPreferences(True, Servers(stun="")))
    assert preferences_file(pytest.fail).load() == chosen
    assert saved_servers() == chosen.servers
    (home / "network.json").write_text('{"internet": true, "mailbox": "mine.test"}')
    with pytest.raises(UserError, match=r"network\.json.*mailbox must be"):
        saved_servers()
    assert not preferences_file(lambda _: None).load().internet
