"""The replay viewer: play, slow down, step, scrub, and jump from mark to mark."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from fractions import Fraction
from functools import partial

from game.audio.sound import Sound
from game.input.buttons import ButtonState
from game.input.signals import Press
from game.match.mode import Mode
from game.match.playback import Playback
from game.render.renderer import Renderer
from game.shell.scene import Page
from rules.core.config import differences
from rules.core.match import Replay
from rules.core.numbers import TICKS_PER_SECOND
from ui.hud.frame import is_on_pause_button
from ui.pages import viewer as bar
from ui.pages.playtest.tuning import draw_tuned
from ui.pages.viewer import TimelineMark
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.easing import progress
from ui.toolkit.menu import Button, Callback, MenuCommand, Pointer, Shortcut
from ui.toolkit.pen import Pen

SPEEDS = (Fraction(1, 10), Fraction(1, 4), Fraction(1, 2), Fraction(1), Fraction(2))
STEP_KEYS = {",": -1, ".": 1}
SCRUB_KEYS = {"arrow_left": -1, "arrow_right": 1}
SPEED_KEYS = {"-": -1, "=": 1}
BAR_TICKS, FADE_TICKS = 180, 12
CAPTION_TICKS, NOTE_TICKS = 45, 150


class ReplayViewerScene(Page):
    """The page that plays a replay, with a timeline and controls for stepping through it."""

    title = "Replay"
    takes_gestures = True
    music = None
    repeating_keys = (*STEP_KEYS, *SCRUB_KEYS)

    def __init__(self, mode: Mode, playback: Playback, sound: Sound, buttons: ButtonState) -> None:
        self.mode, self.playback, self._sound, self._buttons = mode, playback, sound, buttons
        self.marks = list(self._marks())
        self.shortcuts: list[Callable[[], Shortcut]] = [self._mask_shortcut]
        """Functions that each return a shortcut as it is now. Tools may add four more."""
        self.playing = True
        self.masked = self.bar_hidden = self._dragging = False
        self._rate, self._owed = Fraction(1), Fraction(0)
        self._touched = 0

    @property
    def position(self) -> int:
        """The tick of the replay that is on show."""
        return self.playback.position

    @property
    def names(self) -> tuple[str, ...]:
        return self.playback.replay.setup.names

    def seek(self, tick: int) -> None:
        """Jump to a tick of the replay, without starting or stopping playback."""
        self.playback.seek(tick)
        self._owed, self._touched = Fraction(0), self.age
        self._sound.hush()

    def stop_at(self, tick: int) -> None:
        """Pause playback and jump to a tick of the replay."""
        self.playing = False
        self.seek(tick)

    def enter(self) -> None:
        """Restart the wait after which the control bar fades."""
        self._touched = self.age

    def replay_so_far(self) -> Replay:
        """Return the whole replay that is being watched, for a crash report."""
        return self.playback.replay

    def buttons(self) -> list[Button]:
        speed, printed_on = f"{float(self._rate):g}x", self._buttons.printed_on
        return [
            *bar.bar_buttons(
                self._transport(), self._tools(), speed, self._turn_speed, self._scrub, printed_on
            ),
            bar.back_button(self.go_back),
        ]

    def capture(self, press: Press) -> bool:
        """Run the viewer's shortcut for a keyboard key, and return whether there is one."""
        keys = {tool.key: tool.action for tool in (*self._transport(), *self._tools())}
        keys |= {key: partial(self._turn_speed, way) for key, way in SPEED_KEYS.items()}
        keys["h"] = self._hide_or_show_bar
        keys["home"] = partial(self.seek, self.playback.ticks[0])
        keys["end"] = partial(self.seek, self.playback.ticks[-1])
        if press.pad is None and (action := keys.get(press.name)):
            self._touched = self.age
            action()
            return True
        return False

    def handle(self, signal: MenuCommand | Pointer) -> None:
        self._touched = self.age
        if isinstance(signal, Pointer):
            self._point(signal)
            return
        self.bar_hidden = False
        if signal is MenuCommand.PAUSE:
            self._play_or_pause()
        else:
            super().handle(signal)

    def repeat(self, key: str) -> None:
        """Step again for a held step key, or scrub for a held arrow if the timeline has focus."""
        if key in STEP_KEYS:
            self._step(STEP_KEYS[key])
        elif self.buttons()[self.menu.focus].rect == bar.TIMELINE:
            self._scrub(SCRUB_KEYS[key])

    def tick(self) -> None:
        super().tick()
        if self.playing:
            ticks, self._owed = divmod(self._owed + self._rate * self.playback.presenter.speed, 1)
            self.playback.play(ticks, heard=self._rate == 1)
            self.playing = self.position < self.playback.ticks[-1]

    def show(self, renderer: Renderer) -> None:
        self.playback.presenter.show()

    def draw_match(self, pen: Pen) -> None:
        """Draw the match's HUD and any tuned numbers, without the viewer's own controls."""
        presenter = self.playback.presenter
        with pen.masked() if self.masked else nullcontext():
            presenter.draw(pen)
            if not (match := presenter.match).over:
                changes = differences(match.first_config, match.fight.config)
                draw_tuned(pen, self.mode.changes_in_words(changes))

    def draw(self, pen: Pen) -> None:
        idle = self.age - self._touched if self.playing else 0
        shown = 0 if self.bar_hidden else 1 - progress(idle, BAR_TICKS, BAR_TICKS + FADE_TICKS)
        self.draw_match(pen)
        if shown:
            with pen.at(0, 0, alpha=shown):
                super().draw(pen)
                # With words masked, the marks would give away what the picture should tell.
                marks = () if self.masked else self.marks
                bar.draw_timeline(pen, self.playback.ticks, self.position, marks)
                if mark := self._fresh(marks):
                    bar.draw_caption(pen, mark)

    def draw_page(self, pen: Pen) -> None:
        """Draw the shade behind the control bar."""
        bar.draw_shade(pen)

    def _marks(self) -> Iterator[TimelineMark]:
        replay, mark_of = self.playback.replay, self.playback.presenter.timeline_mark
        for tick, events in enumerate(replay.steps(replay.start())):
            for change in self.mode.changes_in_words(replay.script.tunings.get(tick, {})):
                yield TimelineMark(tick, change, icons.sliders, major=True)
            yield from filter(None, (mark_of(tick, event) for event in events))

    def _tools(self) -> list[Shortcut]:
        return [shortcut() for shortcut in self.shortcuts]

    def _mask_shortcut(self) -> Shortcut:
        if self.masked:
            return Shortcut(icons.eye, words.SHOW_WORDS, "m", self._mask)
        return Shortcut(icons.closed_eye, words.HIDE_WORDS, "m", self._mask)

    def _point(self, pointer: Pointer) -> None:
        grabbed = pointer.clicked and bar.TIMELINE.contains(pointer.x, pointer.y)
        self._dragging = grabbed or (self._dragging and pointer.held)
        if pointer.clicked and (self.bar_hidden or bar.PICTURE.contains(pointer.x, pointer.y)):
            self._hide_or_show_bar()
        elif pointer.clicked and is_on_pause_button(pointer.x, pointer.y):
            self._play_or_pause()
        elif self._dragging:
            self.stop_at(bar.tick_at(pointer.x, self.playback.ticks))
        else:
            super().handle(pointer)

    def _transport(self) -> list[Shortcut]:
        icon, name = (icons.pause, words.PAUSE) if self.playing else (icons.play, words.PLAY)
        return [
            Shortcut(icons.skip, words.EVENT, "[", self._jump(-1), backward=True),
            Shortcut(icons.step, words.STEP, ",", partial(self._step, -1), backward=True),
            Shortcut(icon, name, "", self._play_or_pause),
            Shortcut(icons.step, words.STEP, ".", partial(self._step, 1)),
            Shortcut(icons.skip, words.EVENT, "]", self._jump(1)),
        ]

    def _play_or_pause(self) -> None:
        self.playing = not self.playing
        over = self.position == self.playback.ticks[-1]
        self.seek(self.playback.ticks[0] if self.playing and over else self.position)

    def _step(self, way: int) -> None:
        self.stop_at(self.position + way)

    def _scrub(self, way: int) -> None:
        self.seek(self.position + way * TICKS_PER_SECOND)

    def _jump(self, way: int) -> Callback | None:
        ahead = [mark.tick for mark in self.marks if (mark.tick - self.position) * way > 0]
        return partial(self.stop_at, (min if way > 0 else max)(ahead)) if ahead else None

    def _turn_speed(self, way: int) -> None:
        self._rate = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self._rate) + way))]
        self._sound.hush()

    def _hide_or_show_bar(self) -> None:
        self.bar_hidden = not self.bar_hidden

    def _mask(self) -> None:
        self.masked = not self.masked

    def _fresh(self, marks: Iterable[TimelineMark]) -> TimelineMark | None:
        """Return the mark to caption: the latest, except that a note stays up to be read."""
        fresh = [
            mark
            for mark in marks
            if 0 <= self.position - mark.tick < (NOTE_TICKS if mark.is_note else CAPTION_TICKS)
        ]
        reading = self.playing
        return max(
            fresh, key=lambda m: (reading and m.is_note, m.tick, m.is_note, m.major), default=None
        )
