"""The warm-up in which players mirror their fighters, and their devices are calibrated."""

from collections.abc import Mapping, Sequence
from functools import partial

from attrs import Factory, define

from game.controllers.warm_up import WarmUpScene
from game.controllers.wrists.devices import Devices
from game.controllers.wrists.warm_up import WristWarmUp
from game.render.backdrops import Lineup
from game.render.renderer import Renderer
from rules.core.inputs import PLAYERS
from ui.hud.frame import draw_divider
from ui.pages import warm_up as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class CalibrationScene(WarmUpScene):
    title = "Calibration"

    _devices: Devices
    _characters: Sequence[str]
    _learn_kinds: bool = False
    _lineup: Lineup = Factory(Lineup)
    warm_ups: Mapping[int, WristWarmUp] = Factory(dict)

    def enter(self) -> None:
        """Start each player's calibration from its first step."""
        parts = self._devices, self._lineup, self.stack.play
        self.warm_ups = {p: WristWarmUp(*parts, p, self._learn_kinds) for p in self._players}

    def leave(self) -> None:
        """Stop the calibrations from listening to the devices."""
        for warm_up in self.warm_ups.values():
            warm_up.close()

    def tick(self) -> None:
        super().tick()
        self._lineup.tick()

    def show(self, renderer: Renderer) -> None:
        self._lineup.show(renderer, self._characters)

    def draw_page(self, pen: Pen) -> None:
        draw_divider(pen)
        for player in PLAYERS:
            if warm_up := self.warm_ups.get(player):
                page.draw_coaching(pen, player, warm_up.coaching())
            else:
                page.draw_bystander(pen, player)

    def _can_go(self) -> bool:
        return self._devices.are_paired(self._players)

    def _extra_buttons(self) -> list[Button]:
        if self.finished:
            return [page.teach_button(partial(self._again, learn_kinds=True))]
        return [
            page.swap_button(player, partial(self._swap_hands, warm_up))
            for player, warm_up in self.warm_ups.items()
            if warm_up.disputed
        ]

    def _swap_hands(self, warm_up: WristWarmUp) -> None:
        warm_up.swap_hands()
        self.menu.focus = 0

    def _again(self, learn_kinds: bool = False) -> None:
        parts = self._players, self._proceed, self._devices, self._characters
        self.stack.swap(CalibrationScene(*parts, learn_kinds))
