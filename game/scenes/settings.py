"""Language, volumes and access. Each change is heard or seen at once, and saved."""

from collections.abc import Callable
from functools import partial

from game.audio.sound import Music
from game.scenes.rebinding import RebindingScene
from game.scenes.scene import Page
from game.storage.settings import LOUDEST, SLOWEST_PERCENT
from game.view.stage import Shot
from ui import icons, phrases
from ui.menu import Button, Face, caption
from ui.pages.common import back_button, dial
from ui.pages.settings import dial_rect, draw_settings, meter
from ui.pen import Pen
from ui.phrases import Phrase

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


class SettingsScene(Page):
    title = "Settings"

    def enter(self) -> None:
        self.context.sound.music(Music.MENU)

    def buttons(self) -> list[Button]:
        context, settings = self.context, self.context.settings
        volume = range(LOUDEST + 1)
        speeds = range(SLOWEST_PERCENT, 101, SPEED_STEP)
        dials: list[tuple[Face | Phrase | str, Callable[[int], object]]] = [
            (phrases.THIS_LANGUAGE, lambda _: context.switch_language()),
            (
                meter(settings.effects_volume, LOUDEST),
                partial(self._step, "effects_volume", volume),
            ),
            (meter(settings.music_volume, LOUDEST), partial(self._step, "music_volume", volume)),
            (phrases.REDUCED if settings.calm else phrases.FULL, partial(self._flip, "calm")),
            (f"{settings.speed_percent}%", partial(self._step, "speed_percent", speeds)),
            (phrases.ON if settings.fullscreen else phrases.OFF, partial(self._flip, "fullscreen")),
        ]
        return [
            *(dial(dial_rect(row), *each) for row, each in enumerate(dials)),
            Button(
                dial_rect(len(dials)),
                caption(icons.pencil, phrases.CHANGE),
                lambda: context.open(RebindingScene(context)),
            ),
            back_button(self.go_back),
        ]

    def draw_page(self, pen: Pen) -> None:
        self.context.stage.show(Shot.HALL)
        draw_settings(pen, ROWS)

    def _step(self, name: str, values: range, way: int) -> None:
        value = getattr(self.context.settings, name) + way * values.step
        setattr(self.context.settings, name, max(values[0], min(values[-1], value)))
        self.context.settings_changed()

    def _flip(self, name: str, _way: int) -> None:
        setattr(self.context.settings, name, not getattr(self.context.settings, name))
        self.context.settings_changed()
