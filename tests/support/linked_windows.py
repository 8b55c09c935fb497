"""Two real windows that meet through their pages and play a best of three, one by camera."""

import itertools
import json
import sys
import time
from contextlib import closing, contextmanager, suppress

from attrs import asdict

from game.meeting import NETWORK_OFF
from game.tools.bench.puppet import save_video
from tests.support.camera import RATE
from tests.support.places import ROOT
from tests.support.replays import load_replay
from tests.support.screen import Screen
from tests.support.walking_up import acting, fists_up, hook, nobody, rest
from ui.pages.lobby import ready_button, rounds_dial
from ui.pages.meeting import ways

PATIENCE_S = 300
MOST_CARDS = 10


class Window:
    def __init__(self, folder, place, source, servers, slowness):
        self._folder, self.home, self._slowness = folder, folder / "home", slowness
        self.home.mkdir(parents=True)
        stored = {
            "camera": {"agreed": source == "camera", "camera": None, "guard_heights": [None] * 2},
            "settings": {"players": [{"source": source}, {}]},
            "network": {"internet": True, **asdict(servers)} if servers else {},
        }
        for name, table in stored.items():
            version = {"version": 2 if name == "camera" else 1}
            (self.home / f"{name}.json").write_text(json.dumps(version | table))
        if source == "camera":
            for name, pictures in {
                "nobody": nobody(0.2),
                "choosing": acting([*rest(), *fists_up(1.4), *rest(0.1)]),
                "boxing": acting(hook()),
                "waiting": acting(rest(0.1)),
            }.items():
                save_video(folder / f"{name}.avi", pictures, RATE)
        self.cue("nobody")
        self.screen = Screen()
        self._program = *place.prefix, sys.executable, "-m", "tests.support.watched_game", folder

    def start(self):
        environment = {"PYTHONPATH": str(ROOT), "DUALFIST_HOME": str(self.home)}
        environment |= dict.fromkeys(NETWORK_OFF, "")
        arguments = self._slowness, "--quality=low"
        self.screen.start(*arguments, program=self._program, environment=environment)

    def choose_way(self, is_far, is_host):
        self.screen.await_title("Title")
        self.screen.press_for("Modes", "Return")
        self.screen.xdotool("key", *["Right"] * MOST_CARDS)
        self.screen.press_for("Ways to meet", "Return")
        buttons = ways.way_buttons(ways.FAR_X if is_far else ways.NEAR_X, print, print)
        self.screen.click(buttons[not is_host].rect)

    def shows(self, key):
        with suppress(FileNotFoundError):
            return json.loads((self._folder / "shown.json").read_text()).get(key)

    def shown(self, key):
        return self.screen.until(lambda: self.shows(key))

    def cue(self, video):
        (draft := self._folder / "draft").write_text(video)
        draft.replace(self._folder / "cue")

    def replays(self):
        return [load_replay(path) for path in sorted(self.home.glob("replays/*.json"))]

    def close(self):
        self.screen.close()


@contextmanager
def two_windows(folder, places, servers, slowness):
    """Yield a host who plays by camera and a guest on the keyboard, who have met."""
    with (
        closing(Window(folder / "host", places[0], "camera", servers, slowness)) as host,
        closing(Window(folder / "guest", places[1], "keyboard", servers, slowness)) as guest,
    ):
        for each in host, guest:
            each.start()
            each.choose_way(bool(servers), each is host)
        if servers:
            guest.screen.await_title("Code")
            guest.screen.xdotool("type", "--delay", 200, host.shown("code").replace("-", ""))
            guest.screen.xdotool("key", "Return")
        else:
            guest.screen.await_title("Nearby games")
            guest.screen.press_for("Same pictures?", "Return")
            assert host.shown("pictures") == guest.shown("pictures")
            time.sleep(2 * slowness)
            for each in host, guest:
                each.screen.xdotool("key", "Return")
        for each in host, guest:
            each.screen.await_title("Two computers")
        yield host, guest


def best_of_three(host, guest, slowness):
    """Play until someone has won twice, and check that both computers kept the same matches."""
    host.screen.until(lambda: host.shows("rounds"))
    host.screen.click(rounds_dial(1, print).rect)
    guest.screen.until(lambda: guest.shows("rounds") == 3)
    host.screen.click(ready_button(print).rect)

    def act():
        title = host.screen.title
        is_waiting = title == "Get ready" or host.shows("is_ready")
        host.cue("boxing" if title == "Match" else "waiting" if is_waiting else "choosing")
        if guest.screen.title == "Match":
            if next(turns) % 8 == 0:
                guest.screen.xdotool("key", "w")
        elif not guest.shows("is_ready"):
            guest.screen.xdotool("key", "Return")
        time.sleep(0.5 * slowness)
        winners = [each.result.winner for each in host.replays()]
        is_won = any(winners.count(player) > 1 for player in (1, 2))
        return is_won and len(guest.replays()) == len(winners)

    turns = itertools.count()
    host.screen.until(act, PATIENCE_S * slowness)
    hits = []
    for ours, theirs in zip(host.replays(), guest.replays(), strict=True):
        assert ours == theirs
        assert ours.setup.seats[1].controller == "camera"
        match = ours.play()
        assert match.result() == ours.result
        hits.append(tuple(each.tally.hits for each in match.fight.fighters.values()))
    assert all(map(sum, zip(*hits, strict=True))), f"a side landed nothing: {hits}"
    return f"{host.shows('route')}, the same replays on both, with hits {hits}"
