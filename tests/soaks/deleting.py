"""No frame may wait for a renaming or a deletion: `python -m tests.soaks.deleting`."""

import argparse
import sys
import time
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from statistics import median

from attrs import evolve

from game.players.household import Household
from game.players.profile import Activity
from game.round_log.columns import row_of
from game.round_log.round import Round
from game.round_log.table import LogTable
from rules.core.setup import Setup
from tests.soaks.rig import machinery, scratch_home
from tests.support.arcade import Arcade
from tests.support.family import files_naming, press, seat
from tests.support.playtests import write
from tests.support.replays import played_by_bots

MATCHES_A_DAY, ORDINARY_FRAMES, MOST_TIMES = 20, 180, 10
SETUPS = (
    Setup(("keyboard", "gamepad"), names=("Quillo", "Leopold")),
    Setup(("keyboard", "bot:easy"), names=("Quillo", "")),
)


def store_history(home, count):
    """Quillo is in every match, and shares half of them."""
    matches = [played_by_bots("normal", "normal", seed) for seed in range(5)]
    household, logs = Household(print), defaultdict(LogTable)
    for folder in ("replays", "log"):
        (home / folder).mkdir(parents=True)
    for number in range(count):
        day = date.today() - timedelta(number // MATCHES_A_DAY)
        match, setup = matches[number % len(matches)], SETUPS[number % len(SETUPS)]
        name = f"{day}_12-00-00_{number:08x}"
        (home / "replays" / f"{name}.json").write_text(match.replay(setup).to_json(), "utf-8")
        logs[day].add(row_of(evolve(Round.of(match, setup, f"{name}.json"), key=name)))
        for player in filter(None, setup.names):
            household.profile(player).add_activity(day, Activity(50, 60))
    for day, log in logs.items():
        (home / "log" / f"rounds-{day}.csv").write_bytes(log.encode())
    household.save()


class TimedArcade(Arcade):
    """It draws every frame, and keeps how long each took."""

    def __init__(self, engine, renderer, size):
        self.seconds = []
        super().__init__(engine, renderer, size)

    def wait(self, frames=1):
        for _ in range(frames):
            began = time.perf_counter()
            super().wait()
            self.app.loop.draw()
            self.seconds.append(time.perf_counter() - began)
            time.sleep(max(0, 1 / 60 - self.seconds[-1]))


def measure(arcade, name, act, until):
    """Returns the longest frame, in ordinary frames of the page on which it began."""
    arcade.seconds = []
    arcade.wait(ORDINARY_FRAMES)
    ordinary, arcade.seconds, began = median(arcade.seconds), [], time.perf_counter()
    act()
    arcade.wait_until(until, most=10**6)
    arcade.wait(2)
    longest, took = max(arcade.seconds), time.perf_counter() - began
    print(
        f"{name:9} {took:5.1f} s   ordinary frame {1000 * ordinary:5.1f} ms   "
        f"longest {1000 * longest:5.1f} ms, or {longest / ordinary:.1f} times"
    )
    return longest / ordinary


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3000)
    parser.add_argument("--height", type=int, default=720, help="of the picture, in pixels")
    args = parser.parse_args()
    size = args.height * 16 // 9, args.height
    with scratch_home() as home, machinery(size) as (engine, renderer, _):
        store_history(home, args.matches)
        with closing(TimedArcade(engine, renderer, size)) as arcade:

            def tidied():
                return not arcade.stack.toasts.work

            def counted():
                return arcade.scene.preview.outcome

            seat(arcade, "Quillo", "Leopold")
            press(arcade, "Players", "Quillo", "Rename")
            arcade.tap(*["backspace"] * len("Quillo"))
            times = [measure(arcade, "renaming", lambda: write(arcade, "Wrenna"), tidied)]
            times += [measure(arcade, "counting", lambda: press(arcade, "Delete"), counted)]
            times += [measure(arcade, "deleting", lambda: press(arcade, "Delete"), tidied)]
        left = files_naming(home, b"quillo") + files_naming(home, b"wrenna")
        kept = files_naming(home, b"leopold").count("replays")
    print(f"Files that still name them: {len(left)}. Shared matches kept: {kept}.")
    return bool(left) or kept != (args.matches + 1) // 2 or max(times) > MOST_TIMES


if __name__ == "__main__":
    sys.exit(main())
