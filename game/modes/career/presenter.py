"""A match against a rival, who is introduced by name and whose gestures are shown."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.match.presenter import Phase
from game.modes.versus.presenter import VersusPresenter
from rules.career import CHALLENGER, RIVAL
from rules.versus.events import VersusEvent
from ui.phrases import Phrase
from ui.phrases.career import phrase_of
from ui.toolkit.pen import Pen

if TYPE_CHECKING:
    from rules.career.habit import Gesture
    from rules.career.match import RivalMatch


class RivalPresenter(VersusPresenter):
    match: RivalMatch
    _gesture: tuple[int, Gesture] | None = None
    """The rival's latest gesture, with the tick on which it began."""

    def draw(self, pen: Pen) -> None:
        """Draw all that versus does, with the rival's name at first and then their gestures."""
        from ui.hud.rival import MARKS, draw_gesture, draw_name_plate

        with pen.naming(*self._names.values()):
            super().draw(pen)
        if self.phase in (Phase.ENTRANCE, Phase.READY):
            pen.prepare(MARKS)
            identity = self.match.identity
            draw_name_plate(pen, self.age, phrase_of(identity.name), phrase_of(identity.about))
        elif self.phase is Phase.FIGHT and self._gesture and self.viewer == CHALLENGER:
            began, gesture = self._gesture
            draw_gesture(pen, gesture, self.match.ticks - began)

    def _name_of(self, player: int) -> Phrase | str:
        return phrase_of(self.match.identity.name) if player == RIVAL else super()._name_of(player)

    def _follow(self, events: Sequence[VersusEvent]) -> None:
        super()._follow(events)
        if gesture := self.match.gestures.get(tick := self.match.ticks - 1):
            self._gesture = tick, gesture
            name = f"{gesture.move}_{gesture.hand}" if gesture.hand else gesture.move
            self.state.gesture(RIVAL, name, gesture.ticks)
