"""Takes in what the players did, runs the ticks that are due, and draws."""

import time
from collections.abc import Callable, Iterable
from typing import Protocol

from attrs import Factory, define

from game.audio.sound import Sound
from game.input.buttons import ButtonState
from game.input.signals import Frame, Signal, Stalled
from game.platform.clock import AWAY_SECONDS, STALL_SECONDS, Clock, Stopwatch
from game.platform.engine import Engine
from game.render.renderer import Renderer
from game.shell.controllers import Controllers
from game.shell.dispatcher import Dispatcher
from game.shell.scene import Scene, SceneStack
from game.shell.settings import Settings
from rules.core.numbers import TICKS_PER_SECOND
from ui.toolkit.menu import MenuCommand
from ui.toolkit.pen import Pen


class Device(Protocol):
    """A keyboard, mouse or set of gamepads that the frame loop polls for signals."""

    def poll(self) -> Iterable[Signal]: ...


@define
class FrameLoop:
    """The game's main loop, which takes input, ticks the scene on top and draws it."""

    _engine: Engine
    _renderer: Renderer
    _sound: Sound
    _pen: Pen
    _stack: SceneStack
    _settings: Settings
    _buttons: ButtonState
    _controllers: Controllers
    _dispatcher: Dispatcher
    _after_frame: Callable[[], object]
    devices: list[Device] = Factory(list)
    on_activity: Callable[[], object] = lambda: None
    """This is called in each frame that shows that somebody is using the game."""
    _clock: Clock = Factory(Clock)
    _settled: Scene | None = None
    """The scene that was on top all through the last frame."""
    _undrawn_seconds: float = 0
    """The time that the ticks since the last draw stand for. Offscreen there is no other."""

    def run(self, each_frame: Callable[[], object] = lambda: None) -> None:
        """Play until the last scene or the window closes, calling `each_frame` after each draw."""
        stopwatch = Stopwatch()
        while (scene := self._stack.top) and not self._engine.closed:
            began = time.perf_counter()
            if self.update(stopwatch.lap()):
                waited = self.draw()
                self._renderer.governor.note_frame(time.perf_counter() - began - waited)
                each_frame()
            else:
                time.sleep(self._clock.seconds_to_wait / scene.speed)
                self._engine.pump_events()

    def update(self, seconds: float) -> bool:
        """Take input and run the ticks that `seconds` of real time have made due.

        Return False if the game has closed or no tick is due. No input is taken in that case, since
        no picture would show it.
        """
        if not (scene := self._stack.top):
            return False
        stalls: list[Signal] = []
        if scene is not self._settled:
            # The time went into setting the scene up.
            ticks = 1
        elif seconds > STALL_SECONDS:
            ticks, stalls = 1, [Stalled(long=seconds > AWAY_SECONDS)]
        elif not (ticks := self._clock.advance(seconds * scene.speed)):
            return False
        signals = [signal for device in self.devices for signal in device.poll()]
        pressed = (command for each in self._controllers.with_menus for command in each.commands())
        signals += (each for each in pressed if each is MenuCommand.PAUSE or not scene.takes_moves)
        # The stall comes last, so that keys pressed during it cannot undo its pause.
        return self.advance(Frame(ticks, (*signals, *stalls)))

    def advance(self, frame: Frame) -> bool:
        """Send a frame's signals and run its ticks. Return False once no scene is left open."""
        stack, scene = self._stack, self._stack.top
        stack.journal.begin_frame(frame.ticks)
        self._undrawn_seconds += frame.ticks / TICKS_PER_SECOND / (scene.speed if scene else 1)
        if frame.signals or scene is not self._settled or (scene and scene.takes_moves):
            self.on_activity()
        if scene is not self._settled:
            self._settled, self._clock = scene, Clock()
            self._sound.hush()
            for with_menus in self._controllers.with_menus:
                with_menus.reset_gestures()
        self._controllers.use(stack.sources or self._settings.setup.sources)
        for controller in self._controllers.with_devices:
            controller.poll()
        self._dispatcher.send_all(frame.signals)
        for _ in range(frame.ticks):
            self._tick()
            if stack.top is not scene:
                break
        stack.poll()
        self._after_frame()
        top = stack.top
        self._sound.music(top.music if top else None, top.music_seconds if top else 0)
        self._sound.speech(top.line if top else None, self._settings.spoken, frame.ticks)
        self._sound.update()
        return stack.top is not None

    def draw(self) -> float:
        """Draw the scene on top, and return the seconds spent waiting for the screen."""
        stack, pen = self._stack, self._pen
        pen.language, pen.names = self._settings.spoken, stack.names
        with pen.page(self._engine.view_size()):
            if scene := stack.top:
                self._engine.set_title(f"Dual Fist - {scene.title}")
                scene.show(self._renderer)
                self._renderer.coarsen_canvas(scene.takes_moves)
                scene.draw(pen)
                self._controllers.draw_over(pen, scene)
            stack.toasts.draw(pen)
        seconds, self._undrawn_seconds = self._undrawn_seconds, 0
        return self._engine.draw(seconds)

    def _tick(self) -> None:
        stack = self._stack
        if (scene := stack.top) and scene is self._settled:
            for key in filter(self._buttons.repeats, scene.repeating_keys):
                scene.repeat(key)
            self._dispatcher.send_all(self._controllers.gestures(scene))
        if stack.top:
            stack.top.tick()
        self._buttons.tick()
        stack.toasts.tick()
