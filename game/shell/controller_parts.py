"""The optional parts of a controller. A controller has a part by subclassing it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from attrs import frozen

from game.input.signals import Press
from game.match.log_format import Reception
from game.match.touches import Touch
from game.render.renderer import Renderer
from game.shell.controller import Controller
from game.shell.scene import Scene
from game.shell.settings import Move
from game.shell.title_parts import TitleParts
from rules.core.inputs import Action, Hand
from ui.phrases import Phrase
from ui.toolkit.menu import Callback, Menu, MenuCommand, Pointer
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

JOINING_MOVE = Hand.LEFT, Action.STRAIGHT


@frozen
class Found:
    """How many of a controller's devices the computer can see."""

    count: int
    each_needs: int = 1
    """The number of devices that one player needs."""


class WithPrompts(Controller):
    """A controller that shows its players on screen how to make their moves."""

    def keys(self, player: int) -> Mapping[Move, str]:
        """Return the name of the key or button with which the player makes each move."""
        return {}

    def draw_figure(self, player: int, pen: Pen) -> None:
        """Draw what is sensed of the player, centred on the pen's origin, in place of keys."""

    def cue_words(self, player: int) -> Phrase | None:
        """Return the words of what `draw_cue` asks of a player in a fight, to have them spoken."""
        return None

    def draw_cue(self, player: int, pen: Pen, fighting: bool) -> None:
        """Draw anything that the player must be shown in a match, centred on the pen's origin.

        `fighting` is False in the match's opening, and in a pause.
        """

    def is_joining(self, player: int, press: Press) -> bool:
        """Return whether, with this press, a player who is not in the match asks to join it."""
        return False


class WithFists(Controller, ABC):
    """A controller that sees where the fists are, so that a player's own gloves can follow them."""

    @abstractmethod
    def fist_movements(self, player: int) -> Mapping[Hand, complex]:
        """Return how far each fist in sight is from where the player rests it, in body sizes.

        Each is x + yj, where x is to the player's right and y is up.
        """


class WithDevices(Controller):
    """A controller whose devices must be found and kept connected, and can be lost."""

    resumes: ClassVar[bool] = False
    """Whether a match that paused for a lost device goes on by itself when it is back."""
    players: tuple[int, ...] = ()
    """The players who are using the controller now."""

    @property
    def obstacle(self) -> Phrase | None:
        """The reason why this copy of the game cannot use the controller, or None if it can."""
        return None

    @property
    def simulated(self) -> bool:
        """Whether a simulation or a video is playing in place of the real devices."""
        return False

    def scan(self, looking: bool) -> None:
        """Start or stop searching for devices, as the page of controllers opens or closes."""

    def found(self) -> Found | None:
        """Return how many devices are in sight, or None if the controller cannot tell."""
        return None

    def use(self, players: tuple[int, ...]) -> None:
        """Keep these players' devices connected, and let go of the rest."""
        self.players = players

    def poll(self) -> None:
        """Take in what the devices have sent. This is called every frame, and must never wait."""

    def missing(self) -> list[Label]:
        """Return a notice for each thing that the players lack. Any notice pauses a match."""
        return []

    def rumble(self, touch: Touch) -> None:
        """Let a player feel a hit or a block in a live match, for instance by rumbling."""

    def close(self) -> None:
        """Let go of every device, because the game is closing."""


class WithSetup(WithDevices, ABC):
    """A controller that has a page before each match, where it learns about its players."""

    @abstractmethod
    def is_set_up(self, players: Collection[int]) -> bool:
        """Return whether all of these players could play without going through the page."""

    @abstractmethod
    def setup_scene(self, renderer: Renderer, players: Sequence[int], proceed: Callback) -> Scene:
        """Return the page that sets these players up. It closes itself and calls `proceed`."""

    def calibration(self, player: int) -> str | None:
        """Return what has been learnt about the player as text for their profile, or None."""
        return None

    def restore_calibration(self, player: int, kept: str | None, may_take: bool) -> None:
        """Give a side the calibration from its new player's profile, or none if `kept` is None.

        With `may_take`, the player's devices may be taken over from the other side.
        """


class WithMenus(WithDevices):
    """A controller that works the menus, by buttons of its own or by gestures."""

    def commands(self) -> Iterable[MenuCommand]:
        """Return the menu commands from the controller's own buttons since the last call."""
        return ()

    def gestures(self, menu: Menu) -> Iterable[MenuCommand | Pointer]:
        """Return what was gestured at the menu in this tick. Only scenes that take gestures ask."""
        return ()

    @property
    def is_pointing(self) -> bool:
        """Whether someone is pointing at the menu, so that it should not go on by itself."""
        return False

    def reset_gestures(self) -> None:
        """Forget any half-made gesture, because another scene has come to the top."""

    def draw_hint(self, pen: Pen) -> None:
        """Draw a hint that shows how to make the menu gestures, centred on the pen's origin."""

    def draw_on_menu(self, pen: Pen, menu: Menu) -> None:
        """Draw over the menu's buttons which of them a gesture would choose."""

    def draw_status(self, pen: Pen) -> None:
        """Draw any notice about the devices, such as that none is connected, over a menu."""


class WithWalkUp(WithDevices, ABC):
    """A controller that watches the title page, so that people join with nothing to press.

    It does so only once someone has agreed to that.
    """

    @property
    @abstractmethod
    def allowed(self) -> bool:
        """Whether someone has agreed to the controller's being switched on."""

    @property
    @abstractmethod
    def out_of_order(self) -> bool:
        """Whether the controller is switched off or failing, so that its players need another."""

    @abstractmethod
    def allow(self, allowed: bool) -> None:
        """Remember that someone has agreed, or has taken that back."""

    @abstractmethod
    def title_scene(self, parts: TitleParts) -> Scene:
        """Return a title page on which people can join, and which asks for their agreement."""


class WithRecording(Controller):
    """A controller that keeps its own record of a match, for traces, the log and the monitors."""

    def begin_recording(self) -> None:
        """Start a fresh record, because a match is about to begin."""

    def end_recording(self, replay: Path | None, first_player: int = 1) -> None:
        """Save the record beside the match's replay file, or drop it if `replay` is None.

        `first_player` is the number that the replay gives this computer's first player.
        """

    def reception(self, player: int) -> Reception:
        """Return how well the player's wireless devices have got through in this match."""
        return Reception()

    def motion(self, player: int, hand: Hand) -> Sequence[Sequence[float]]:
        """Return the hand's latest accelerations, each as x, y and z in g, for the monitors."""
        return ()
