"""The viewer's window: its keys and mouse, its playback, and watching the file."""

import glob
import time
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve
from panda3d.core import GraphicsWindow

from game.animation.checks.contracts import Contract
from game.animation.checks.review import CheckedClip
from game.animation.clip_files import fighter_contract
from game.animation.formats.files import COMPANIONS
from game.input.keyboard_mouse import KeyboardMouse
from game.input.signals import Press
from game.platform.clock import Clock, Stopwatch
from game.platform.engine import Engine
from game.platform.errors import UserError, warn
from game.storage.files import Stamp, stamp_of
from game.tools.clips.hud import SampleHud
from game.tools.clips.models import Content, ModelReport
from game.tools.clips.preview import Orbit, Preview, PreviewState
from game.tools.clips.report import judge, load_entries
from ui.pages.clip_viewer import BANNER, BAR, TIMELINE, ClipPanel, Switch
from ui.phrases import Language
from ui.toolkit.canvas import HALF
from ui.toolkit.menu import Pointer
from ui.toolkit.pen import Pen

DEGREES_PER_PIXEL = 0.25
ZOOM = {"-": 1.15, "=": 1 / 1.15}
NEAREST, FURTHEST = 0.8, 5
SLOWED, ART_POLL_FRAMES = 4, 30


class WatchedFile:
    """An artist's file, whose clips are read at once into `as_opened`, watched for later saves."""

    def __init__(
        self,
        path: Path,
        take: str | None = None,
        bone_map: Path | None = None,
        content: Content = Content.CLIPS,
    ) -> None:
        self.path, self.content, self._take, self._map = path, content, take, bone_map
        self._stamps = self._stamped()
        self.as_opened = self.load()

    def load(self) -> tuple[Contract, list[CheckedClip]]:
        """Read the file's clips. A character or an arena has none, and is shown with ours."""
        if self.content is Content.CLIPS:
            return load_entries(self.path, self._take, self._map)
        return fighter_contract(), []

    def changed(self) -> bool:
        """Return whether the file, or one that goes with it, has changed since the last call."""
        before, self._stamps = self._stamps, self._stamped()
        return self._stamps != before

    def _stamped(self) -> dict[Path, Stamp | None]:
        namesakes = self.path.parent.glob(f"{glob.escape(self.path.stem)}.*")
        beside = (each for each in namesakes if each.suffix.lower() in COMPANIONS)
        return {each: stamp_of(each) for each in (self.path, self._map or self.path, *beside)}


class ClipViewer:
    def __init__(self, engine: Engine, file: WatchedFile, language: Language) -> None:
        self._engine, self._file = engine, file
        self._unreadable: list[str] = []
        self._preview = Preview(engine, judge(engine, *file.as_opened))
        self._hud = SampleHud(engine, self._preview.report.library)
        self._pen = Pen(engine.canvas, language)
        first = next((e.name or e.title for e in self._preview.report.entries if e.clip), None)
        self.state = PreviewState(first or self._clips[0], body=self._bodies[0])
        self._playing = self._panel_shown = True
        self._slow = False
        self._part = self._problem = self._age = 0
        self._pressed_at = self._pointer = Pointer(0, 0)
        self._try_model()

    def run(self) -> None:
        """Run the viewer's frame loop until Escape is pressed or the window is closed."""
        engine, clock, stopwatch = self._engine, Clock(), Stopwatch()
        assert isinstance(engine.window, GraphicsWindow)
        keyboard = KeyboardMouse(engine, engine.window)
        while not engine.closed:
            for signal in keyboard.poll():
                if signal == Press("escape"):
                    return
                if isinstance(signal, Press | Pointer):
                    self.handle(signal)
            self.update(clock.advance(stopwatch.lap()))
            self.draw()
            engine.set_title(f"Dual Fist - clips: {self.state.clip}")
            time.sleep(clock.seconds_to_wait / 2)

    def handle(self, signal: Press | Pointer) -> None:
        """Act on a key or the mouse."""
        if isinstance(signal, Pointer):
            self._point(signal)
        elif signal.down:
            self._press(signal.name)

    def update(self, frames: int) -> None:
        """Advance playback by this many frames of time, and reload any files that have changed."""
        if self._file.changed():
            self._reload()
        self._age += frames
        if self._age >= ART_POLL_FRAMES:
            self._age = 0
            if self._preview.art.refresh(warn):
                self._try_model()
        if self._slow and self._playing:
            frames, self._part = divmod(self._part + frames, SLOWED)
        else:
            self._part = 0
        self._seek(self.state.frame + frames * self._playing)

    def draw(self, seconds: float | None = None) -> None:
        """Draw a frame. `seconds` is as for `Engine.draw`."""
        self._preview.show(self.state, self._part / SLOWED)
        with self._pen.page(self._engine.view_size()):
            if Switch.HUD in self.state.switches:
                self._hud.draw(self._pen)
            if self._panel_shown:
                self.panel.draw(self._pen)
        self._engine.draw(seconds)

    def close(self) -> None:
        self._pen.close()
        self._hud.close()
        self._preview.close()

    @property
    def panel(self) -> ClipPanel:
        """The control panel for the viewer's present state, ready to draw."""
        state, entries = self.state, self._preview.report.entries
        states = {
            Switch.PLAY: self._playing,
            Switch.BODY: state.body != self._bodies[0],
            Switch.SLOW: self._slow,
            Switch.FREE_CAMERA: state.orbit is not None,
        }
        problems = self._problems
        return ClipPanel(
            clips=self._clips,
            faulty=[entry.name for entry in entries if entry.name and entry.problems],
            clip=state.clip,
            frame=state.frame,
            frames=self._frames,
            marks=self._preview.report.contract.marks.get(state.clip, ()),
            switched_on=state.switches | {switch for switch, on in states.items() if on},
            problems=[words for words, _ in problems],
            problem=self._problem % max(1, len(problems)),
            problem_frames=[frame for _, frame in problems if frame is not None],
        )

    @property
    def _problems(self) -> list[tuple[str, int | None]]:
        """The problems of the clip on show and of any that cannot be shown, each with its frame."""
        return [(each, None) for each in self._unreadable] + [
            (f"{entry.title}: {problem}", problem.frame)
            for entry in self._preview.report.entries
            if (entry.name or entry.title) == self.state.clip or not (entry.name or entry.clip)
            for problem in entry.problems
        ]

    @property
    def _clips(self) -> list[str]:
        report = self._preview.report
        others = (each.title for each in report.entries if each.clip and not each.name)
        return list(dict.fromkeys([*report.contract.lengths, *others]))

    @property
    def _bodies(self) -> Sequence[str]:
        return *self._preview.report.contract.bodies, *self._preview.art.added_characters

    @property
    def _frames(self) -> int:
        return self._preview.report.library.clips[self.state.clip].frames

    def _press(self, key: str) -> None:
        state = self.state
        if step := {"arrow_left": -1, "arrow_right": 1}.get(key):
            self._playing = False
            self._seek(state.frame + step)
        elif step := {"arrow_up": -1, "arrow_down": 1}.get(key):
            self._choose(self._clips[(self._clips.index(state.clip) + step) % len(self._clips)])
        elif key in ZOOM and state.orbit:
            distance = min(FURTHEST, max(NEAREST, state.orbit.distance * ZOOM[key]))
            self.state = evolve(state, orbit=evolve(state.orbit, distance=distance))
        elif key == "n":
            self._next_problem()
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
        began, orbit = self._pressed_at, self.state.orbit
        if orbit and began.x > HALF and began.y > BAR.height:
            heading = orbit.heading + (pointer.x - before.x) * DEGREES_PER_PIXEL
            elevation = orbit.elevation + (pointer.y - before.y) * DEGREES_PER_PIXEL
            orbit = evolve(orbit, heading=heading, elevation=min(80, max(-10, elevation)))
            self.state = evolve(self.state, orbit=orbit)
        elif not self._panel_shown:
            return
        elif TIMELINE.grown(2).contains(began.x, began.y):
            self._playing = False
            self._seek(self.panel.frame_at(pointer.x))
            at_it = [n for n, (_, frame) in enumerate(self._problems) if frame == self.state.frame]
            self._problem = at_it[0] if at_it else self._problem
        elif pointer.clicked and BANNER.contains(pointer.x, pointer.y):
            self._next_problem()
        elif clip := self.panel.clip_at(pointer.x, pointer.y):
            self._choose(clip)
        for switch in Switch:
            if pointer.clicked and switch.rect.contains(pointer.x, pointer.y):
                self._flip(switch)

    def _flip(self, switch: Switch) -> None:
        state = self.state
        match switch:
            case Switch.PLAY:
                self._playing ^= True
            case Switch.BODY:
                place = self._bodies.index(state.body) if state.body in self._bodies else 1
                state = evolve(state, body=self._bodies[place - 1])
            case Switch.SLOW:
                self._slow ^= True
            case Switch.FREE_CAMERA:
                switches = state.switches - {Switch.BUILT_IN}
                state = evolve(state, orbit=None if state.orbit else Orbit(), switches=switches)
            case _:
                orbit = None if switch is Switch.BUILT_IN else state.orbit
                state = evolve(state, orbit=orbit, switches=state.switches ^ {switch})
        self.state = state

    def _next_problem(self) -> None:
        """Go to the frame of the problem in the banner, or to the next problem if already there."""
        if problems := self._problems:
            frame = problems[self._problem % len(problems)][1]
            self._problem += frame is None or (frame == self.state.frame and not self._playing)
            if (frame := problems[self._problem % len(problems)][1]) is not None:
                self._playing = False
                self._seek(frame)

    def _choose(self, clip: str) -> None:
        """Show another clip at the same frame, so that two clips can be compared on it."""
        self.state = evolve(self.state, clip=clip)
        self._seek(min(self.state.frame, self._frames))

    def _seek(self, frame: int) -> None:
        self.state = evolve(self.state, frame=frame % (self._frames + 1))

    def _reload(self) -> None:
        """Read the file again. One caught half-written fails, and is read at its next change."""
        try:
            self._preview.report = judge(self._engine, *self._file.load())
        except UserError as error:
            self._unreadable = [str(error)]
            return
        self._unreadable = []
        self._try_model()
        if self.state.clip not in self._clips:
            self.state = PreviewState(self._clips[0], body=self._bodies[0])

    def _try_model(self) -> None:
        """Show the file's character or arena, if it is one, or else say why the game refuses it."""
        if self._file.content is not Content.CLIPS:
            model = ModelReport.of(self._file.path, self._file.content, self._preview.art)
            self._unreadable = [f"{model.path.name}: {model.problem}"] * (not model.ok)
            self.state = evolve(self.state, body=model.body or self.state.body)
