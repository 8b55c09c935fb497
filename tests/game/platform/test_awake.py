"""The screen stays on during play: the real wakepy, and a screen saver on a private bus."""

import threading
from contextlib import closing, suppress

import pytest

from game.platform import awake
from tests.support import needs
from tests.support.fake_bluez import private_bus, wait_until
from tests.support.screen import Screen


class ScreenSaver:
    """It answers as org.freedesktop.ScreenSaver does."""

    def __init__(self, address):
        from jeepney.bus_messages import message_bus
        from jeepney.io.blocking import open_dbus_connection

        self.held_off, self._closed = 0, threading.Event()
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def _serve(self):
        from jeepney import HeaderFields, new_method_return

        while not self._closed.is_set():
            with suppress(TimeoutError):
                call = self._bus.receive(timeout=0.02)
                if (member := call.header.fields[HeaderFields.member]) == "Inhibit":
                    self.held_off += 1
                    self._bus.send(new_method_return(call, "u", (7,)))
                elif (member, call.body) == ("UnInhibit", (7,)):
                    self.held_off -= 1
                    self._bus.send(new_method_return(call))

    def close(self):
        self._closed.set()
        self._thread.join()
        self._bus.close()


@pytest.fixture
def screen_saver(monkeypatch):
    needs.linux("the screen saver is on D-Bus")
    with private_bus() as address, closing(ScreenSaver(address)) as screen_saver:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        yield screen_saver


def test_the_screen_is_kept_on_after_activity_until_the_game_is_idle_or_closed(
    screen_saver, monkeypatch
):
    with closing(awake.ScreenKeeper()) as keeper:
        monkeypatch.setattr(awake, "HOLD_S", 0.2)
        wait_until(lambda: screen_saver.held_off == 1, keeper.note_activity)
        wait_until(lambda: screen_saver.held_off == 0)
        monkeypatch.setattr(awake, "HOLD_S", 300)
        keeper.note_activity()
        wait_until(lambda: screen_saver.held_off == 1)
    assert screen_saver.held_off == 0


def test_a_match_counts_as_activity_without_a_key_and_an_untouched_menu_does_not(arcade):
    noted = []
    arcade.app.loop.on_activity = lambda: noted.append(True)
    arcade.wait(10)
    assert not noted
    arcade.start_match("bot:easy", "bot:easy")
    noted.clear()
    arcade.wait(10)
    assert len(noted) == 10


def test_the_real_window_keeps_the_screen_on(screen_saver):
    with closing(Screen()) as screen:
        screen.start()
        screen.until(lambda: screen_saver.held_off == 1)
