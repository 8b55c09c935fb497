"""One player's warm-up before the camera, which learns how high they guard."""

from collections.abc import Callable
from statistics import median

from game.audio.catalogue import Cue
from game.controllers.camera.preferences import HIGHEST, LOWEST
from game.controllers.camera.prompts import player_notice
from game.controllers.camera.webcam import Webcam
from game.controllers.fists import Slot
from game.controllers.warm_up import DONE, PUNCH_LEFT, PUNCH_RIGHT, WarmUp
from rules.core.inputs import Hand
from sensors.camera.guard import USUAL_HEIGHT, fist_heights
from sensors.camera.readings import Advice
from sensors.motion.calibrator import FIRST_PUNCHES
from ui.pages.warm_up import StepPrompt
from ui.phrases import motion as phrases
from ui.toolkit import icons, pose_icons
from ui.toolkit.stickers import Label

STAND = StepPrompt(pose_icons.arms_down, phrases.STAND_HERE)
GUARDS = [
    StepPrompt(icons.shield, phrases.GUARD_LEFT, (Hand.LEFT,)),
    StepPrompt(icons.shield, phrases.GUARD_RIGHT, (Hand.RIGHT,)),
]
PUNCHES = [PUNCH_LEFT, PUNCH_RIGHT]
STEPS = [STAND, *GUARDS, *PUNCHES, DONE]
HOLD_TICKS, HINT_TICKS = 45, 150
LOWEST_SHOWN, LEAST_DIFFERENCE, MARGIN = -0.2, 0.2, 0.2
"""In body sizes: a shown guard's least height, its least lead over the other fist, and a margin.

The margin is how far below the shown guard its threshold is put.
"""


class CameraWarmUp(WarmUp):
    """One player's warm-up at the camera. Unless it is `wanted`, it starts out finished."""

    def __init__(
        self, webcam: Webcam, player: int, play: Callable[[Cue], None], wanted: bool
    ) -> None:
        self._webcam, self._player = webcam, player
        self._shown_heights: list[float] = []
        super().__init__(STEPS, play, 0 if wanted else STEPS.index(DONE))

    def skip(self) -> None:
        """Give the player the usual guard height, unless they already have one."""
        if not self._webcam.is_set_up(self._player):
            self._webcam.remember(self._player, round(100 * USUAL_HEIGHT))

    def _begin(self, at: int) -> None:
        super()._begin(at)
        self._held: list[float] = []
        self._thrown_before = self._thrown()

    def _follow(self) -> int:
        if not (self.finished or self._punches_wanted):
            held = self._held_height()
            self._held = self._held[:-2] if held is None else [*self._held, held]
        if self._progress(Hand.LEFT) < 1:
            return self._at
        if self.prompt in GUARDS:
            self._shown_heights.append(median(self._held))
        if self.prompt is GUARDS[-1]:
            height = round(100 * (min(self._shown_heights) - MARGIN))
            self._webcam.remember(self._player, max(LOWEST, min(HIGHEST, height)))
        return self._at + 1

    def _progress(self, hand: Hand) -> float:
        if self._punches_wanted:
            return (self._thrown() - self._thrown_before) / self._punches_wanted
        return len(self._held) / HOLD_TICKS

    @property
    def _punches_wanted(self) -> int:
        return FIRST_PUNCHES if self.prompt in PUNCHES else 0

    def _thrown(self) -> int:
        return sum(self._webcam.fists[Slot(self._player, h)].thrown for h in self.prompt.hands)

    def _held_height(self) -> float | None:
        """Return the height of the fist asked for, or None unless the step's pose is held.

        Dim light does not keep a player from passing the step.
        """
        reading = self._webcam.reading
        if not reading or (joints := reading.bodies.get(self._player)) is None:
            return None
        if self.prompt is STAND:
            return 0 if reading.advice(self._player) in (None, Advice.MORE_LIGHT) else None
        asked, other = fist_heights(joints)[:: 1 if self.prompt is GUARDS[0] else -1]
        return float(asked) if asked > max(LOWEST_SHOWN, other + LEAST_DIFFERENCE) else None

    def _notice(self) -> Label | None:
        reading = self._webcam.reading
        if self.finished or not reading or reading.advice(self._player):
            return player_notice(self._webcam, self._player)
        if self.prompt in GUARDS and self._age > HINT_TICKS and not self._held:
            both_up = fist_heights(reading.bodies[self._player]).min() > LOWEST_SHOWN
            words = phrases.OTHER_FIST_DOWN if both_up else phrases.HANDS_HIGHER
            return Label(pose_icons.arms_up, words)
        return None
