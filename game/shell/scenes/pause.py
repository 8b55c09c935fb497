"""The pause menu, opened by a player or because a device is missing."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from attrs import define, evolve

from game.audio.lines import Line
from game.audio.spoken_phrases import line_for
from game.input.buttons import ButtonState
from game.input.signals import Press
from game.shell.scene import Page, Scene
from game.shell.scenes.match import LiveScene
from ui import phrases
from ui.pages import pause
from ui.pages.choices import choice_buttons
from ui.pages.common import back_button, draw_heading
from ui.phrases.boss import ALLY_PLAYS_WITH
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import Button, Callback, MenuCommand, Pointer, Shortcut
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

RESUME_TICKS = 90


@define
class PauseScene(LiveScene, Page):
    """The menu over a paused match. A pause for a missing device may end by itself."""

    title = "Paused"
    takes_gestures = True

    _buttons: ButtonState
    _reason: Label | None
    _restart: Callback | None
    _settings_scene: Callable[[], Scene]
    _set_up: Callable[[Sequence[str], Callback], None]

    def __attrs_post_init__(self) -> None:
        live = self.live
        self._waiting_to_start = not (live.presenter.age or self._reason) and bool(live.missing())
        lacking = [each for each in live.controllers.with_devices if each.missing()]
        self._resumes = bool(lacking) and all(each.resumes for each in lacking) and not self._reason
        self._ready_for = 0
        if not all(each.is_set_up(each.players) for each in live.controllers.with_setup):
            # Waiting will not help, so start on the controller's own button.
            self.menu.focus = len(self.buttons()) - 1

    @property
    def line(self) -> Line | None:
        return line_for(*(notice.words for notice in self.live.missing()))

    def enter(self) -> None:
        """Turn off automatic resuming if the players have come back from another page."""
        self._resumes &= not self.age

    def buttons(self) -> list[Button]:
        live = self.live
        row: list[tuple[Label, Callback]] = [
            (Label(icons.gear, phrases.SETTINGS), lambda: self.stack.open(self._settings_scene())),
            (Label(icons.home, phrases.LEAVE_MATCH), lambda: self.stack.back(2)),
        ]
        if self._restart:
            row.insert(
                0, (Label(icons.again, phrases.RESTART), partial(self._close, self._restart))
            )
        if label := live.setup_label():
            row.append((label, partial(self._set_up, live.sources, self.go_back)))
        ally = pause.ally_button(self._call if live.has_room else self._dismiss, not live.has_room)
        resume = pause.resume_button(None if live.missing() else self.go_back)
        if live.by_keyboard() != live.sources:
            resume = pause.keyboard_button(self._use_keyboard)
        return [resume, *[ally] * live.drop_in, *pause.button_row(row)]

    def go_back(self) -> None:
        """Resume the match, unless a device is still missing."""
        if not self.live.missing():
            self.stack.back()

    def capture(self, press: Press) -> bool:
        """Run the match's shortcut for this key, and return whether there is one."""
        return self.run_shortcut(press)

    def handle(self, signal: MenuCommand | Pointer) -> None:
        if isinstance(signal, Pointer) and signal.clicked:
            for rect, shortcut in self._shortcuts():
                if rect.contains(signal.x, signal.y):
                    self.run_shortcut(Press(shortcut.key))
                    return
        super().handle(MenuCommand.BACK if signal is MenuCommand.PAUSE else signal)

    def tick(self) -> None:
        """Resume by itself if the match is only starting, or its devices are back and allow it."""
        super().tick()
        pointing = any(each.is_pointing for each in self.live.controllers.with_menus)
        self._ready_for = 0 if self.live.missing() or pointing else self._ready_for + 1
        if self._waiting_to_start or (self._resumes and self._ready_for > RESUME_TICKS):
            self.go_back()

    def draw_page(self, pen: Pen) -> None:
        heading = phrases.GETTING_READY if self._waiting_to_start else phrases.PAUSED
        if self._resumes and self._ready_for:
            heading = phrases.GETTING_READY
        notices = self.live.missing() or ([self._reason] if self._reason else [])
        pause.draw_pause(pen, heading, notices, self.live.legends())
        if self.live.missing():
            self.live.draw_cues(pen)
        for rect, shortcut in self._shortcuts():
            pause.draw_shortcut(pen, rect, shortcut, self._buttons.printed_on(shortcut.key))

    def _shortcuts(self) -> Iterable[tuple[Rect, Shortcut]]:
        shown = self.live.shortcuts if self.live.shows_shortcuts else []
        return zip(pause.SHORTCUTS, shown, strict=False)

    def _use_keyboard(self) -> None:
        self.live.seat(self.live.by_keyboard())
        self.go_back()

    def _close(self, then: Callback) -> None:
        self.stack.back()
        then()

    def _call(self) -> None:
        self.stack.open(AllyScene(self.live, self._invite))

    def _invite(self, source: str) -> None:
        """Seat an ally and resume, by way of their controller's set-up page if it has one."""
        sources = [*self.live.sources, source]
        self.live.seat(sources)
        self.stack.back()
        self._set_up([name if name == source else "" for name in sources], self.go_back)

    def _dismiss(self) -> None:
        self.live.seat(self.live.sources[:1])
        self.go_back()


@define
class AllyScene(LiveScene, Page):
    """The page that asks which controller or bot will join the match as the second player."""

    title = "Ally"
    takes_gestures = True

    _invite: Callable[[str], None]

    def buttons(self) -> list[Button]:
        controllers = self.live.controllers
        usable = (each for each in controllers if not controllers.obstacle(each.name))
        bots_first = sorted(usable, key=lambda each: each.seat.is_person)
        labels = {each.name: each.ally_label for each in bots_first if each.ally_label}
        cards = choice_buttons(*((labels[name], partial(self._invite, name)) for name in labels))
        choices = (
            evolve(card, needs_key=controllers.needs_agreeing(name))
            for name, card in zip(labels, cards, strict=True)
        )
        return [*choices, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        draw_heading(pen, ALLY_PLAYS_WITH)
