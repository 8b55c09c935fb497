"""What the frame loop asks of a screen, and the stack that screens are on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import cached_property

from game.audio.catalogue import Cue, Music, OneShot, Piece
from game.audio.lines import Line
from game.input.signals import Edited, FocusLost, Press, Stalled, Submitted
from game.platform.errors import warn
from game.players.renaming import Renaming
from game.render.backdrops import show_hall
from game.render.renderer import Renderer
from game.shell.journal import JournalWriter
from rules.core.match import Replay
from ui.toolkit.menu import Button, Menu, MenuCommand, Pointer
from ui.toolkit.pen import Pen
from ui.toolkit.toasts import Toasts


class Scene:
    """One screen of the game. Only the scene on top of the stack gets input, ticks and is drawn."""

    stack: "SceneStack"
    """The stack that the scene is on, which is set when the scene is opened."""
    title: str
    """The scene's name in English, for the window's title bar."""
    takes_gestures = False
    """Whether players may work the scene's menu with their arms."""
    reads_itself: Collection[str] = ()
    """The names of controllers whose players the scene follows itself, in place of gestures."""
    takes_moves = False
    """Whether the keys that are bound to moves act on the scene."""
    private = False
    """Whether the scene's keys and clicks must be kept out of crash reports."""
    shows_status = False
    """Whether controllers may draw notices about their devices over the scene."""
    repeating_keys: Collection[str] = ()
    """The keys for which `repeat` is called again and again while they are held."""

    @cached_property
    def menu(self) -> Menu:
        """The scene's buttons and their focus. A scene that is not a `Page` has none."""
        return Menu(tuple)

    @property
    def speed(self) -> Fraction:
        """The rate of the scene's ticks, as a multiple of 60 a second."""
        return Fraction(1)

    @property
    def music(self) -> Piece | None:
        """The music to play while the scene is on top, or None for silence."""
        return Music.MENU

    @property
    def line(self) -> Line | None:
        """The spoken line that fits what the scene shows now, if any."""
        return None

    @property
    def sources(self) -> Sequence[str] | None:
        """The names of the controllers to keep connected, by player.

        None leaves the choice to the scene below.
        """
        return None

    @property
    def names(self) -> tuple[str, ...] | None:
        """The players' names to show, or None to leave them to the scene below."""
        return None

    @property
    def music_seconds(self) -> float:
        """The seconds that the scene is into its music, if it keeps time with the music."""
        return 0

    def enter(self) -> None:
        """React to coming to the top: when opened, and again whenever a scene above closes."""

    def leave(self) -> None:
        """Clean up on leaving the stack for good, perhaps because the game is closing."""

    def capture(self, press: Press) -> bool:
        """Take a key or button press first. Return True to keep it from becoming a command."""
        return False

    def repeat(self, key: str) -> None:
        """Act again on a key of `repeating_keys` that is being held."""

    def type(self, character: str) -> None: ...

    def edit(self, signal: Edited | Submitted) -> None:
        """Apply an edit or submission of text, which a crash report's journal is playing back."""

    def interrupt(self, signal: FocusLost | Stalled) -> None:
        """React to a loss of focus or a stall, in which the players may have missed something."""

    def rename(self, renaming: Renaming) -> None:
        """Change a player's name in what the scene holds. Every open scene is told."""

    def replay_so_far(self) -> Replay | None:
        """Return a replay of the match that the scene shows, if any, for a crash report."""
        return None

    def handle(self, signal: MenuCommand | Pointer) -> None: ...

    def tick(self) -> None: ...

    def poll(self) -> None:
        """Do what cannot wait for the scene to be on top. Every open scene does, once a frame."""

    def show(self, renderer: Renderer) -> None:
        """Set up the 3D picture for the next frame. By default it is the hall."""
        show_hall(renderer)

    def draw(self, pen: Pen) -> None:
        """Draw everything that lies over the 3D picture."""


class Page(Scene, ABC):
    """A scene that is a menu."""

    age = 0
    """The number of ticks that the page has spent on top."""

    @cached_property
    def menu(self) -> Menu:
        return Menu(self.buttons)

    @abstractmethod
    def buttons(self) -> Sequence[Button]:
        """Return the page's buttons as they are now. The first starts with the focus."""

    @abstractmethod
    def draw_page(self, pen: Pen) -> None:
        """Draw the part of the page that lies under its buttons."""

    def go_back(self) -> None:
        """Respond to Esc or the back button, by default by closing the page."""
        self.stack.back()

    def handle(self, signal: MenuCommand | Pointer) -> None:
        """Move the focus, press a button or go back, with the sound for each."""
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
    """The open scenes, and what goes with any of them: menu sounds and toasts."""

    def __init__(self, play: Callable[[OneShot], None]) -> None:
        self.play = play
        self.toasts = Toasts()
        self.journal = JournalWriter()
        self._scenes: list[Scene] = []

    @property
    def top(self) -> Scene | None:
        """The scene on show, or None once the last has closed and the game is to end."""
        return self._scenes[-1] if self._scenes else None

    @property
    def sources(self) -> Sequence[str] | None:
        """The players' controllers, according to the highest scene that names them, or None."""
        return next(filter(None, (each.sources for each in reversed(self._scenes))), None)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, according to the highest scene that has them."""
        return next(filter(None, (each.names for each in reversed(self._scenes))), ())

    def replay_so_far(self) -> Replay | None:
        """Return a replay of the match in the highest scene that has one, for a crash report."""
        return next(filter(None, (each.replay_so_far() for each in reversed(self._scenes))), None)

    def rename(self, renaming: Renaming) -> None:
        """Tell every open scene that a player has been renamed or deleted."""
        for scene in self._scenes:
            scene.rename(renaming)

    def poll(self) -> None:
        for scene in list(self._scenes):
            if any(scene is each for each in self._scenes):
                scene.poll()

    def open(self, *scenes: Scene) -> None:
        """Put the scenes on top of the stack in order, and enter only the last."""
        for scene in scenes:
            scene.stack = self
        self._scenes += scenes
        scenes[-1].enter()

    def swap(self, scene: Scene) -> None:
        """Close the scene on top, and open this one in its place."""
        self._scenes.pop().leave()
        self.open(scene)

    def back(self, steps: int = 1) -> None:
        """Close the top `steps` scenes, and enter the one that they covered."""
        for _ in range(steps):
            self._scenes.pop().leave()
        if self.top:
            self.top.enter()

    def back_to(self, scene: Scene) -> None:
        """Close every scene above this one, if there are any."""
        if above := [each is scene for each in reversed(self._scenes)].index(True):
            self.back(above)

    def home(self) -> None:
        """Close every scene above the bottom one, or that one itself if it is alone."""
        self.back(max(1, len(self._scenes) - 1))

    def quit(self) -> None:
        """Close every scene, which ends the game."""
        self.back(len(self._scenes))

    def warn(self, problem: str) -> None:
        """Show a problem as a toast, and also in the terminal, where a file's path is of use."""
        warn(problem)
        self.toasts.add(problem)
