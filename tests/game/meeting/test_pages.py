"""The pages, worked as a player would, against real links on this computer's loopback address."""

import socket
import threading
from contextlib import closing

import pytest
from zeroconf import ServiceBrowser, Zeroconf

from game.input.signals import Plugged, Typed
from game.link import link as links
from game.link import nearby
from game.link.link import Failure, Stage
from game.link.preferences import NetworkPreferences, preferences_file
from game.meeting.waiting import DEAF_TICKS
from game.meeting.ways import WaysScene
from tests.support.links import HERE, MailboxServer, keep_to_loopback, outcome, serving, until
from tests.support.playtests import choose


@pytest.fixture
def opened():
    """The links that the pages have handed on."""
    yield (handed_on := [])
    for each in handed_on:
        each.close()


def reach(arcade, title):
    """Run frames until the page has this title and takes presses."""
    until(lambda: arcade.wait() or arcade.scene.title == title)
    arcade.wait(DEAF_TICKS)


def link_threads():
    return [each for each in threading.enumerate() if each.name == "link"]


def test_a_host_is_found_by_no_name_of_its_own_and_lets_its_guest_in(arcade, opened, monkeypatch):
    keep_to_loopback(monkeypatch)
    arcade.stack.open(ways := WaysScene(opened.append))
    arcade.tap("enter")
    host = arcade.scene.link
    with closing(links.Search()) as search:
        [game] = until(lambda: search.games)
    assert game.badge == host.status.badge
    with closing(Zeroconf([HERE])) as dns:
        names = []
        ServiceBrowser(dns, nearby.SERVICE, [lambda name, **_: names.append(name)])
        info = dns.get_service_info(nearby.SERVICE, until(lambda: names)[0])
    assert socket.gethostname() not in info.name + info.server
    assert not info.properties
    with closing(links.join_nearby(game)) as guest:
        reach(arcade, "Same pictures?")
        assert outcome(guest) is Stage.ASKING
        assert guest.status.pictures == host.status.pictures
        guest.decide(True)
        choose(arcade, "The same!")
        reach(arcade, ways.title)
        assert opened == [host]
        host.send(b"welcome")
        assert until(guest.receive) == [b"welcome"]


def test_a_guest_picks_a_nearby_game_and_may_be_turned_down(arcade, opened, monkeypatch):
    keep_to_loopback(monkeypatch)
    with closing(links.host_nearby()) as host:
        arcade.stack.open(WaysScene(opened.append))
        choose(arcade, "Join")
        reach(arcade, "Nearby games")
        arcade.tap("enter")
        reach(arcade, "Same pictures?")
        host.decide(False)
        reach(arcade, "Not connected")
        assert arcade.scene.link.status.failure is Failure.TURNED_DOWN
        choose(arcade, "Try again")
        reach(arcade, "Nearby games")
        arcade.tap("escape")
    until(lambda: not link_threads())
    assert not opened


def test_internet_play_needs_an_adult_and_can_be_switched_off_again(arcade, opened):
    def is_on():
        return preferences_file(pytest.fail).load().internet

    arcade.stack.open(WaysScene(opened.append))
    for way in "Invite", "Join":
        choose(arcade, way, nth=1)
        assert arcade.scene.title == "Ask a grown-up"
        assert not arcade.scene.takes_gestures
        arcade.send(Typed("7"))
        arcade.tap("enter", "escape")
        assert not is_on()
    choose(arcade, "Invite", nth=1)
    first, second = arcade.scene.factors
    arcade.send(*map(Typed, str(first * second)))
    arcade.tap("enter")
    assert is_on()
    assert arcade.scene.title == "Ways to meet"
    choose(arcade, "Grown-ups")
    choose(arcade, "None")
    arcade.send(*map(Typed, "me:secret@relay.test"))
    arcade.tap("enter")
    choose(arcade, "On")
    assert not is_on()
    assert preferences_file(pytest.fail).load().servers.turn == "me:secret@relay.test"


def test_a_code_is_entered_with_a_gamepad_alone(arcade, opened, monkeypatch):
    keep_to_loopback(monkeypatch)
    with serving(MailboxServer()) as servers:
        preferences_file(pytest.fail).save(NetworkPreferences(True, servers))
        with closing(links.host_by_code(servers, "1-27700")) as host:
            until(lambda: host.status.code)
            arcade.stack.open(ways := WaysScene(opened.append))
            arcade.send(Plugged(0, True))
            moves = {"r": "dpad_right", "d": "dpad_down", "A": "face_a"}
            arcade.tap(*(moves[each] for each in "rrrA" + "ArAdAArrrAArA"), pad=0)
            reach(arcade, ways.title)
            assert outcome(host) is opened[0].status.stage is Stage.OPEN


def test_the_card_leads_to_the_lobby_and_nothing_listens_before_a_way_is_chosen(
    arcade, monkeypatch
):
    keep_to_loopback(monkeypatch)
    until(lambda: not link_threads())
    arcade.stack.open(arcade.navigator.mode_select())
    choose(arcade, "Two computers")
    assert not link_threads()
    with closing(links.host_nearby()) as host:
        choose(arcade, "Join")
        reach(arcade, "Nearby games")
        arcade.tap("enter")
        reach(arcade, "Same pictures?")
        arcade.tap("enter")
        host.decide(True)
        reach(arcade, "Two computers")
        assert until(host.receive)


def test_a_crash_reports_presses_can_open_no_socket(arcade, opened):
    """`reproduce` sets what every test has in its environment."""
    until(lambda: not link_threads())
    arcade.stack.open(ways := WaysScene(opened.append))
    for way in "Invite", "Join":
        choose(arcade, way)
        assert arcade.scene is ways
    assert not link_threads()
