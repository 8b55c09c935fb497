"""Language, volumes and access. Each change is heard or seen at once, and saved."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import define

from game.input.buttons import ButtonState
from game.shell.controller_parts import WithWalkUp
from game.shell.scene import Page
from game.shell.scenes.rebinding import RebindingScene
from game.shell.settings import LOUDEST, Settings
from rules.core.setup import SLOWEST_PERCENT
from ui import phrases
from ui.pages.common import back_button, dial
from ui.pages.settings import dial_rect, draw_settings, meter
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.menu import Button, ButtonFace, caption
from ui.toolkit.pen import Pen

SPEED_STEP = 10
ROWS = (
    (icons.globe, phrases.LANGUAGE),
    (icons.speaker, phrases.EFFECTS_VOLUME),
    (icons.note, phrases.MUSIC_VOLUME),
    (icons.bolt, phrases.FLASH_AND_SHAKE),
    (icons.clock, phrases.GAME_SPEED),
    (icons.screen, phrases.FULL_SCREEN),
    (icons.keyboard, phrases.CONTROLS),
)


@define
class SettingsScene(Page):
    title = "Settings"

    _settings: Settings
    _buttons: ButtonState
    _watching: Sequence[WithWalkUp]
    """The controllers that someone must agree to. Each has a row on which to take that back."""

    def buttons(self) -> list[Button]:
        settings = self._settings
        volume = range(LOUDEST + 1)
        speeds = range(SLOWEST_PERCENT, 101, SPEED_STEP)
        dials: list[tuple[ButtonFace | Phrase | str, Callable[[int], object]]] = [
            (phrases.THIS_LANGUAGE, lambda _: settings.switch_language()),
            (
                meter(settings.effects_volume, LOUDEST),
                partial(self._step, "effects_volume", volume),
            ),
            (meter(settings.music_volume, LOUDEST), partial(self._step, "music_volume", volume)),
            (
                phrases.REDUCED if settings.reduced_motion else phrases.FULL,
                partial(self._flip, "reduced_motion"),
            ),
            (f"{settings.speed_percent}%", partial(self._step, "speed_percent", speeds)),
            (phrases.ON if settings.fullscreen else phrases.OFF, partial(self._flip, "fullscreen")),
        ]
        return [
            *(dial(dial_rect(row), *each) for row, each in enumerate(dials)),
            Button(
                dial_rect(len(dials)),
                caption(icons.pencil, phrases.CHANGE),
                lambda: self.stack.open(RebindingScene(settings, self._buttons)),
            ),
            *(
                dial(
                    dial_rect(row),
                    phrases.ON if each.allowed else phrases.OFF,
                    partial(_switch, each),
                )
                for row, each in enumerate(self._watching, start=len(ROWS))
            ),
            back_button(self.go_back),
        ]

    def draw_page(self, pen: Pen) -> None:
        labels = (each.label for each in self._watching)
        draw_settings(pen, [*ROWS, *((label.icon, label.words) for label in labels)])

    def _step(self, name: str, values: range, way: int) -> None:
        value = getattr(self._settings, name) + way * values.step
        setattr(self._settings, name, max(values[0], min(values[-1], value)))

    def _flip(self, name: str, _way: int) -> None:
        setattr(self._settings, name, not getattr(self._settings, name))


def _switch(controller: WithWalkUp, _way: int) -> None:
    controller.allow(not controller.allowed)
