"""A controller that is a motion sensor on each arm.

The radio and the detector are slow to import, so they wait until its devices are first wanted.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from game.controllers.fists import Slot
from game.controllers.motion import MotionController
from game.match.log_format import Reception
from game.platform.folders import home
from game.render.renderer import Renderer
from game.shell.controller_parts import Found
from game.shell.scene import Scene
from rules.core.inputs import PLAYERS, Hand
from sensors.radio.statistics import Statistics
from ui.phrases import wrists as phrases
from ui.toolkit.menu import Callback
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.controllers.wrists.devices import Devices
    from game.controllers.wrists.traces import WristTraces
    from game.controllers.wrists.wrist import Wrist


class WristController(MotionController):
    """A controller with a motion sensor on each arm, such as wristbands or Joy-Cons."""

    @cached_property
    @abstractmethod
    def devices(self) -> Devices:
        """The controller's devices in their four slots, set up when first asked for."""

    @property
    def _opened(self) -> bool:
        return "devices" in vars(self)

    def fists(self) -> Iterable[Wrist]:
        """Return all four wrists, or none if the devices have never been asked for."""
        return self.devices.wrists.values() if self._opened else ()

    def menu_fists(self) -> list[Wrist]:
        """Return the wrists that may work a menu: those of calibrated players who are in play.

        Simulated bands never may, because they spar by themselves whatever is on the screen.
        """
        in_use = [] if not self._opened or self.devices.simulated else self.devices.in_use()
        return [wrist for wrist in in_use if self.devices.are_paired([wrist.slot.player])]

    def use(self, players: tuple[int, ...]) -> None:
        """Keep these players' devices connected, and let go of the rest."""
        super().use(players)
        self.devices.use(players)

    def poll(self) -> None:
        if self._opened:
            self.devices.poll()

    def missing(self) -> list[Label]:
        """Return a notice for each device that is not connected, and each uncalibrated player."""
        if not self.players:
            return []
        lost = self.devices.missing()
        connected = (p for p in self.players if all(slot.player != p for slot in lost))
        cold = (
            phrases.NEEDS_WARM_UP.filled(player, self.label.words)
            for player in connected
            if not self.is_set_up([player])
        )
        return [
            Label(self.label.icon, each) for each in (*map(self.devices.loss_words, lost), *cold)
        ]

    def scan(self, looking: bool) -> None:
        """Start or stop scanning for devices."""
        self.devices.scan(looking)

    def found(self) -> Found:
        """Return how many devices are in sight, of which each player needs two."""
        return Found(len(self.devices.in_sight()), each_needs=2)

    def is_set_up(self, players: Collection[int]) -> bool:
        """Return whether each of these players has a calibrated device on both wrists."""
        return self.devices.are_paired(players)

    def setup_scene(self, renderer: Renderer, players: Sequence[int], proceed: Callback) -> Scene:
        """Return the page that pairs and calibrates these players, and then calls `proceed`."""
        from game.controllers.wrists.pairing import PairingScene

        characters = self._settings.setup.characters
        return PairingScene(self.devices, renderer, characters, players, proceed)

    def calibration(self, player: int) -> str | None:
        """Return the player's two devices and their calibrations as JSON for their profile.

        The result is None if the devices are simulated or not calibrated.
        """
        from game.controllers.wrists.bindings import format_bindings

        if self.devices.simulated or not self.is_set_up([player]):
            return None
        own = {Slot(1, hand): self.devices.bindings[Slot(player, hand)] for hand in Hand}
        return format_bindings(own).decode()

    def restore_calibration(self, player: int, kept: str | None, may_take: bool) -> None:
        """Give a side the devices and calibrations in `kept`, as `calibration` returned them.

        With `may_take`, the devices may be taken over from the other side. If `kept` is None or
        unreadable, the side keeps its devices and loses their calibrations.
        """
        from game.controllers.wrists.bindings import parse_bindings

        worn = {}
        with suppress(ValueError):
            worn = {slot.hand: each for slot, each in parse_bindings(kept or "").items()}
        if not self.devices.simulated:
            self.devices.hand_over(player, worn, may_take)

    def close(self) -> None:
        super().close()
        if self._opened:
            self.devices.close()

    @property
    def simulated(self) -> bool:
        return self.devices.simulated

    def begin_recording(self) -> None:
        """Start a fresh record of the match, and reset each wrist's radio statistics."""
        super().begin_recording()
        for wrist in self.fists():
            wrist.statistics = Statistics()

    def reception(self, player: int) -> Reception:
        """Return the packet loss of the player's worse device, and both devices' total drops."""
        wrists = self.devices.wrists_of(player)
        losses = [
            100 * loss
            for wrist in wrists
            if wrist.link and wrist.link.profile
            if (loss := wrist.statistics.loss(wrist.link.profile)) is not None
        ]
        return Reception(max(losses, default=None), sum(each.statistics.drops for each in wrists))

    def motion(self, player: int, hand: Hand) -> Sequence[Sequence[float]]:
        """Return the hand's latest accelerations, each as x, y and z in g."""
        return self.devices.wrists[Slot(player, hand)].recent

    def _new_traces(self) -> WristTraces:
        from game.controllers.wrists.traces import WristTraces

        return WristTraces(self.devices, PLAYERS, self.trace_writer, home())
