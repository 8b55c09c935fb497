"""Choosing a drill, and who does it."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import define

from game.players.profile import Profile
from game.shell.parts import Shell
from game.shell.scene import Page
from game.shell.scenes.fighter_select import FighterSelectScene
from game.shell.scenes.player_card import household_scene
from rules.training.drills import Drill
from ui.pages import training as page
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class DrillSelectScene(Page):
    title = "Drills"
    takes_gestures = shows_status = True

    _shell: Shell
    _choose: Callable[[Drill, int], object]
    pupils: int = 1

    def own_buttons(self) -> Iterator[Button]:
        best = (self._shell.seats.profile(1) or Profile()).best
        for each in Drill:
            choose = partial(self._choose, each, self.pupils)
            yield page.drill_button(each, best.get(each, 0), choose)
        yield page.pupils_dial(self.pupils, self._switch)
        yield page.calendar_button(lambda: self.stack.open(household_scene(self._shell)))

    def draw_page(self, pen: Pen) -> None:
        page.draw_drills(pen, dict(enumerate(Drill)).get(self.menu.focus))

    def _switch(self, _way: int) -> None:
        self.pupils = 3 - self.pupils


class PupilSelectScene(FighterSelectScene):
    def draw_page(self, pen: Pen) -> None:
        if len(self.players) == 1:
            page.draw_drill_half(pen, Drill(self.plan.opponent or Drill.MITTS))
        self.draw_sides(pen)
