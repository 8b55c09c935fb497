"""The tuning panel. A change counts from the next tick, and for later matches until reset."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from attrs import define

from game.input.signals import Press
from game.match.fields import as_stored, is_time, shown
from game.match.mode import Mode
from game.shell.journal import placeholder
from game.shell.live_match import LiveMatch
from game.shell.scene import Page
from game.shell.scenes.match import LiveScene
from game.shell.scenes.text_entry import PromptScene
from game.tools.playtest.presets import LONGEST_NAME, Preset, presets_of, save_preset
from rules.core.config import (
    Config,
    FieldValue,
    FieldValues,
    differences,
    format_setting,
    parse_setting,
    settings_of,
    with_settings,
)
from rules.core.inputs import Hand
from rules.core.numbers import TICKS_PER_SECOND
from ui.pages.choices import draw_question
from ui.pages.common import back_button
from ui.pages.playtest import tuning as page
from ui.pages.playtest.monitors import Monitors, Readout
from ui.phrases import playtest as words
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

KEY = "`"
LONGEST_VALUE = 60
FACTOR_STEP = Fraction(1, 20)
TIME_STEP_TICKS, LONG_TICKS = 3, 600


@define
class TuningScene(LiveScene, Page):
    """The panel in which a playtester changes the rules of a live match."""

    title = "Tuning"

    _untuned_by_mode: dict[tuple[Mode, str], Config]
    _monitors: Monitors
    _page: int = 0

    @property
    def _rules(self) -> tuple[Mode, str]:
        return self.live.mode, self.live.mode.rules

    @property
    def _untuned(self) -> Config:
        return self._untuned_by_mode.get(self._rules) or self.live.match.first_config

    @property
    def _config(self) -> Config:
        return self.live.match.next_config

    def buttons(self) -> list[Button]:
        before, now = settings_of(self._untuned), settings_of(self._config)
        changes, pages = differences(self._untuned, self._config), self.live.mode.field_groups()
        groups = [
            page.group_button(
                place,
                name,
                place == self._page,
                bool(changes.keys() & fields),
                partial(self._choose, place),
            )
            for place, (name, fields) in enumerate(pages.items())
        ]
        rows = [
            page.FieldRow(
                said.name,
                shown(field, now[field]),
                shown(field, before[field]) if field in changes else None,
                partial(self._ask, field),
                None if isinstance(now[field], tuple) else partial(self._nudge, field),
                partial(self._try, {field: before[field]}),
            )
            for field, said in list(pages.values())[self._page].items()
        ]
        foot = [
            page.resume_button(self.go_back),
            page.reset_button(partial(self._load, self._untuned) if changes else None),
            page.save_button(self._ask_name if self._config != self.live.mode.defaults else None),
            page.presets_button(self._show_presets),
            page.pin_button(self._monitors.pinned, self._pin),
        ]
        cells = (
            button for place, row in enumerate(rows) for button in page.row_buttons(place, row)
        )
        return [*groups, *foot, *cells]

    def capture(self, press: Press) -> bool:
        """Close the panel if this is a press of its own key, and return whether it was."""
        if closing := press == Press(KEY):
            self.go_back()
        return closing

    def draw_page(self, pen: Pen) -> None:
        fields = list(list(self.live.mode.field_groups().values())[self._page].values())
        row = page.row_of(self.buttons()[self.menu.focus].rect)
        about = fields[row].about if row in range(len(fields)) else ""
        page.draw_tuning(pen, about, list(self.live.mode.tuning_warnings(self._config)))
        self._monitors.draw_in_column(pen, readouts(self.live), *page.MONITORS_AT)

    def _choose(self, place: int) -> None:
        self._page = place

    def _pin(self) -> None:
        self._monitors.pinned ^= True

    def _ask(self, field: str) -> None:
        def use(text: str) -> None:
            try:
                self._tune({field: parse_setting(self._config, field, as_stored(field, text))})
            except ValueError as error:
                raise ValueError(f"{error}{' (60 ticks are 1 s)' * is_time(field)}") from error

        now = shown(field, settings_of(self._config)[field])
        hint = words.IN_SECONDS.filled(now) if is_time(field) else words.NOW.filled(field, now)
        prompt = "Value", self.live.mode.field_name(field), hint, LONGEST_VALUE
        share = partial(_shareable, self._config, field)
        self.stack.open(PromptScene(*prompt, use, self.live.presenter, share))

    def _nudge(self, field: str, way: int) -> None:
        now, usual = (settings_of(each)[field] for each in (self._config, self.live.mode.defaults))
        self._try({field: _nudged(field, now, usual, way)})

    def _load(self, config: Config) -> None:
        self._try(differences(self._config, config))

    def _try(self, changes: FieldValues) -> None:
        try:
            self._tune(changes)
        except ValueError as error:
            self.stack.toasts.add(str(error))

    def _tune(self, changes: FieldValues) -> None:
        config = with_settings(self._config, changes)
        self.live.match.tune(config)
        self.live.mode.config = config
        self._untuned_by_mode[self._rules] = self._untuned
        if config == self._untuned:
            del self._untuned_by_mode[self._rules]

    def _ask_name(self) -> None:
        def save(name: str) -> None:
            path = save_preset(name, self.live.mode, self._config)
            self.stack.toasts.add(words.SAVED_AS.filled(path))

        prompt = "Preset", words.PRESET_NAME, words.ABOUT_PRESETS, LONGEST_NAME
        self.stack.open(PromptScene(*prompt, save, self.live.presenter))

    def _show_presets(self) -> None:
        self.stack.open(PresetsScene(self.live, presets_of(self.live.mode), self._load))


@define
class PresetsScene(LiveScene, Page):
    """The list of presets, from which one is loaded into the live match."""

    title = "Presets"

    _presets: Sequence[Preset]
    _load: Callable[[Config], object]

    def buttons(self) -> list[Button]:
        now = self.live.match.next_config
        presets = [
            page.preset_button(place, each.name, each.config == now, partial(self._pick, each))
            for place, each in enumerate(self._presets[: page.PRESETS_SHOWN])
        ]
        return [*presets, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        draw_question(pen, words.PRESETS, words.ABOUT_PRESETS)

    def _pick(self, preset: Preset) -> None:
        self.stack.back()
        self._load(preset.config)


def readouts(live: LiveMatch) -> dict[int, Readout]:
    """Return what the monitors show: each player's state, and each hand's state and motion."""
    return {
        player: Readout(
            live.mode.player_state(live.match, player),
            {hand: live.mode.hand_state(live.match, player, hand) for hand in Hand},
            {hand: live.controllers.motion(player, source, hand) for hand in Hand},
        )
        for player, source in zip(live.match.players, live.sources, strict=False)
    }


def _shareable(config: Config, field: str, text: str) -> str:
    """Return what a crash report may keep of typed text: a valid value, or else a placeholder.

    A valid value becomes part of the rules, which the report needs.
    """
    try:
        setting = format_setting(parse_setting(config, field, as_stored(field, text)))
        return f"{setting} ticks" if is_time(field) else setting
    except ValueError:
        return placeholder(text)


def _nudged(field: str, setting: FieldValue, usual: FieldValue, way: int) -> FieldValue:
    """Return a setting moved one step. A whole number's step is its usual value's second digit."""
    match setting, usual:
        case int(), int() if is_time(field):
            return setting + way * (TICKS_PER_SECOND if usual >= LONG_TICKS else TIME_STEP_TICKS)
        case bool(), _:
            return way > 0
        case int(), int():
            return setting + way * int(10 ** max(0, math.floor(math.log10(usual or 1)) - 1))
        case Fraction(), _:
            return setting + way * FACTOR_STEP
    return setting
