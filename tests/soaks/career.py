"""A career in the real window, from its first rung to a belt: `python -m tests.soaks.career`.

The menus are worked by real clicks and keys, and the game is closed and started again halfway. In
matches a device inside the game presses the keys, since nothing outside can see a punch coming.
"""

import sys

from game.players.files import players_path, read_players
from tests.soaks.rig import scratch_home
from tests.support.career_tour import BRONZE
from tests.support.screen import QUIT_BUTTON, Screen
from ui.pages.career.cards import TITLE_CARD

WITH_HANDS = """
import sys, main
from game.cli import play
from tests.support.career_tour import Hands
usual = play.open_game
def open_game(app, *openings):
    app.loop.devices.append(Hands(app))
    usual(app, *openings)
play.open_game = open_game
sys.exit(main.main(sys.argv[1:]))
"""
MATCH_S, MOST_TRIES = 900, 4


def career():
    return read_players(players_path()).profiles[""].career


def press_until(screen, key, *titles):
    """Some pages have no buttons at first."""

    def arrived():
        return screen.title in titles or screen.xdotool("key", key, "sleep", 2)

    screen.until(arrived)


def fight(screen):
    """From the ladder to the page that answers the match, whose title is returned."""
    screen.xdotool("key", "Return")
    screen.until(lambda: screen.title != "Career")
    if screen.title == "New here?":
        screen.xdotool("key", "Right", "Return")

    def is_over():
        # A busy machine stalls, and the game then pauses.
        if screen.title == "Paused":
            screen.xdotool("key", "Return", "sleep", 2)
        return screen.title == "Results"

    screen.until(is_over, MATCH_S)
    press_until(screen, "Escape", "Career", "Coach", "Belt")
    return screen.title


def evening(keys):
    screen = Screen()
    try:
        screen.start("--quality", "low", program=(sys.executable, "-c", WITH_HANDS))
        screen.await_title("Title")
        screen.click(TITLE_CARD)
        screen.await_title("Career")
        for key in keys:
            for _ in range(MOST_TRIES):
                print(key, page := fight(screen), flush=True)
                if page != "Coach":
                    break
                screen.press_for("Career", "Escape")
            assert career().beaten == set(BRONZE[: BRONZE.index(key) + 1]), career()
            assert (page == "Belt") == (key == BRONZE[-1])
        if page == "Belt":
            press_until(screen, "Return", "Career")
        screen.press_for("Title", "Escape")
        screen.click(QUIT_BUTTON)
        status, errors = screen.exit()
        assert status == 0, errors
    finally:
        screen.close()


def main():
    with scratch_home():
        evening(BRONZE[:2])
        assert not career().belts
        evening(BRONZE[2:])
        assert career().belts == {"bronze"}
        print("The bronze belt was won across a restart.")


if __name__ == "__main__":
    main()
