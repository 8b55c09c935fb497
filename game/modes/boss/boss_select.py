"""Choosing a boss by its portrait, name and difficulty."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import Factory, define

from game.modes.boss.scores import Board, ScoreEntry, ranked
from game.modes.boss.shots import BossShot
from game.modes.boss.sounds import roar_of
from game.modes.boss.view import BossView, boss_portrait_of
from game.modes.boss.view_state import BossViewState
from game.players.profile import Profile
from game.players.rewards import medals_from
from game.render.renderer import Renderer
from game.shell.scene import Page
from rules.boss.definition import Boss
from ui.pages.boss.boss_select import (
    PER_PAGE,
    boss_button,
    draw_boss_select,
    earlier_button,
    later_button,
)
from ui.pages.common import back_button
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class BossSelectScene(Page):
    """The page on which a boss is chosen. The one in focus is shown in 3D, with its best score."""

    title = "Bosses"
    takes_gestures = shows_status = True

    _renderer: Renderer
    _characters: Sequence[str]
    _bosses: Sequence[Boss]
    _duet: bool
    _profile: Profile
    _read_scores: Callable[[], list[ScoreEntry]]
    _choose: Callable[[Boss], object]
    _first: int = 0
    _scores: list[ScoreEntry] = Factory(list)

    def enter(self) -> None:
        """Read the scores afresh, and show the boss that is in focus."""
        self._scores = self._read_scores()
        self._present((self._page()[self.menu.focus :] or self._page())[0])

    def buttons(self) -> list[Button]:
        cards = [
            boss_button(
                place,
                boss,
                boss_portrait_of(self._renderer, boss),
                medals_from(self._profile, boss.key),
                partial(self._pick, boss),
            )
            for place, boss in enumerate(self._page())
        ]
        earlier, later = (
            partial(self._turn_to, first) if 0 <= first < len(self._bosses) else None
            for first in (self._first - PER_PAGE, self._first + PER_PAGE)
        )
        paging = [earlier_button(earlier), later_button(later)] if earlier or later else []
        return [*cards, *paging, back_button(self.go_back)]

    def tick(self) -> None:
        """Advance the page by a tick, and change the boss on show if the focus has moved."""
        super().tick()
        for boss in self._page()[self.menu.focus :][:1]:
            if boss is not self.shown:
                self._present(boss)
        self._state.rest()

    def show(self, renderer: Renderer) -> None:
        renderer.view(BossView).show(self._state)

    def draw_page(self, pen: Pen) -> None:
        best = self._best(self.shown)
        draw_boss_select(pen, self.shown, self._bosses, best[0].score if best else None)

    def _page(self) -> Sequence[Boss]:
        return self._bosses[self._first : self._first + PER_PAGE]

    def _best(self, boss: Boss) -> list[ScoreEntry]:
        return ranked(self._scores, Board(boss.key, self._duet))

    def _present(self, boss: Boss) -> None:
        self.shown = boss
        library = self._renderer.view(BossView).library
        self._state = BossViewState(library, boss, self._characters, seed=0)
        self._state.cut(BossShot.SHOWCASE)

    def _turn_to(self, first: int) -> None:
        self._first, self.menu.focus = first, 0

    def _pick(self, boss: Boss) -> None:
        self.stack.play(roar_of(boss))
        self._choose(boss)
