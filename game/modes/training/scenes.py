"""Choosing a drill, and who does it."""

from collections.abc import Callable
from functools import partial

from attrs import define

from game.modes.training.records import best_key
from game.players.profile import Profile
from game.shell.scene import Page
from game.shell.scenes.fighter_select import FighterSelectScene
from game.shell.seats import Seats
from rules.training.drills import Drill
from ui import phrases
from ui.pages import select
from ui.pages import training as page
from ui.pages.common import back_button
from ui.phrases.boss import CHOOSE_FIGHTER
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class DrillSelectScene(Page):
    """The page on which a drill is chosen, for one pupil or two."""

    title = "Drills"
    takes_gestures = shows_status = True

    _seats: Seats
    _choose: Callable[[Drill, int], object]
    _to_calendars: Callable[[], object]
    pupils: int = 1

    def buttons(self) -> list[Button]:
        best = (self._seats.profile(1) or Profile()).best
        drills = [
            page.drill_button(
                each, best.get(best_key(each), 0), partial(self._choose, each, self.pupils)
            )
            for each in Drill
        ]
        return [
            *drills,
            page.pupils_dial(self.pupils, self._switch),
            page.calendar_button(self._to_calendars),
            back_button(self.go_back),
        ]

    def draw_page(self, pen: Pen) -> None:
        page.draw_drills(pen, dict(enumerate(Drill)).get(self.menu.focus))

    def _switch(self, _way: int) -> None:
        self.pupils = 3 - self.pupils


class PupilSelectScene(FighterSelectScene):
    """The page on which the pupils choose their fighters before a drill."""

    def draw_page(self, pen: Pen) -> None:
        alone = len(self.players) == 1
        if alone:
            page.draw_drill_half(pen, Drill(self.plan.challenge or Drill.MITTS))
        select.draw_select(pen, CHOOSE_FIGHTER if alone else phrases.CHOOSE, self.legends)
