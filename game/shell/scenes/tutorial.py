"""Each move from outside, beside the same moment as the game shows it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from attrs import define, evolve

from game.match.presenter import Camera, Presenter, play_scripted_tick
from game.render.renderer import Renderer
from game.shell.mode_screens import ModeScreens
from game.shell.parts import Shell
from game.shell.scene import Page
from game.shell.settings import DEFAULT_SOURCE
from rules.core.match import Replay
from rules.core.setup import Setup, is_person
from ui.pages.tutorial import draw_lesson, draw_lesson_keys, lesson_buttons, tab_button
from ui.toolkit.canvas import HALF
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

PUPIL = 1


@define
class TutorialScene(Page):
    title = "How to play"

    _shell: Shell
    _tabs: Sequence[ModeScreens]
    _present: Callable[[Replay, Camera], Presenter]

    def __attrs_post_init__(self) -> None:
        self._setup = self._shell.settings.setup
        self._turn_to(self._tabs[0], 0)

    def own_buttons(self) -> list[Button]:
        last = self.page == len(self.tab.lessons) - 1
        forward = self.go_back if last else partial(self._flip, self.tab, self.page + 1)
        backward = partial(self._flip, self.tab, self.page - 1) if self.page else None
        tabs = [
            tab_button(place, tab.lessons_label, tab is self.tab, partial(self._flip, tab, 0))
            for place, tab in enumerate(self._tabs)
        ]
        return [*lesson_buttons(forward, backward, last), *tabs]

    def tick(self) -> None:
        super().tick()
        if self._replay.is_over(self.presenter.match):
            self._next_replay()
        play_scripted_tick(self.presenter, self._replay)

    def show(self, renderer: Renderer) -> None:
        self.presenter.show()

    def draw_page(self, pen: Pen) -> None:
        lesson, source = self.tab.lessons[self.page], self._setup.sources[PUPIL - 1]
        with pen.at(HALF, 0):
            self.presenter.draw_half(pen, PUPIL)
        draw_lesson(pen, lesson.title, lesson.advice, self.page, len(self.tab.lessons))
        source = source if is_person(source) else DEFAULT_SOURCE
        legend = self._shell.controllers.legend(PUPIL, source)
        draw_lesson_keys(pen, legend, lesson.moves, partial(self.presenter.in_use, PUPIL))

    def _flip(self, tab: ModeScreens, page: int) -> None:
        self.stack.dimmer.cut()
        self.presenter.sound.hush()
        self._turn_to(tab, page)

    def _turn_to(self, tab: ModeScreens, page: int) -> None:
        self.tab, self.page = tab, page
        self._replays = cycle(tab.lessons[page].replays())
        self._next_replay()

    def _next_replay(self) -> None:
        self._replay = evolve(next(self._replays), setup=Setup(characters=self._setup.characters))
        self.presenter = self._present(self._replay, Camera.LESSON)
