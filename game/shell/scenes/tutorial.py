"""The tutorial, which shows each move from outside and, beside that, as its player sees it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from attrs import evolve

from game.audio.lines import Line
from game.audio.spoken_phrases import line_for
from game.match.presenter import Camera, Presenter, play_scripted_tick
from game.render.renderer import Renderer
from game.shell.controllers import Controllers
from game.shell.mode_screens import ModeScreens
from game.shell.scene import Page
from game.shell.settings import DEFAULT_SOURCE, Settings
from rules.core.match import Replay
from rules.core.setup import Setup
from ui.pages.common import back_button
from ui.pages.tutorial import PICTURE, draw_lesson, draw_lesson_keys, lesson_buttons, tab_button
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

PUPIL = 1


class TutorialScene(Page):
    title = "How to play"
    takes_gestures = True

    def __init__(
        self,
        tabs: Sequence[ModeScreens],
        settings: Settings,
        controllers: Controllers,
        present: Callable[[Replay, Camera], Presenter],
    ) -> None:
        self._tabs = tabs
        self._setup, self._controllers, self._present = settings.setup, controllers, present
        self._turn_to(tabs[0], 0)

    @property
    def line(self) -> Line | None:
        return line_for(self.tab.lessons[self.page].advice)

    def buttons(self) -> list[Button]:
        last = self.page == len(self.tab.lessons) - 1
        forward = self.go_back if last else partial(self._flip, self.tab, self.page + 1)
        backward = partial(self._flip, self.tab, self.page - 1) if self.page else None
        tabs = [
            tab_button(place, tab.lessons_label, tab is self.tab, partial(self._flip, tab, 0))
            for place, tab in enumerate(self._tabs)
        ]
        return [*lesson_buttons(forward, backward, last), *tabs, back_button(self.go_back)]

    def tick(self) -> None:
        """Play one tick of the lesson's replay, and go on to its next when that one ends."""
        super().tick()
        if self._replay.is_over(self.presenter.match):
            self._next_replay()
        play_scripted_tick(self.presenter, self._replay)

    def show(self, renderer: Renderer) -> None:
        self.presenter.show()

    def draw_page(self, pen: Pen) -> None:
        lesson, source = self.tab.lessons[self.page], self._setup.sources[PUPIL - 1]
        self.presenter.draw_half(pen, PUPIL, half=2)
        draw_lesson(pen, lesson.title, lesson.advice, self.page, len(self.tab.lessons))
        with pen.at(*PICTURE):
            lesson.picture(pen, self.presenter.age)
        is_person = PUPIL in self._setup.people_here
        legend = self._controllers.legend(PUPIL, source if is_person else DEFAULT_SOURCE)
        draw_lesson_keys(pen, legend, lesson.moves, partial(self.presenter.in_use, PUPIL))

    def _flip(self, tab: ModeScreens, page: int) -> None:
        self.presenter.sound.hush()
        self._turn_to(tab, page)

    def _turn_to(self, tab: ModeScreens, page: int) -> None:
        self.tab, self.page = tab, page
        self._replays = cycle(tab.lessons[page].replays())
        self._next_replay()

    def _next_replay(self) -> None:
        self._replay = evolve(next(self._replays), setup=Setup(characters=self._setup.characters))
        self.presenter = self._present(self._replay, Camera.LESSON)
