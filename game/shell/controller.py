"""What a player can be played by. Nothing outside a controller's own folder knows which it is."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from attrs import frozen

from game.input.buttons import ButtonState
from game.input.signals import Press
from game.match.log_format import Reception
from game.match.mode import Mode
from game.match.touches import Touch
from game.render.renderer import Renderer
from game.shell.scene import Scene
from game.shell.settings import Move, Settings
from rules.core.inputs import Action, Command, Hand, Input
from rules.core.match import LONGEST_DELAY, Delays, Match
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.seat import Seat
from rules.core.setup import LONGEST_NAME, Setup
from ui import phrases
from ui.hud.legend import Legend
from ui.phrases import Phrase
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.menu import Callback, MenuCommand
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

Source = Callable[[], Iterable[Command]]
"""One player's commands for the tick about to be played."""
JOINING_MOVE = Hand.LEFT, Action.STRAIGHT
HINT_Y = 1030


@frozen
class Found:
    count: int
    each_needs: int = 1
    """How many it takes for one player."""


class Controller:
    """One instance serves both players. A name, a label and `read` make a working controller."""

    name: ClassVar[str]
    """For `--p1`, and in stored files."""
    label: ClassVar[Label]
    about: ClassVar[Phrase | str] = ""
    """Shown where it is chosen, and in place of its keys if it has none."""
    selectable: ClassVar[bool] = True
    ally_label: ClassVar[Label | None] = None
    """With one, it is offered for a second player who joins a match."""
    physical: ClassVar[bool] = False
    """Whether people move their arms to play with it, and so burn calories."""
    has_setup: ClassVar[bool] = False
    """Whether it has a `setup_scene`."""
    flags: ClassVar[Mapping[str, str]] = {}
    """Those that it adds to the command line, with their help. "--flag=X" takes a value."""
    resumes: ClassVar[bool] = False
    """Whether a match that it has paused goes on by itself, once nothing is `missing`."""

    def __init__(
        self,
        buttons: ButtonState,
        settings: Settings,
        flags: Collection[str],
        warn: Callable[[str], None],
    ) -> None:
        """`flags` are those that were given."""
        self._buttons, self._settings, self._flags, self._warn = buttons, settings, flags, warn
        self.players: tuple[int, ...] = ()

    @classmethod
    def check_flags(cls, flags: Collection[str]) -> None:
        """Raises `UserError` for a bad value, before any window opens."""

    # Playing.

    @property
    def seat(self) -> Seat:
        """The seat of whoever plays with it."""
        return Seat.of(self.name)

    @property
    def delay_s(self) -> float:
        """How much later than a key or a band it reports a move. The rules make up for it."""
        return 0

    def read(self, player: int) -> Iterable[Input]:
        """Each hand's pose, whether or not it has changed, and any punches since the last call."""
        return ()

    def source(self, player: int, mode: Mode, match: Match) -> Source:
        def changes(each: Input) -> bool:
            raised = match.fight.is_raised(player, each.hand)
            return each.action is not (Action.RAISE if raised else Action.LOWER)

        return lambda: filter(changes, self.read(player))

    def discard(self) -> None:
        """Forget punches that were thrown outside a running fight."""

    def feel(self, touch: Touch) -> None:
        """One of its players has made contact in a live match."""

    def keys(self, player: int) -> Mapping[Move, str]:
        """What to show for each move in prompts."""
        return {}

    def draw_figure(self, player: int, pen: Pen) -> None:
        """What it senses of a player, around the origin, in place of keys over a match."""

    def is_joining(self, player: int, press: Press) -> bool:
        """Whether with this press a player who is not in the match asks to join it."""
        return False

    # Connecting and setting up.

    @property
    def obstacle(self) -> Phrase | None:
        """Why this copy of the game cannot use the controller at all, if it cannot."""
        return None

    def look(self, looking: bool) -> None:
        """Search for devices, while a player is choosing what to play with."""

    def found(self) -> Found | None:
        """None if it needs no device, or cannot tell."""
        return None

    def use(self, players: tuple[int, ...]) -> None:
        """Keep these players' devices connected, and let go of the rest."""
        self.players = players

    def poll(self) -> None:
        """Once a frame. It must never wait."""

    def missing(self) -> list[Label]:
        """What a match cannot go on without. It pauses until there is nothing."""
        return []

    def is_set_up(self, players: Collection[int]) -> bool:
        return True

    def setup_scene(self, renderer: Renderer, players: Sequence[int], proceed: Callback) -> Scene:
        """Shown before each match. It closes itself, and then calls `proceed`."""
        raise NotImplementedError

    def calibration(self, player: int) -> str | None:
        """What it has learnt of whoever is on that side, to be kept in their profile."""
        return None

    def restore_calibration(self, player: int, kept: str | None, may_take: bool) -> None:
        """Someone has come to that side. Their devices `may_take` from the other."""

    def close(self) -> None: ...

    # Menus.

    def commands(self) -> Iterable[MenuCommand]:
        """From buttons of its own, since the last call."""
        return ()

    def gestures(self) -> Iterable[MenuCommand]:
        """Once a tick, on a scene that takes them."""
        return ()

    def reset_gestures(self) -> None:
        """Another scene has come to the top."""

    def draw_hint(self, pen: Pen) -> None:
        """How to make them, around the origin."""

    def draw_status(self, pen: Pen) -> None:
        """How it stands, on a scene that shows that."""

    # Records.

    @property
    def simulated(self) -> bool:
        """Whether a stand-in is playing in place of its devices."""
        return False

    def begin_recording(self) -> None:
        """A match is about to begin."""

    def end_recording(self, replay: Path | None) -> None:
        """It is over, and this is where its replay was saved."""

    def reception(self, player: int) -> Reception:
        """Since the match began."""
        return Reception()

    def motion(self, player: int, hand: Hand) -> Sequence[Sequence[float]]:
        """The latest accelerations in g, for the monitors."""
        return ()


class Controllers:
    def __init__(self, controllers: Iterable[Controller]) -> None:
        self._by_name = {controller.name: controller for controller in controllers}

    def __iter__(self) -> Iterator[Controller]:
        return iter(self._by_name.values())

    def __getitem__(self, name: str) -> Controller:
        return self._by_name[name]

    def players_of(self, sources: Sequence[str]) -> dict[Controller, tuple[int, ...]]:
        """For every controller, those of the players who use it."""
        return {
            controller: tuple(p for p, name in enumerate(sources, 1) if name == controller.name)
            for controller in self
        }

    def use(self, sources: Sequence[str]) -> None:
        for controller, players in self.players_of(sources).items():
            if players != controller.players:
                controller.use(players)

    def delays(self, setup: Setup) -> Delays:
        ticks = (self[name].delay_s * TICKS_PER_SECOND * setup.speed for name in setup.sources)
        first, second = (min(LONGEST_DELAY, round(each)) for each in ticks)
        return first, second

    def draw_over(self, pen: Pen, scene: Scene) -> None:
        """Hints go in the middle, or under their own players if there are two kinds."""
        hinting = [each for each in self if each.physical and each.players]
        for controller in hinting if scene.takes_gestures else ():
            own_half = half_left(controller.players[0]) + HALF / 2
            with pen.at(own_half if len(hinting) > 1 else HALF, HINT_Y):
                controller.draw_hint(pen)
        for controller in (hinting or self) if scene.shows_status else ():
            controller.draw_status(pen)

    def legend(self, player: int, source: str) -> Legend:
        controller = self[source]
        figure = partial(controller.draw_figure, player)
        return Legend(controller.label.icon, controller.about, controller.keys(player), figure)

    def name_in(self, setup: Setup, player: int) -> Phrase | str:
        """What a player is called in a list."""
        source = setup.sources[player - 1]
        is_bot = setup.seats[player].is_bot and source in self._by_name
        unnamed = self[source].label.words if is_bot else phrases.PLAYER.filled(player)
        return setup.names[player - 1][:LONGEST_NAME] or unnamed
