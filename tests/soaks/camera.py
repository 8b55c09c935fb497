"""Memory must stay flat while the camera is played on: `python -m tests.soaks.camera`."""

import argparse
import contextlib
import io
import sys
import time

from game.app import App
from game.cli.play import open_game
from game.match.mode import Plan
from game.tools.bench.puppet import save_video
from rules.core.setup import Setup
from tests.soaks.rig import machinery, scratch_home
from tests.support.camera import RATE, duet
from tests.support.census import process_counts

WARM_UP_MINUTES, SLACK_MB = 2, 15


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=10, help="counted after the warm-up")
    minutes = parser.parse_args().minutes
    with scratch_home() as home, machinery((160, 90)) as parts:
        moves = ["still", "left hook", "right guard", "right hook"]
        save_video(video := home.with_name("players.avi"), duet(moves, moves[::-1]), RATE)
        with contextlib.closing(App(*parts, [f"--camera-video={video}"])) as app:
            open_game(app, None)
            sizes = [play_a_minute(app) for _ in range(WARM_UP_MINUTES + minutes)]
            thrown = sum(fist.thrown for fist in app.controllers["camera"].fists())
    print(f"{thrown} punches. Resident MB after each minute:", *sizes)
    return not thrown or sizes[-1] > sizes[WARM_UP_MINUTES - 1] + SLACK_MB


def play_a_minute(app):
    app.stack.open(app.navigator.match(Plan("versus"), Setup(("camera", "camera"))))
    end = time.monotonic() + 60
    with contextlib.redirect_stdout(io.StringIO()):
        while time.monotonic() < end:
            time.sleep(0.1)
            app.loop.update(0.1)
            app.loop.draw()
        app.stack.home()
    return process_counts()["resident MB"]


if __name__ == "__main__":
    sys.exit(main())
