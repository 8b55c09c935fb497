"""The offer of a new max health, and the check on it two matches later."""

from attrs import define, field

from game.shell.scene import Page
from game.tools.playtest.retuning.background import BackgroundTable
from rules.versus.retuning import MATCHES_TO_CHECK, Check, Retuning, median_length
from ui.pages.common import draw_heading
from ui.pages.playtest import retuning as page
from ui.phrases import retuning as phrases
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen

SETTLED_TICKS = 30


@define
class _RetuneScene(Page):
    takes_gestures = True

    _retuning: Retuning
    _then: Callback
    _sweep: BackgroundTable | None = None

    def buttons(self) -> list[Button]:
        # The press that opened the page may be followed by more.
        return self._choices() if self.age >= SETTLED_TICKS else []

    def go_back(self) -> None:
        self.stack.back()
        self._then()

    def _choices(self) -> list[Button]:
        return [page.play_on_button(self.go_back)]

    def _draw_sweep(self, pen: Pen) -> None:
        sweep = self._sweep
        if sweep and sweep.table:
            page.draw_table(pen, sweep.table)
        elif sweep and sweep.running:
            page.draw_testing(pen, sweep.share_done)


@define
class OfferScene(_RetuneScene):
    """The page that offers a new max health, beside the lengths of the last four matches."""

    title = "New health?"

    _accept: Callback = field(kw_only=True)
    _by_arms: bool = field(default=False, kw_only=True)
    """Whether anyone plays by arms. Those cannot accept, so the focus then starts on declining."""

    def draw_page(self, pen: Pen) -> None:
        retuning = self._retuning
        old, new = retuning.config.match.health, (retuning.proposal or retuning.config).match.health
        draw_heading(pen, phrases.LONGER if new > old else phrases.SHORTER)
        words = phrases.LAST_FOUR.filled(f"{median_length(retuning.measured).seconds:.1f}")
        page.draw_lengths(pen, words, retuning.measured, self.age)
        page.draw_health(pen, old, new, self.age)

    def _choices(self) -> list[Button]:
        apply, decline = page.apply_button(self._accept), page.decline_button(self.go_back)
        return [decline, apply] if self._by_arms else [apply, decline]


class AppliedScene(_RetuneScene):
    """The page that confirms a new max health, and shows its balance table once it is ready."""

    title = "New health"

    def draw_page(self, pen: Pen) -> None:
        draw_heading(pen, phrases.APPLIED)
        page.draw_lengths(pen, phrases.NEXT_TWO, [None] * MATCHES_TO_CHECK, self.age)
        self._draw_sweep(pen)


class CheckScene(_RetuneScene):
    """The page that says whether the two matches at the new max health were of the right length."""

    title = "Health check"

    def draw_page(self, pen: Pen) -> None:
        passed = self._retuning.check is Check.PASSED
        draw_heading(pen, phrases.PASSED if passed else phrases.FAILED)
        words = phrases.FIRST_TWO if passed else phrases.PLAY_TWO_MORE
        page.draw_lengths(pen, words, self._retuning.checked, self.age)
        self._draw_sweep(pen)
