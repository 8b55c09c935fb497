"""Exporting a video. `render` does it in a process of its own, since a process has one engine."""

import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack

from game.match.replay_files import save_replay
from game.platform.engine import Engine
from game.platform.errors import UserError
from game.platform.folders import ROOT, dated_name, home
from game.shell.scene import Page
from game.shell.scenes.replay_viewer import ReplayViewerScene
from game.shell.settings import Settings
from game.storage.files import writing
from game.storage.owners import record_for, write_owners
from game.storage.scratch import scratch_path
from game.storage.video import find_ffmpeg
from rules.core.match import Replay
from ui.pages.playtest.video import cancel_button, draw_export
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.menu import Button, Shortcut
from ui.toolkit.pen import Pen

PROGRESS = re.compile(r"Drawn (\d+) of (\d+) ticks")
LOOK_EVERY_TICKS = 15


class VideoScene(Page):
    """The page that shows a video export's progress. Leaving it cancels the export."""

    title = "Video"
    music = None

    def __init__(self, replay: Replay, options: Sequence[str]) -> None:
        """Start the export with these options for `render`, or raise `UserError` if it cannot."""
        find_ffmpeg()
        self.share, self._names = 0.0, replay.participants_names
        self._path = home() / "videos" / f"{dated_name()}.mp4"
        with writing(self._path), ExitStack() as owned:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # All that a cancelled export leaves is in here, and goes with it.
            self._scratch = owned.enter_context(scratch_path(self._path.parent))
            source = save_replay(replay, self._scratch / "replay.json")
            command = [*_this_game(), "render", str(source), f"--video={self._scratch}/video.mp4"]
            with (self._scratch / "log").open("wb") as log:
                self._process = subprocess.Popen(
                    [*command, *options], stdin=subprocess.DEVNULL, stderr=log
                )
            self._owned = owned.pop_all()

    def leave(self) -> None:
        """End the export's process if it still runs, and remove its scratch files."""
        self._process.terminate()
        self._process.wait()
        self._owned.close()

    def buttons(self) -> list[Button]:
        return [cancel_button(self.go_back)]

    def tick(self) -> None:
        """Check on the export now and then, and close the page once it has finished or failed."""
        super().tick()
        if self.age % LOOK_EVERY_TICKS:
            return
        try:
            with writing(self._path):
                self._look()
        except UserError as error:
            self.stack.warn(str(error))
            self.stack.back()

    def draw_page(self, pen: Pen) -> None:
        draw_export(pen, self.share, self._path.name, self.age)

    def _look(self) -> None:
        status = self._process.poll()
        log = (self._scratch / "log").read_text(errors="replace")
        for done, total in PROGRESS.findall(log)[-1:]:
            self.share = int(done) / int(total)
        if status is None:
            return
        if status:
            cause = PROGRESS.sub("", log).strip().rpartition("\n")[2].removeprefix("dualfist: ")
            cause = cause or f"the export stopped early, with status {status}"
            self.stack.warn(f"{self._path}: not made: {cause}")
        else:
            video = self._scratch / "video.mp4"
            write_owners(record_for(video), filter(None, self._names))
            video.replace(self._path)
            self.stack.toasts.add(words.SAVED_AS.filled(self._path))
        self.stack.back()


def attach_video_export(engine: Engine, settings: Settings, viewer: ReplayViewerScene) -> None:
    """Give the replay viewer a shortcut, V, that exports its replay as a video."""

    def export() -> None:
        viewer.stop_at(viewer.position)
        options = [
            "--size={}x{}".format(*engine.canvas_rect()[2:]),
            f"--language={settings.spoken}",
        ]
        try:
            viewer.stack.open(
                VideoScene(viewer.playback.replay, options + ["--mask-text"] * viewer.masked)
            )
        except UserError as error:
            viewer.stack.warn(str(error))

    viewer.shortcuts.append(lambda: Shortcut(icons.film, words.VIDEO, "v", export))


def _this_game() -> list[str]:
    standalone = getattr(sys, "frozen", False)
    return [sys.executable] if standalone else [sys.executable, str(ROOT / "main.py")]
