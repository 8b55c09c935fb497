"""All the game's controllers, by name and by the parts that they have."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial

from game.match.log_format import Reception
from game.shell.controller import Controller
from game.shell.controller_parts import (
    WithDevices,
    WithMenus,
    WithPrompts,
    WithRecording,
    WithSetup,
    WithWalkUp,
)
from game.shell.scene import Scene
from rules.core.inputs import Hand
from rules.core.match import LONGEST_DELAY, Delays
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.setup import Setup
from ui.hud.legend import Legend
from ui.phrases import Phrase
from ui.toolkit.canvas import HALF, WIDTH, half_left
from ui.toolkit.menu import MenuCommand, Pointer
from ui.toolkit.pen import Pen

HINT_Y = 1030
CUE_INSET, CUE_Y = 166, 262


class Controllers:
    """One controller of each kind. `sources` always names each player's controller, 1P's first."""

    def __init__(self, controllers: Iterable[Controller]) -> None:
        self._by_name = {controller.name: controller for controller in controllers}
        self.with_prompts = [each for each in self if isinstance(each, WithPrompts)]
        self.with_devices = [each for each in self if isinstance(each, WithDevices)]
        self.with_setup = [each for each in self if isinstance(each, WithSetup)]
        self.with_menus = [each for each in self if isinstance(each, WithMenus)]
        self.with_walk_up = [each for each in self if isinstance(each, WithWalkUp)]
        self.with_recording = [each for each in self if isinstance(each, WithRecording)]

    def __iter__(self) -> Iterator[Controller]:
        return iter(self._by_name.values())

    def __getitem__(self, name: str) -> Controller:
        return self._by_name[name]

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def use(self, sources: Sequence[str]) -> None:
        """Keep the devices of these players connected, and let go of all others."""
        for controller in self.with_devices:
            if (players := players_on(controller, sources)) != controller.players:
                controller.use(players)

    def delays(self, setup: Setup) -> Delays:
        """Return how many ticks late each player's controller reports their moves."""
        ticks = (self[name].delay_s * TICKS_PER_SECOND * setup.speed for name in setup.sources)
        first, second = (min(LONGEST_DELAY, round(each)) for each in ticks)
        return first, second

    def obstacle(self, name: str) -> Phrase | None:
        """Return the reason why the named controller cannot be used, or None if it can."""
        return each.obstacle if isinstance(each := self[name], WithDevices) else None

    def needs_agreeing(self, name: str) -> bool:
        """Return whether choosing the named controller would be agreeing to its being on."""
        return isinstance(each := self[name], WithWalkUp) and not each.allowed

    def is_simulated(self, name: str) -> bool:
        """Return whether a simulation is playing in place of the named controller's devices."""
        return isinstance(each := self[name], WithDevices) and each.simulated

    def reception(self, player: int, name: str) -> Reception:
        """Return how well the player's devices on the named controller have got through."""
        controller = self[name]
        return (
            controller.reception(player) if isinstance(controller, WithRecording) else Reception()
        )

    def motion(self, player: int, name: str, hand: Hand) -> Sequence[Sequence[float]]:
        """Return the hand's latest accelerations in g, if the named controller measures any."""
        return each.motion(player, hand) if isinstance(each := self[name], WithRecording) else ()

    def legend(self, player: int, name: str) -> Legend:
        """Return what the screen shows the player about playing with the named controller."""
        controller = self[name]
        icon, about = controller.label.icon, controller.about
        if not isinstance(controller, WithPrompts):
            return Legend(icon, about)
        return Legend(icon, about, controller.keys(player), partial(controller.draw_figure, player))

    def in_motion(self) -> list[WithMenus]:
        """Return the controllers with which someone is playing by moving their arms."""
        return [each for each in self.with_menus if each.physical and each.players]

    def gestures(self, scene: Scene) -> Iterator[MenuCommand | Pointer]:
        """Yield what the players' arms did to the scene's menu in this tick."""
        for controller in self.with_menus if scene.takes_gestures else ():
            if controller.name not in scene.reads_itself:
                for signal in controller.gestures(scene.menu):
                    yield from scene.menu.by_arms(signal)

    def cue_words(self, sources: Sequence[str]) -> Iterator[Phrase | None]:
        """Yield the words of what each player's controller is showing them in a match."""
        for player, name in enumerate(sources, start=1):
            if isinstance(controller := self[name], WithPrompts):
                yield controller.cue_words(player)

    def draw_cues(self, pen: Pen, sources: Sequence[str], fighting: bool = False) -> None:
        """Draw what each player's controller must show them in a match, at their edge of it."""
        for player, name in enumerate(sources, start=1):
            if isinstance(controller := self[name], WithPrompts):
                with pen.at(CUE_INSET if player == 1 else WIDTH - CUE_INSET, CUE_Y):
                    controller.draw_cue(player, pen, fighting)

    def draw_over(self, pen: Pen, scene: Scene) -> None:
        """Draw the controllers' gesture hints and notices over a scene that wants them.

        A hint goes in the middle, or under its own players if two controllers have one.
        """
        hinting = [each for each in self.in_motion() if each.name not in scene.reads_itself]
        for controller in hinting if scene.takes_gestures else ():
            own_half = half_left(controller.players[0]) + HALF / 2
            with pen.at(own_half if len(hinting) > 1 else HALF, HINT_Y):
                controller.draw_hint(pen)
            controller.draw_on_menu(pen, scene.menu)
        for controller in (self.in_motion() or self.with_menus) if scene.shows_status else ():
            controller.draw_status(pen)

    def close(self) -> None:
        """Let go of every controller's devices, even if closing one of them fails."""
        with ExitStack() as closers:
            for controller in self.with_devices:
                closers.callback(controller.close)


def players_on(controller: Controller, sources: Sequence[str]) -> tuple[int, ...]:
    """Return the players whose entry in `sources` names the controller."""
    return tuple(player for player, name in enumerate(sources, 1) if name == controller.name)
