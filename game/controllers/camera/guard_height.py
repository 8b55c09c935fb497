"""Measuring how high a player guards, for anyone who cannot lift a fist to their head."""

from collections.abc import Callable, Mapping
from statistics import median

from attrs import Factory, define

from game.audio.catalogue import Cue
from game.controllers.camera.mirror import Mirror
from game.controllers.camera.pointing import Pointing, wrists_of
from game.controllers.camera.preferences import HIGHEST, LOWEST
from game.controllers.camera.prompts import advice_for, camera_notice
from game.controllers.camera.webcam import Webcam
from game.controllers.warm_up import DONE, WarmUp, WarmUpScene
from rules.core.inputs import Hand
from sensors.camera.guard import fist_heights
from ui.pages import camera as page
from ui.pages.cues import draw_pointing
from ui.pages.warm_up import StepPrompt, draw_coaching
from ui.phrases import motion as phrases
from ui.toolkit import icons, pose_icons
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

GUARDS = [
    StepPrompt(icons.shield, phrases.GUARD_LEFT, (Hand.LEFT,)),
    StepPrompt(icons.shield, phrases.GUARD_RIGHT, (Hand.RIGHT,)),
]
HOLD_TICKS, HINT_TICKS = 45, 150
POINTING_HINT = 560, 1010
LOWEST_SHOWN, LEAST_DIFFERENCE, MARGIN = -0.2, 0.2, 0.2
"""In body sizes: a shown guard's least height, its least lead over the other fist, and a margin.

The margin is how far below the shown guard its threshold is put.
"""


class Measuring(WarmUp):
    """One player's showing of their guard, with each hand in turn."""

    _punches_wanted = 0

    def __init__(self, webcam: Webcam, player: int, play: Callable[[Cue], None]) -> None:
        self._webcam, self._player = webcam, player
        self._shown_heights: list[float] = []
        super().__init__([*GUARDS, DONE], play)

    def _begin(self, at: int) -> None:
        super()._begin(at)
        self._held: list[float] = []

    def _follow(self) -> int:
        if self.finished:
            return self._at
        asked, other = self._heights()
        is_held = asked > max(LOWEST_SHOWN, other + LEAST_DIFFERENCE)
        self._held = [*self._held, asked] if is_held else self._held[:-2]
        if len(self._held) < HOLD_TICKS:
            return self._at
        self._shown_heights.append(median(self._held))
        if self.prompt is GUARDS[-1]:
            height = round(100 * (min(self._shown_heights) - MARGIN))
            self._webcam.remember(self._player, max(LOWEST, min(HIGHEST, height)))
        return self._at + 1

    def _progress(self, hand: Hand) -> float:
        return len(self._held) / HOLD_TICKS

    def _heights(self) -> list[float]:
        """Return the heights above the shoulders of the fist asked for, and of the other."""
        if (joints := self._webcam.body(self._player)) is None:
            return [LOWEST_SHOWN] * 2
        heights: list[float] = fist_heights(joints).tolist()
        return heights if self.prompt is GUARDS[0] else heights[::-1]

    def _notice(self) -> Label | None:
        if advice := advice_for(self._webcam, self._player):
            return Label(advice.icon, advice.words)
        if not self.finished and self._age > HINT_TICKS and not self._held:
            both_up = min(self._heights()) > LOWEST_SHOWN
            words = phrases.OTHER_FIST_DOWN if both_up else phrases.HANDS_HIGHER
            return Label(pose_icons.arms_up, words)
        return None


@define
class GuardHeightScene(WarmUpScene):
    """The page on which each player shows the highest guard that they can hold."""

    title = "Guard height"

    _webcam: Webcam
    warm_ups: Mapping[int, Measuring] = Factory(dict)
    _mirror: Mirror = Factory(lambda self: Mirror(self._webcam), takes_self=True)
    _pointing: Pointing = Factory(Pointing)

    def enter(self) -> None:
        """Start measuring every player."""
        self._again()

    def leave(self) -> None:
        """Drop the last picture from the camera."""
        self._mirror.clear()

    def tick(self) -> None:
        """Measure the guards. Meanwhile anyone may point, since not everyone can show two."""
        self._webcam.need(tuple(self._players))
        super().tick()
        wrists = {} if self.finished else wrists_of(self._webcam, self._players)
        for signal in self._pointing.tick(self.menu, wrists):
            if not self.finished:
                self.handle(signal)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if cursor := self._pointing.cursor:
            page.draw_cursor(pen, cursor)
        elif not self.finished:
            with pen.at(*POINTING_HINT):
                draw_pointing(pen, self._players[0])

    def draw_page(self, pen: Pen) -> None:
        if notice := camera_notice(self._webcam):
            page.draw_problem(pen, notice)
            return
        self._mirror.draw(pen)
        for player, measuring in self.warm_ups.items():
            self._mirror.draw_player(pen, player, player, alone=len(self._players) == 1)
            draw_coaching(pen, player, measuring.coaching())

    def _can_go(self) -> bool:
        return True

    def _again(self) -> None:
        self.warm_ups = {p: Measuring(self._webcam, p, self.stack.play) for p in self._players}

    def _extra_buttons(self) -> list[Button]:
        return [page.usual_height_button(self._forget)]

    def _forget(self) -> None:
        for player in self._players:
            self._webcam.remember(player, None)
        self.stack.back()
