"""The tutorial's 1P tab."""

import itertools

from game.scenes.context import Context
from game.scenes.solo.common import chosen_faces
from game.scenes.solo.lessons import LESSONS
from game.view.solo.stage import SoloShot
from rules.inputs import Action, Hand
from rules.solo.run import Run
from rules.solo.state import LEADER
from ui.canvas import HALF
from ui.pen import Pen
from ui.solo.hud.hud import BossHud, in_use


class SoloDemonstration:
    lessons = LESSONS

    def __init__(self, context: Context) -> None:
        self._context = context

    def begin(self, page: int) -> None:
        self._takes = itertools.cycle(LESSONS[page].takes())
        self._next_take()

    def tick(self) -> None:
        if self._take.script.is_over(self.run):
            self._next_take()
        events = self.run.step(self._take.script.due(self.run))
        self._context.stage.solo.follow(self.run.fight, events)
        self._context.sound.follow_solo(self.run.fight, events)
        self._hud.advance(events)

    def draw(self, pen: Pen) -> None:
        self._context.stage.solo.show()
        with pen.at(1.5 * HALF, 0):
            self._hud.draw_view(pen, LEADER, self._context.stage.calm)

    def in_use(self, hand: Hand, action: Action) -> bool:
        return in_use(self.run.fight.boxers[LEADER], hand, action)

    def _next_take(self) -> None:
        context, stage = self._context, self._context.stage.solo
        self._take = next(self._takes)
        self.run = Run(self._take.course)
        self._hud = BossHud(self.run.fight, chosen_faces(context))
        context.sound.prepare_solo(self.run.fight.boss)
        stage.begin(self.run.fight.boss, context.settings.characters, seed=0)
        stage.cut(SoloShot.LESSON)
