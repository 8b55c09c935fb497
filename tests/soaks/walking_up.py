"""People on video walk up to the real window and play: `python -m tests.soaks.walking_up`."""

import argparse
import sys
import time
from contextlib import closing, suppress

from game.match.replay_files import saved_replays
from game.platform.errors import UserError
from game.tools.bench.puppet import save_video
from game.tools.playtest.retuning.files import save_retuned
from tests.soaks.rig import scratch_home
from tests.support.camera import RATE
from tests.support.fights import parse_config
from tests.support.places import ROOT
from tests.support.replays import load_replay
from tests.support.screen import Screen
from tests.support.walking_up import acting, fists_up, hook, nobody, rest

MOST_S = 45
READING_S, WALKING_S = 4, 3
"""The time that an adult takes over the question, and that the players take to their places."""
PATIENCE_S = 240
SHORT_MATCH = "match.health = 800"


class Stage:
    """The game in its window, and people who do what its pages ask."""

    def __init__(self, home, people, slowness):
        self._home, self._folder, self._slowness = home, home.with_name("videos"), slowness
        self._folder.mkdir(exist_ok=True)
        choosing, second = [*rest(), *fists_up(1.4), *rest(0.1)], people > 1
        videos = {
            "nobody": nobody(0.2),
            "choosing": acting(choosing, choosing * second),
            "boxing": acting(hook(), rest(0.1) * second),
            "waiting": acting(rest(0.1), rest(0.1) * second),
        }
        for name, pictures in videos.items():
            save_video(self._folder / f"{name}.avi", pictures, RATE)
        self._cue("nobody")
        self.screen, self.presses, self.pages = Screen(), 0, []

    @property
    def seconds(self):
        """Since the game's process was started."""
        return (time.monotonic() - self._began) / self._slowness

    def start(self):
        program = sys.executable, "-m", "tests.support.staged_camera", self._folder
        self._began = time.monotonic()
        self.screen.start(
            self._slowness, "--quality=low", program=program, environment={"PYTHONPATH": str(ROOT)}
        )

    def agree(self):
        self.screen.await_title("Camera?")
        time.sleep(READING_S * self._slowness)
        self.screen.press_for("Title", "Return")
        self.presses += 1
        time.sleep(WALKING_S * self._slowness)

    def play_until(self, condition):
        def act():
            if [title := self.screen.title] != self.pages[-1:]:
                self.pages.append(title)
            self._cue({"Match": "boxing", "Get ready": "waiting"}.get(title, "choosing"))
            time.sleep(0.15 * self._slowness)
            return condition()

        self.screen.until(act, PATIENCE_S * self._slowness)

    def has_landed(self):
        """The match so far is saved every five seconds in case of a crash, so this comes late."""
        for path in self._home.glob("crashes/*/replay.json"):
            with suppress(UserError):
                return load_replay(path).play().fight.fighters[1].tally.hits > 0
        return False

    def close(self):
        self.screen.close()

    def _cue(self, video):
        (draft := self._folder / "draft").write_text(video)
        draft.replace(self._folder / "cue")


def first_start(home, people, slowness):
    with closing(Stage(home, people, slowness)) as stage:
        stage.start()
        stage.agree()
        stage.play_until(stage.has_landed)
        seconds = stage.seconds
    print(f"First start, {people} playing: {stage.presses} press, a hit within {seconds:.0f} s")
    return seconds < MOST_S


def second_start(home, slowness):
    save_retuned(parse_config(SHORT_MATCH))
    earlier = set(saved_replays())
    with closing(Stage(home, 2, slowness)) as stage:
        stage.start()
        stage.play_until(lambda: stage.pages.count("Results") > 1 and stage.pages[-1] == "Match")
        results = [load_replay(path).result for path in set(saved_replays()) - earlier]
    print(f"Second start, {stage.presses} presses:", ", ".join(stage.pages))
    # The same player wins twice, so the second page of results is the champion's.
    return [each.winner for each in results] == [1, 1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--slow", type=float, default=1, help="divide all clocks by this, on a busy computer"
    )
    slowness = parser.parse_args().slow
    with scratch_home() as home:
        alone = first_start(home, 1, slowness)
    with scratch_home() as home:
        together = first_start(home, 2, slowness)
        again = second_start(home, slowness)
    return not (alone and together and again)


if __name__ == "__main__":
    sys.exit(main())
