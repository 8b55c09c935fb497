"""The viewer's window: its keys and mouse, its playback, and watching the file."""

import time
from contextlib import suppress
from pathlib import Path

from attrs import evolve
from panda3d.core import GraphicsWindow

from game.animation.contract import IMPACT_FRAME, LENGTHS, WOUND_UP_FRAME
from game.clip_checks.report import Report, judge
from game.clip_viewer.preview import Orbit, Preview, Take
from game.clock import Clock
from game.devices.desk import Desk
from game.devices.presses import Press
from game.engine import Engine
from game.errors import UserError
from game.storage.clips import built_in_repertoire, load_entries
from rules.replay import CHARACTERS
from ui.canvas import HALF
from ui.clips.panel import BAR, TIMELINE, Panel, Switch
from ui.menu import Pointer
from ui.pen import Pen
from ui.phrases import Language

CLIPS = list(LENGTHS)
DEGREES_PER_PIXEL = 0.25
ZOOM = {"-": 1.15, "=": 1 / 1.15}
NEAREST, FURTHEST = 0.8, 5


class Viewer:
    def __init__(self, engine: Engine, path: Path, language: Language) -> None:
        self._engine, self._path = engine, path
        self._saved = self._stamp()
        self._report = self._read()
        self._unreadable: list[str] = []
        self._preview = Preview(engine, self._report.repertoire)
        self._pen = Pen(engine.canvas, language)
        self.take = Take(next((e.name for e in self._report.entries if e.name), "Stay"))
        self._playing = self._panel_shown = True
        self._pressed_at = self._pointer = Pointer(0, 0)

    def run(self) -> None:
        engine, clock, now = self._engine, Clock(), time.perf_counter()
        assert isinstance(engine.window, GraphicsWindow)
        desk = Desk(engine, engine.window)
        while not engine.closed:
            for signal in desk.poll():
                if signal == Press("escape"):
                    return
                if isinstance(signal, Press | Pointer):
                    self.handle(signal)
            before, now = now, time.perf_counter()
            self.update(clock.advance(now - before))
            self.draw()
            engine.set_title(f"Dual Fist clips - {self.take.clip}")
            time.sleep(clock.seconds_to_wait / 2)

    def handle(self, signal: Press | Pointer) -> None:
        if isinstance(signal, Pointer):
            self._point(signal)
        elif signal.down:
            self._press(signal.name)

    def update(self, frames: int) -> None:
        if (saved := self._stamp()) != self._saved:
            self._saved = saved
            self._reload()
        self._seek(self.take.frame + frames * self._playing)

    def draw(self) -> None:
        self._preview.show(self.take)
        with self._pen.page():
            if self._panel_shown:
                self.panel.draw(self._pen)
        self._engine.draw()

    def close(self) -> None:
        self._pen.close()
        self._preview.close()

    @property
    def panel(self) -> Panel:
        take, entries = self.take, self._report.entries
        states = {
            Switch.PLAY: self._playing,
            Switch.BODY: take.body != CHARACTERS[0],
            Switch.PATH: take.path,
            Switch.ONION_SKIN: take.onion_skin,
            Switch.SILHOUETTE: take.silhouette,
            Switch.FREE_CAMERA: take.orbit is not None,
        }
        problems = [
            f"{entry.title}: {problem}"
            for entry in entries
            if entry.name in (take.clip, None)
            for problem in entry.problems
        ]
        return Panel(
            clips=CLIPS,
            faulty=[entry.name for entry in entries if entry.name and entry.problems],
            clip=take.clip,
            frame=take.frame,
            frames=self._frames,
            marks=(WOUND_UP_FRAME, IMPACT_FRAME) if take.clip.startswith("Punch") else (),
            switched_on=[switch for switch, on in states.items() if on],
            problems=self._unreadable + problems,
        )

    @property
    def _frames(self) -> int:
        return self._report.repertoire.clips[self.take.clip].frames

    def _press(self, key: str) -> None:
        take = self.take
        if step := {"arrow_left": -1, "arrow_right": 1}.get(key):
            self._playing = False
            self._seek(take.frame + step)
        elif step := {"arrow_up": -1, "arrow_down": 1}.get(key):
            self._choose(CLIPS[(CLIPS.index(take.clip) + step) % len(CLIPS)])
        elif key in ZOOM and take.orbit:
            distance = min(FURTHEST, max(NEAREST, take.orbit.distance * ZOOM[key]))
            self.take = evolve(take, orbit=evolve(take.orbit, distance=distance))
        elif key == "h":
            self._panel_shown ^= True
        elif switch := next((each for each in Switch if each.key == key), None):
            self._flip(switch)

    def _point(self, pointer: Pointer) -> None:
        before, self._pointer = self._pointer, pointer
        if pointer.clicked:
            self._pressed_at = before = pointer
        elif not pointer.held:
            return
        began, orbit = self._pressed_at, self.take.orbit
        if orbit and began.x > HALF and began.y > BAR.height:
            heading = orbit.heading + (pointer.x - before.x) * DEGREES_PER_PIXEL
            elevation = orbit.elevation + (pointer.y - before.y) * DEGREES_PER_PIXEL
            orbit = evolve(orbit, heading=heading, elevation=min(80, max(-10, elevation)))
            self.take = evolve(self.take, orbit=orbit)
        elif not self._panel_shown:
            return
        elif TIMELINE.grown(16).contains(began.x, began.y):
            self._playing = False
            self._seek(self.panel.frame_at(pointer.x))
        elif clip := self.panel.clip_at(pointer.x, pointer.y):
            self._choose(clip)
        for switch in Switch:
            if pointer.clicked and switch.rect.contains(pointer.x, pointer.y):
                self._flip(switch)

    def _flip(self, switch: Switch) -> None:
        take = self.take
        match switch:
            case Switch.PLAY:
                self._playing ^= True
            case Switch.BODY:
                take = evolve(take, body=CHARACTERS[CHARACTERS.index(take.body) - 1])
            case Switch.PATH:
                take = evolve(take, path=not take.path)
            case Switch.ONION_SKIN:
                take = evolve(take, onion_skin=not take.onion_skin)
            case Switch.SILHOUETTE:
                take = evolve(take, silhouette=not take.silhouette)
            case Switch.FREE_CAMERA:
                take = evolve(take, orbit=None if take.orbit else Orbit())
        self.take = take

    def _choose(self, clip: str) -> None:
        """The frame is kept, so that two clips can be compared on it."""
        self.take = evolve(self.take, clip=clip)
        self._seek(min(self.take.frame, self._frames))

    def _seek(self, frame: int) -> None:
        self.take = evolve(self.take, frame=frame % (self._frames + 1))

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self._path.stat()
            return status.st_mtime_ns, status.st_size
        return None

    def _read(self) -> Report:
        return judge(self._engine, built_in_repertoire(), load_entries(self._path))

    def _reload(self) -> None:
        """A file caught half-written fails here, and is read again when it next changes."""
        try:
            self._report, self._unreadable = self._read(), []
        except UserError as error:
            self._unreadable = [str(error)]
        self._preview.repertoire = self._report.repertoire
