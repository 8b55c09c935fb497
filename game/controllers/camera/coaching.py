"""What a player is shown during a match: where to stand, and the moves of their warm-up."""

from game.controllers.camera.prompts import advice_for
from game.controllers.camera.webcam import Webcam
from game.controllers.fists import Slot
from rules.core.inputs import Hand
from ui.pages import cues
from ui.pages.cues import Prompt

DOUBT_TICKS, LINGER_TICKS = 10, 45
"""Advice is shown once it has lasted this long, and then stays for this long, so never flickers."""
PATIENCE_TICKS = 480
"""A move of the warm-up is asked for for this long at most."""
WARM_UP = cues.PUNCH, cues.GUARD


class Coach:
    """A coach chooses the picture that one player sees beside their fight."""

    def __init__(self, webcam: Webcam, player: int) -> None:
        self._webcam, self._player = webcam, player
        self._fists = [webcam.fists[Slot(player, hand)] for hand in Hand]
        self._moves: list[Prompt] = []
        self._advice: Prompt | None = None
        self._advised = self._lingering = self._asked = self._thrown = 0
        self.age = 0
        """The number of ticks that the player has fought for."""

    @property
    def prompt(self) -> Prompt | None:
        """What the player should do now, if anything."""
        return self._advice or next(iter(self._moves), None)

    def warm_up(self) -> None:
        """Ask for a punch and then a guard, in the first seconds of the next fight."""
        self._moves, self._asked = list(WARM_UP), 0

    def tick(self) -> None:
        """Follow the player through one tick of a fight."""
        self.age += 1
        self._advise()
        if self._moves and not self._advice:
            thrown = sum(fist.thrown for fist in self._fists)
            self._thrown = self._thrown if self._asked else thrown
            self._asked += 1
            guards = any(fist.raised for fist in self._fists)
            done = thrown > self._thrown if self._moves[0] is cues.PUNCH else guards
            if done or self._asked > PATIENCE_TICKS:
                self._moves, self._asked = self._moves[1:], 0

    def _advise(self) -> None:
        advice = advice_for(self._webcam, self._player)
        self._advised = self._advised + 1 if advice else 0
        self._lingering -= 1
        if self._advised >= DOUBT_TICKS:
            self._advice, self._lingering = advice, LINGER_TICKS
        elif self._lingering <= 0:
            self._advice = None
