"""Choosing a boss by its portrait, name and difficulty."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from attrs import Factory, define

from game.modes.boss.scores import Board, ScoreEntry, load_scores, ranked
from game.modes.boss.shots import BossShot
from game.modes.boss.sounds import roar_of
from game.modes.boss.view import BossView, boss_portrait_of
from game.modes.boss.view_state import BossViewState
from game.players.profile import Profile
from game.players.rewards import medals_from
from game.render.renderer import Renderer
from game.shell.parts import Shell
from game.shell.scene import Page
from rules.boss.definition import Boss
from rules.boss.state import LEADER
from ui.pages.boss import boss_select as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class BossSelectScene(Page):
    title = "Bosses"
    takes_gestures = shows_status = True

    _shell: Shell
    _bosses: Sequence[Boss]
    _duet: bool
    _choose: Callable[[Boss], object]
    _first: int = 0
    _scores: list[ScoreEntry] = Factory(list)

    def enter(self) -> None:
        self._scores = load_scores(self.stack.warn)
        self._present((self._listed()[self.menu.focus :] or self._listed())[0])

    def own_buttons(self) -> Iterator[Button]:
        profile = self._shell.seats.profile(LEADER) or Profile()
        for place, boss in enumerate(self._listed()):
            face = boss_portrait_of(self._shell.renderer, boss)
            medals = medals_from(profile, boss.key)
            yield page.boss_button(place, boss, face, medals, partial(self._pick, boss))
        earlier, later = (
            partial(self._turn_to, first) if 0 <= first < len(self._bosses) else None
            for first in (self._first - page.PER_PAGE, self._first + page.PER_PAGE)
        )
        if earlier or later:
            yield from (page.earlier_button(earlier), page.later_button(later))

    def tick(self) -> None:
        super().tick()
        for boss in self._listed()[self.menu.focus :][:1]:
            if boss is not self.shown:
                self._present(boss)
        self._state.rest()

    def show(self, renderer: Renderer) -> None:
        renderer.view(BossView).show(self._state)

    def draw_page(self, pen: Pen) -> None:
        best = ranked(self._scores, Board(self.shown.key, self._duet))
        page.draw_boss_select(pen, self.shown, self._bosses, best[0].score if best else None)

    def _listed(self) -> Sequence[Boss]:
        return self._bosses[self._first : self._first + page.PER_PAGE]

    def _present(self, boss: Boss) -> None:
        self.stack.dimmer.cut()
        self.shown = boss
        library = self._shell.renderer.view(BossView).library
        self._state = BossViewState(library, boss, self._shell.settings.setup.characters, seed=0)
        self._state.cut(BossShot.SHOWCASE)

    def _turn_to(self, first: int) -> None:
        self._first, self.menu.focus = first, 0

    def _pick(self, boss: Boss) -> None:
        self.stack.play(roar_of(boss))
        self._choose(boss)
