"""The page of fighters before a boss run: one of them facing the boss, or a duet."""

from game.scenes.context import Context
from game.scenes.plan import new_seed
from game.scenes.select import SelectScene
from game.scenes.solo.bout import BossScene
from game.scenes.solo.common import chosen_faces, draw_watermark
from game.view.stage import Shot
from rules.inputs import PLAYERS
from rules.solo.run import Course, Mode
from rules.solo.state import LEADER
from ui import phrases as game_phrases
from ui.pages import select
from ui.pen import Pen
from ui.solo import phrases
from ui.solo.pages import fighters


class FightersScene(SelectScene):
    def __init__(self, context: Context, course: Course) -> None:
        super().__init__(context, PLAYERS if course.mode is Mode.DUET else (LEADER,))
        self._course = course

    def draw_page(self, pen: Pen) -> None:
        self.context.stage.show(Shot.LINEUP)
        bosses, faces = self._course.bosses, chosen_faces(self.context)
        if self._course.mode is Mode.DUET:
            select.draw_select(pen, game_phrases.CHOOSE, self.legends)
            fighters.draw_duet_rival(pen, bosses[0], faces)
        else:
            fighters.draw_rival_backdrop(pen, bosses[0], self.age)
            select.draw_select(pen, phrases.CHOOSE_FIGHTER, self.legends)
            fighters.draw_rivals(pen, bosses, faces)
            select.draw_versus(pen)
        draw_watermark(self.context, pen)

    def fight(self) -> None:
        course = self._course
        # Whoever comes back to this page meets a new draw.
        self._course = self.context.roster.course(course.mode, new_seed(), course.bosses[0].key)
        self.context.open(BossScene(self.context, course, self.context.settings.setup))
