"""The page of fighters before a boss match: one of them facing the boss, or a duet."""

from collections.abc import Callable

from attrs import define, field

from game.match.mode import Plan
from game.modes.boss.view import faces_of
from game.shell.scenes.fighter_select import FighterSelectScene
from rules.boss.match import Course, Variant
from ui import phrases
from ui.pages import select
from ui.pages.boss import fighters
from ui.phrases.boss import CHOOSE_FIGHTER
from ui.toolkit.pen import Pen


@define
class ChallengerSelectScene(FighterSelectScene):
    """The page on which one player, or a duet, chooses fighters beside the bosses to be fought."""

    shows_status = True

    _course: Callable[[Plan], Course] = field(kw_only=True)

    def draw_page(self, pen: Pen) -> None:
        bosses = self._course(self.plan).bosses
        faces = faces_of(self._renderer, self._seats.setup.characters)
        if self.plan.key == Variant.DUET:
            select.draw_select(pen, phrases.CHOOSE, self.legends)
            fighters.draw_duet_rival(pen, bosses[0], faces)
        else:
            fighters.draw_rival_backdrop(pen, bosses[0], self.age)
            select.draw_select(pen, CHOOSE_FIGHTER, self.legends)
            fighters.draw_rivals(pen, bosses, faces)
            select.draw_versus(pen)
