"""Real key events in the real window. On a busy machine the game may pause itself at any time."""

import time
from contextlib import closing

from game.match.replay_files import saved_replays
from game.shell.settings import read_settings, settings_path
from game.tools.playtest.retuning.files import save_retuned
from rules.core.inputs import Action, Hand, Input
from rules.versus.state import Ending
from tests.support.fights import parse_config
from tests.support.replays import load_replay
from tests.support.screen import NAME_BUTTON, QUIT_BUTTON, Screen
from ui.hud.frame import PAUSE_BUTTON
from ui.pages.pause import button_row
from ui.phrases import LEAVE_MATCH, RESTART, SETTINGS
from ui.toolkit.stickers import Label

# X keycodes, which are places on the keyboard: those of W, E, S and O on a US one.
W, E, S, O = 25, 26, 39, 32  # noqa: E741


def fighting(screen):
    if screen.title == "Paused":
        screen.xdotool("key", "Return")
    return screen.title == "Match"


def on_the_pause_page(words):
    row = RESTART, SETTINGS, LEAVE_MATCH
    return button_row([(Label(None, each), None) for each in row])[row.index(words)].rect


def saved_inputs():
    (path,) = saved_replays()
    return [entry for entries in load_replay(path).script.inputs.values() for entry in entries]


def test_from_the_title_to_a_knockout_and_into_a_rematch():
    # The match is played in real time, so it is made short.
    save_retuned(parse_config("match.health = 2000"))
    with closing(Screen()) as screen:
        screen.start()
        assert screen.title == "Title"
        screen.press_for("Modes", "Return")
        screen.press_for("Players?", "Return")
        screen.xdotool("key", "Right")
        screen.press_for("Fighters", "Return")
        screen.press_for("New here?", "Return")
        screen.xdotool("key", "Right")
        screen.press_for("Get ready", "Return")

        def throw_two():
            if fighting(screen):
                screen.xdotool("key", W, "sleep", 0.55, "key", E, "sleep", 0.45)
            return screen.title == "Results"

        screen.until(throw_two)
        (path,) = saved_replays()
        replay = load_replay(path)
        assert replay.result.winner == 1
        assert replay.result.ending is Ending.KO

        screen.until(lambda: screen.title != "Results" or screen.xdotool("key", "Return"))
        screen.until(lambda: fighting(screen))


def test_a_french_keyboard_a_held_key_lost_focus_a_dragged_window_the_mouse_and_full_screen():
    with closing(Screen(layout="fr")) as screen:
        screen.start("play")
        screen.xdotool("keydown", S)
        holds = 0
        while not holds or screen.title == "Paused":
            screen.until(lambda: fighting(screen))
            screen.xdotool("keydown", O, "sleep", 1.5, "keyup", O)
            holds += 1
        screen.xdotool("windowfocus", screen.xdotool("search", "--maxdepth", 0, ""))
        screen.await_title("Paused")
        screen.xdotool("keyup", S)
        screen.focus()
        screen.until(lambda: fighting(screen))
        screen.xdotool("windowmove", screen.window, 30, 20)
        screen.await_title("Paused")
        screen.until(lambda: fighting(screen))
        time.sleep(0.3)
        screen.click(PAUSE_BUTTON)
        screen.await_title("Paused")
        screen.click(on_the_pause_page(LEAVE_MATCH))
        screen.await_title("Fighters")
        first, second = ([each for each in saved_inputs() if each.player == p] for p in (1, 2))
        assert first == [Input(1, Hand.LEFT, Action.RAISE), Input(1, Hand.LEFT, Action.LOWER)]
        assert set(second) == {Input(2, Hand.RIGHT, Action.STRAIGHT)}
        assert len(second) <= holds

        # The layout and the key repeat were really on: the key in W's place types a row of z.
        screen.click(NAME_BUTTON)
        screen.await_title("Players")
        screen.press_for("Name", "Return")
        screen.xdotool("keydown", W, "sleep", 1.2, "keyup", W)
        screen.press_for("Fighters", "Return")
        assert read_settings(settings_path()).players[1].name.startswith("zzz")

        screen.press_for("Title", "Escape")
        screen.xdotool("key", "F11")
        screen.until(lambda: "800x600" in screen.xdotool("getwindowgeometry", screen.window))
        assert read_settings(settings_path()).fullscreen
        screen.click(QUIT_BUTTON, size=(800, 600))  # It lies below a black margin.
        status, errors = screen.exit()
        assert status == 0, errors
