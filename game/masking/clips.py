"""A moment, played on the stage with its words hidden."""

from panda3d.core import Texture

from game.masking.moments import VIEWER, Moment
from game.masking.quiz import Quiz
from game.view.stage import Shot, Stage
from rules.inputs import PLAYERS
from ui.canvas import half_left
from ui.hud.hud import Hud, draw_divider
from ui.pen import Pen


class Clip:
    def __init__(self, stage: Stage, quiz: Quiz, moment: Moment) -> None:
        self._stage, self._moment, self._with_hud = stage, moment, not quiz.options.hard
        replay = moment.staged(quiz.replay)
        self._characters = dict(zip(PLAYERS, replay.setup.characters, strict=True))
        self._match = replay.start()
        self._hud = Hud(self._match.fight, self._portrait, names={})
        stage.begin(self._characters, replay.seed)
        self.wind_to(moment.first)

    @property
    def tick(self) -> int:
        """The one on show."""
        return self._match.fight.ticks - 1

    @property
    def over(self) -> bool:
        return self.tick >= self._moment.last

    def wind_to(self, tick: int) -> None:
        """Forward only, and never past the clip's end."""
        while self.tick < tick and not self.over:
            events = self._match.step()
            self._hud.advance(events)
            self._stage.follow(self._match.fight, events)

    def draw(self, pen: Pen) -> None:
        """The pause button is left out, since it would tell which way round the halves are."""
        moment = self._moment
        self._stage.show(Shot.SWAPPED if moment.halves_swapped else Shot.EYES)
        shown = (
            PLAYERS[:: -1 if moment.halves_swapped else 1] if moment.question.split else [VIEWER]
        )
        for half, player in enumerate(shown if self._with_hud else (), start=1):
            with pen.masked(), pen.at(half_left(half), 0):
                self._hud.draw_half(pen, player, self._stage.calm)
        if moment.question.split:
            draw_divider(pen)

    def _portrait(self, player: int, face: str) -> Texture:
        return self._stage.portrait(self._characters[player], player, face)
