"""Each move from outside, beside the same moment as the game shows it."""

from functools import partial

from game.devices.presses import BOT, KEYBOARD
from game.scenes.context import Context
from game.scenes.lessons import LESSONS, PUPIL
from game.scenes.scene import Page
from game.view.stage import Shot
from rules.replay import Replay
from ui.canvas import HALF
from ui.hud.hud import Hud
from ui.legend import in_use
from ui.menu import Button
from ui.pages.common import back_button
from ui.pages.tutorial import draw_lesson, draw_lesson_keys, lesson_buttons
from ui.pen import Pen


class TutorialScene(Page):
    title = "How to play"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        players = context.settings.players
        self._characters = {player: chosen.character for player, chosen in players.items()}
        source = players[PUPIL].source
        self._legend = context.legend(PUPIL, KEYBOARD if source.startswith(BOT) else source)
        context.sound.prepare()
        self._turn_to(0)

    def leave(self) -> None:
        self.context.sound.hush()

    def buttons(self) -> list[Button]:
        last = self.page == len(LESSONS) - 1
        forward = self.go_back if last else partial(self._turn_to, self.page + 1)
        backward = partial(self._turn_to, self.page - 1) if self.page else None
        return [*lesson_buttons(forward, backward, last), back_button(self.go_back)]

    def tick(self) -> None:
        super().tick()
        if LESSONS[self.page].script.is_over(self.match.fight):
            self._turn_to(self.page)
        events = self.match.step()
        self.context.stage.follow(self.match.fight, events)
        self.context.sound.follow(self.match.fight, events)
        self._hud.advance(events)

    def draw_page(self, pen: Pen) -> None:
        lesson, stage = LESSONS[self.page], self.context.stage
        stage.show(Shot.LESSON)
        with pen.at(HALF, 0):
            self._hud.draw_half(pen, PUPIL, stage.calm)
        draw_lesson(pen, lesson.title, lesson.advice, self.page, len(LESSONS))
        pupil = self.match.fight.fighters[PUPIL]
        draw_lesson_keys(pen, self._legend, lesson.moves, partial(in_use, pupil))

    def _turn_to(self, page: int) -> None:
        stage = self.context.stage
        self.page = page
        self.match = Replay(script=LESSONS[page].script).start()
        stage.begin(self._characters, seed=page)
        self._hud = Hud(
            self.match.fight,
            lambda player, face: stage.portrait(self._characters[player], player, face),
            names={},
        )
