"""What the frame loop asks of a screen, and the stack that screens are on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import cached_property

from game.audio.catalogue import Cue, Music, OneShot, Piece
from game.input.signals import Edited, FocusLost, Press, Stalled, Submitted
from game.platform.errors import warn
from game.players.renaming import Renaming
from game.render.backdrops import show_hall
from game.render.renderer import Renderer
from game.shell.journal import JournalWriter
from rules.core.match import Replay
from ui.toolkit.dimmer import Dimmer
from ui.toolkit.menu import Button, Menu, MenuCommand, Pointer
from ui.toolkit.pen import Pen
from ui.toolkit.toasts import Toasts


class Scene:
    """Only the one on top of the stack is called."""

    stack: "SceneStack"
    """Set when it is opened."""
    title: str
    """In English, for the window's title bar."""
    takes_gestures = False
    """Whether players may steer it with their arms."""
    takes_moves = False
    """Whether the keys that are bound to moves act on it."""
    private = False
    """Whether its keys and clicks must be kept out of crash reports."""
    shows_status = False
    """Whether controllers may say on it how they stand."""
    repeating_keys: Collection[str] = ()

    @property
    def speed(self) -> Fraction:
        """Of its ticks, against 60 a second."""
        return Fraction(1)

    @property
    def music(self) -> Piece | None:
        return Music.MENU

    @property
    def sources(self) -> Sequence[str] | None:
        """The players' controllers, to be kept connected. None leaves it to the scene below."""
        return None

    @property
    def names(self) -> tuple[str, ...] | None:
        """The players'. None leaves it to the scene below."""
        return None

    @property
    def music_seconds(self) -> float:
        """How far into its music it is, for a scene that keeps time with it."""
        return 0

    def enter(self) -> None:
        """It has come to the top: when opened, and again whenever one above it closes."""

    def leave(self) -> None:
        """It has left the stack for good, perhaps because the game is closing."""

    def capture(self, press: Press) -> bool:
        """A key or button went down. Return True to keep it from becoming a command."""
        return False

    def repeat(self, key: str) -> None:
        """One of `repeating_keys` is being held."""

    def type(self, character: str) -> None: ...

    def edit(self, signal: Edited | Submitted) -> None:
        """A journal is repeating an entry of text."""

    def interrupt(self, signal: FocusLost | Stalled) -> None:
        """The players may have missed what was going on."""

    def rename(self, renaming: Renaming) -> None:
        """Change a player's name in what the scene holds. Every open scene is told."""

    def replay_so_far(self) -> Replay | None:
        """Of the match that it shows, if any, for a crash report."""
        return None

    def handle(self, signal: MenuCommand | Pointer) -> None: ...

    def tick(self) -> None: ...

    def show(self, renderer: Renderer) -> None:
        """Set up the 3D picture."""
        show_hall(renderer)

    def draw(self, pen: Pen) -> None:
        """All that lies over it."""


class Page(Scene, ABC):
    """A scene that is a menu."""

    age = 0

    @cached_property
    def menu(self) -> Menu:
        return Menu(self.buttons)

    @abstractmethod
    def buttons(self) -> Sequence[Button]:
        """Asked afresh each time. The first starts with the focus."""

    @abstractmethod
    def draw_page(self, pen: Pen) -> None:
        """What lies under the buttons."""

    def go_back(self) -> None:
        self.stack.back()

    def handle(self, signal: MenuCommand | Pointer) -> None:
        focus = self.menu.focus
        if signal is MenuCommand.BACK:
            self.stack.play(Cue.BACK)
            self.go_back()
        elif action := self.menu.handle(signal):
            self.stack.play(Cue.CONFIRM)
            action()
        elif self.menu.focus != focus:
            self.stack.play(Cue.MOVE)

    def tick(self) -> None:
        self.age += 1

    def draw(self, pen: Pen) -> None:
        self.draw_page(pen)
        self.menu.draw(pen, self.age)


class SceneStack:
    """The open scenes, and what goes with any of them: menu sounds, toasts and dimming."""

    def __init__(self, play: Callable[[OneShot], None]) -> None:
        self.play = play
        self.toasts = Toasts()
        self.dimmer = Dimmer()
        self.journal = JournalWriter()
        self._scenes: list[Scene] = []

    @property
    def top(self) -> Scene | None:
        """None once the game is over."""
        return self._scenes[-1] if self._scenes else None

    @property
    def sources(self) -> Sequence[str] | None:
        return next(filter(None, (each.sources for each in reversed(self._scenes))), None)

    @property
    def names(self) -> tuple[str, ...]:
        return next(filter(None, (each.names for each in reversed(self._scenes))), ())

    def replay_so_far(self) -> Replay | None:
        return next(filter(None, (each.replay_so_far() for each in reversed(self._scenes))), None)

    def rename(self, renaming: Renaming) -> None:
        for scene in self._scenes:
            scene.rename(renaming)

    def open(self, *scenes: Scene) -> None:
        """Stack these, and enter the last."""
        self.dimmer.cut()
        for scene in scenes:
            scene.stack = self
        self._scenes += scenes
        scenes[-1].enter()

    def swap(self, scene: Scene) -> None:
        self._scenes.pop().leave()
        self.open(scene)

    def back(self, steps: int = 1) -> None:
        self.dimmer.cut()
        for _ in range(steps):
            self._scenes.pop().leave()
        if self.top:
            self.top.enter()

    def home(self) -> None:
        self.back(max(1, len(self._scenes) - 1))

    def quit(self) -> None:
        self.back(len(self._scenes))

    def warn(self, problem: str) -> None:
        """For a problem with a file, whose path is worth having in the terminal too."""
        warn(problem)
        self.toasts.add(problem)
