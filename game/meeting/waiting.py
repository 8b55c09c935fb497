"""The page that follows a link until it opens or fails."""

from collections.abc import Callable
from functools import partial

from attrs import define, evolve, field

from game.audio.catalogue import Cue
from game.link.link import Failure, Link, Route, Stage, Status
from game.shell.scene import Page
from rules.core.numbers import TICKS_PER_SECOND
from ui.pages.common import back_button
from ui.pages.meeting import pictures
from ui.pages.meeting import waiting as page
from ui.phrases import meeting as words
from ui.toolkit import icons
from ui.toolkit.icons import Icon
from ui.toolkit.menu import Button, Callback, MenuCommand, Pointer
from ui.toolkit.pen import Pen

ADVICE_TICKS = 15 * TICKS_PER_SECOND
DEAF_TICKS = 30
"""No button works for this long after a change, since a press may be meant for what has gone."""
NOT_SEEN = words.NOT_SEEN.filled(words.ALLOW_IN_FIREWALL)
# A child who cannot read sees whether to try again, or to fetch an adult.
FOR_CHILDREN: dict[Failure, Icon] = {
    Failure.WRONG_CODE: pictures.telephone,
    Failure.WRONG_GUESS: pictures.telephone,
    Failure.NOT_A_CODE: pictures.telephone,
    Failure.UNKNOWN_CODE: pictures.telephone,
    Failure.EXPIRED: icons.clock,
    Failure.TAKEN: icons.people,
    Failure.TURNED_DOWN: icons.sad_face,
    Failure.LEFT: icons.sad_face,
}


def draw_failure(pen: Pen, failure: Failure, is_host: bool) -> None:
    icon = FOR_CHILDREN.get(failure, icons.gear)
    page.draw_failure(pen, failure.cause, failure.advice, icon, is_host)


@define
class WaitingScene(Page):
    """When the link opens, it closes itself and calls `on_open`. Otherwise it closes the link."""

    takes_gestures = True

    link: Link
    _on_open: Callable[[Link], object]
    _again: Callback | None = None
    """What "Try again" does, once this page has closed. With None, there is no such button."""
    _status: Status = field(init=False)
    """The status as of the last tick, so that a press answers what was on show."""
    _is_handed_on: bool = field(init=False, default=False)

    def __attrs_post_init__(self) -> None:
        self._status = self.link.status

    @property
    def title(self) -> str:  # type: ignore[override]
        titles = {Stage.ASKING: "Same pictures?", Stage.FAILED: "Not connected"}
        return titles.get(self._status.stage, "Waiting")

    def buttons(self) -> list[Button]:
        back = back_button(self.go_back)
        if self._is_asking:
            yes, no = (partial(self.link.decide, each) for each in (True, False))
            return [*page.answer_buttons(yes, no), back]
        if self._status.failure and self._again:
            return [page.again_button(partial(self._try_again, self._again)), back]
        return [back]

    def handle(self, signal: MenuCommand | Pointer) -> None:
        if signal is MenuCommand.BACK or self.age >= DEAF_TICKS:
            super().handle(signal)

    def tick(self) -> None:
        super().tick()
        before, self._status = self._status, self.link.status
        if self._status.stage is Stage.OPEN:
            self._is_handed_on = True
            self.stack.play(Cue.CONFIRM)
            self.stack.back()
            self._on_open(self.link)
        elif evolve(before, turned_away=self._status.turned_away) != self._status:
            self.age = self.menu.focus = 0
            self.stack.play(Cue.BACK if self._status.failure else Cue.MOVE)

    def leave(self) -> None:
        if not self._is_handed_on:
            self.link.close()

    def draw_page(self, pen: Pen) -> None:
        status, is_host = self._status, self.link.is_host
        if status.failure:
            draw_failure(pen, status.failure, is_host)
        elif status.stage is Stage.ASKING:
            page.draw_question(pen, status.pictures, is_host, self.age, status.has_agreed)
        elif is_host and not status.has_agreed and (status.code or status.badge):
            self._draw_invitation(pen, status)
        else:
            page.draw_waiting(pen, words.CONNECTING, is_host, self.age, status.has_agreed)
            page.draw_code(pen, status.code or status.badge, "", numbered=not status.badge)

    @property
    def _is_asking(self) -> bool:
        return self._status.stage is Stage.ASKING and not self._status.has_agreed

    def _draw_invitation(self, pen: Pen, status: Status) -> None:
        between = pictures.telephone if status.code else None
        page.draw_waiting(pen, words.WAITING, True, self.age, False, between)
        if not status.code:
            page.draw_code(pen, status.badge, words.YOUR_BADGE, numbered=False)
        elif status.route is Route.DIRECT:
            page.draw_code(pen, status.code, words.YOUR_PORT.filled(status.port or ""))
        else:
            page.draw_code(pen, status.code, words.READ_IT_OUT)
        if status.turned_away:
            page.draw_advice(pen, status.turned_away.phrase)
        elif status.route is Route.NEARBY and self.age > ADVICE_TICKS:
            page.draw_advice(pen, NOT_SEEN)

    def _try_again(self, again: Callback) -> None:
        self.stack.back()
        again()
