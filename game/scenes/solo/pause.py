"""The pause page of a boss run, from which an ally is called in or sent home."""

from functools import partial
from typing import TYPE_CHECKING

from game.devices.presses import BANDS, BOT, GAMEPAD, KEYBOARD
from game.scenes.context import Context
from game.scenes.pause import PauseScene
from game.scenes.scene import Page
from rules.solo.bots import CHILD
from ui import icons
from ui.legend import SOURCES
from ui.menu import Button
from ui.pages.common import back_button, draw_heading
from ui.pages.pause import Notice
from ui.pen import Pen
from ui.solo import phrases
from ui.solo.pages.fighters import ally_button, source_buttons

if TYPE_CHECKING:
    from game.scenes.solo.bout import BossScene


class BossPauseScene(PauseScene):
    def __init__(self, context: Context, scene: "BossScene", reason: Notice | None) -> None:
        self._scene = scene
        super().__init__(context, scene, reason)

    def buttons(self) -> list[Button]:
        resume, *others = super().buttons()
        is_in = self._scene.ally_invited
        return [resume, ally_button(self._dismiss if is_in else self._call, is_in), *others]

    def invite(self, source: str) -> None:
        """The bout goes on at once, unless the newcomer's devices must be seen to first."""
        self._scene.invite(source)
        self.context.back()
        if source == BANDS:
            self.pair()
        else:
            self.go_back()

    def _call(self) -> None:
        self.context.open(AllyScene(self.context, self._scene, self))

    def _dismiss(self) -> None:
        self._scene.dismiss()
        self.context.bands.use(self._scene.on_bands)
        self.enter()
        self.go_back()


class AllyScene(Page):
    title = "Ally"
    takes_fists = True

    def __init__(self, context: Context, scene: "BossScene", pause: BossPauseScene) -> None:
        super().__init__(context)
        self._scene, self._pause = scene, pause

    def buttons(self) -> list[Button]:
        names = {BOT + CHILD: (icons.robot, phrases.BOT_ALLY)}
        names |= {source: SOURCES[source] for source in (KEYBOARD, GAMEPAD, BANDS)}
        choices = [(*name, partial(self._pause.invite, source)) for source, name in names.items()]
        return [*source_buttons(choices), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        self._scene.bout.show_stage()
        draw_heading(pen, phrases.ALLY_PLAYS_WITH)
