"""Language, volumes and access. Each change is heard or seen at once, and saved."""

from collections.abc import Callable
from functools import partial

from attrs import define

from game.shell.parts import Shell
from game.shell.scene import Page
from game.shell.scenes.rebinding import RebindingScene
from game.shell.settings import LOUDEST, SLOWEST_PERCENT
from ui import phrases
from ui.pages import settings as page
from ui.pages.common import dial
from ui.phrases import Phrase
from ui.toolkit.menu import Button, ButtonFace
from ui.toolkit.pen import Pen

SPEEDS = range(SLOWEST_PERCENT, 101, 10)
VOLUMES = range(LOUDEST + 1)


@define
class SettingsScene(Page):
    title = "Settings"

    _shell: Shell

    def own_buttons(self) -> list[Button]:
        settings = self._shell.settings
        motion = phrases.REDUCED if settings.reduced_motion else phrases.FULL
        dials: list[tuple[ButtonFace | Phrase | str, Callable[[int], object]]] = [
            (phrases.THIS_LANGUAGE, lambda _: settings.switch_language()),
            self._volume("effects_volume"),
            self._volume("music_volume"),
            (motion, partial(self._flip, "reduced_motion")),
            (f"{settings.speed_percent}%", partial(self._step, "speed_percent", SPEEDS)),
            (phrases.ON if settings.fullscreen else phrases.OFF, partial(self._flip, "fullscreen")),
        ]
        return [
            *(dial(page.dial_rect(row), *each) for row, each in enumerate(dials)),
            page.controls_button(lambda: self.stack.open(RebindingScene(self._shell))),
        ]

    def draw_page(self, pen: Pen) -> None:
        page.draw_settings(pen)

    def _volume(self, name: str) -> tuple[ButtonFace, Callable[[int], object]]:
        level = getattr(self._shell.settings, name)
        return page.meter(level, LOUDEST), partial(self._step, name, VOLUMES)

    def _step(self, name: str, values: range, way: int) -> None:
        value = getattr(self._shell.settings, name) + way * values.step
        setattr(self._shell.settings, name, max(values[0], min(values[-1], value)))

    def _flip(self, name: str, _way: int) -> None:
        setattr(self._shell.settings, name, not getattr(self._shell.settings, name))
