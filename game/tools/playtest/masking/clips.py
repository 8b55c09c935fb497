"""One moment of a match, played as a silent clip with its words hidden."""

from collections.abc import Callable

from game.audio.sound import SILENCE
from game.match.presenter import Camera, Presenter, play_scripted_tick
from game.match.questions import VIEWER, Moment
from game.tools.playtest.masking.quiz import Quiz
from rules.core.inputs import PLAYERS
from rules.core.match import Match, Replay
from ui.hud.frame import draw_divider
from ui.toolkit.pen import Pen

RUN_UP_TICKS = 180
"""How long before the clip the presenter starts, so that poses and effects have settled."""

Present = Callable[[Replay, Match, Camera], Presenter]


class MomentClip:
    def __init__(self, present: Present, quiz: Quiz, moment: Moment) -> None:
        self._moment, self._with_hud = moment, not quiz.options.hard
        self._replay = replay = moment.staged(quiz.replay)
        match = replay.start()
        while match.ticks < moment.first - RUN_UP_TICKS or match.in_break:
            match.step(replay.script.at(match.ticks))
        camera = Camera.SWAPPED if moment.halves_swapped else Camera.HALVES
        self.presenter = present(replay, match, camera)
        self.presenter.sound = SILENCE
        self.wind_to(moment.first)

    @property
    def tick(self) -> int:
        """The tick of the match that is on show."""
        return int(self.presenter.match.ticks) - 1

    @property
    def over(self) -> bool:
        """Whether the clip has reached its last tick, or the match has ended."""
        return self.tick >= self._moment.last or self.presenter.match.over

    def wind_to(self, tick: int) -> None:
        """Play the clip forward to this tick of the match, but never past the clip's end."""
        while self.tick < tick and not self.over:
            play_scripted_tick(self.presenter, self._replay)

    def draw(self, pen: Pen) -> None:
        """Draw the wordless HUD, which a hard test leaves out, and any split screen's divider.

        The pause button is left out, since it would tell which way round the halves are.
        """
        split = self._moment.question.split
        shown = PLAYERS[:: -1 if self._moment.halves_swapped else 1] if split else [VIEWER]
        for half, player in enumerate(shown if self._with_hud else (), start=1):
            with pen.masked():
                self.presenter.draw_half(pen, player, half)
        if split:
            draw_divider(pen)
