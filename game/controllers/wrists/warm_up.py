"""One player's calibration: what they are asked, what their fighter shows, and what is kept."""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from game.animation.contract import PUNCH_FRAMES, punch_clip
from game.audio.catalogue import Cue
from game.controllers.fists import Slot
from game.controllers.warm_up import DONE, PUNCH_LEFT, PUNCH_RIGHT, WarmUp
from game.controllers.wrists.devices import Devices
from game.render.backdrops import Lineup
from rules.core.inputs import Action, Hand
from sensors.motion.calibrator import Calibrator, Hint, Step
from ui.pages.warm_up import StepPrompt
from ui.phrases import motion as phrases
from ui.toolkit import icons as game_icons
from ui.toolkit import pose_icons as icons
from ui.toolkit.stickers import Label


@frozen
class _Pose:
    clip: str
    simulated_move: str


PROMPTS = {
    Step.ARMS_DOWN: StepPrompt(icons.arms_down, phrases.ARMS_DOWN),
    Step.HANDS_ON_HEAD: StepPrompt(icons.hands_on_head, phrases.HANDS_ON_HEAD),
    Step.HANDS_ON_TUMMY: StepPrompt(icons.hands_on_tummy, phrases.HANDS_ON_TUMMY),
    Step.GUARD: StepPrompt(icons.arms_up, phrases.GUARD_UP),
    Step.LEFT_PUNCHES: PUNCH_LEFT,
    Step.RIGHT_PUNCHES: PUNCH_RIGHT,
    Step.STRAIGHTS: StepPrompt(game_icons.straight, phrases.STRAIGHTS),
    Step.HOOKS: StepPrompt(game_icons.hook, phrases.HOOKS),
    Step.UPPERCUTS: StepPrompt(game_icons.uppercut, phrases.UPPERCUTS),
    Step.DONE: DONE,
}
SHOWN: dict[Step, _Pose | Action] = {
    Step.ARMS_DOWN: _Pose("ArmsDown", "hang"),
    Step.HANDS_ON_HEAD: _Pose("HandsOnHead", "head"),
    Step.HANDS_ON_TUMMY: _Pose("HandsOnTummy", "tummy"),
    Step.GUARD: _Pose("Guard_Both", "raise"),
    Step.LEFT_PUNCHES: Action.STRAIGHT,
    Step.RIGHT_PUNCHES: Action.STRAIGHT,
    Step.STRAIGHTS: Action.STRAIGHT,
    Step.HOOKS: Action.HOOK,
    Step.UPPERCUTS: Action.UPPERCUT,
    Step.DONE: _Pose("Win", "lower"),
}
HINTS = {
    Hint.HOLD_STILL: Label(game_icons.pause, phrases.HOLD_STILL),
    Hint.COPY_FIGHTER: Label(icons.arms_out, phrases.COPY_FIGHTER),
    Hint.HANDS_HIGHER: Label(icons.arms_up, phrases.HANDS_HIGHER),
    Hint.PUNCH_HARDER: Label(game_icons.bolt, phrases.PUNCH_HARDER),
    Hint.OTHER_HAND: Label(icons.swap, phrases.OTHER_HAND),
}


class WristWarmUp(WarmUp):
    """One player's calibration, in which they copy their fighter's poses and punches.

    With `learn_kinds`, it also learns their own straights, hooks and uppercuts.
    """

    def __init__(
        self,
        devices: Devices,
        lineup: Lineup,
        play: Callable[[Cue], None],
        player: int,
        learn_kinds: bool,
    ) -> None:
        self._devices, self._lineup = devices, lineup
        self._player = player
        self._calibrator = Calibrator(learn_kinds)
        self._slots = {hand: Slot(player, hand) for hand in Hand}
        wrists = [devices.wrists[slot] for slot in self._slots.values()]
        self._untaps = [w.tap(partial(self._calibrator.feed, w.slot.side)) for w in wrists]
        # A simulated band stays on its own wrist, whichever slot it has been given.
        simulated = filter(None, map(devices.simulated_band, self._slots.values()))
        self._stand_ins = dict(zip(Hand, sorted(simulated, key=lambda b: b.hand), strict=False))
        self._steps = *self._calibrator.steps, Step.DONE
        super().__init__([PROMPTS[step] for step in self._steps], play)

    @property
    def step(self) -> Step:
        """The calibration step that the player is at."""
        return self._steps[self._at]

    @property
    def disputed(self) -> bool:
        """Whether the player keeps punching with what seems the wrong hand, and may be right."""
        return self._calibrator.disputed

    def swap_hands(self) -> None:
        """Swap which device counts as left and which as right, and start the punches again."""
        self._calibrator.swap_hands()
        self._begin(self._steps.index(self._calibrator.step))

    def close(self) -> None:
        """Stop listening to the wrists, and set any simulated bands sparring again."""
        for untap in self._untaps:
            untap()
        for band in self._stand_ins.values():
            band.spar()

    def _follow(self) -> int:
        if isinstance(shown := SHOWN[self.step], Action) and self._age % PUNCH_FRAMES == 0:
            self._show_punch(shown)
        return self._steps.index(self._calibrator.step)

    def _progress(self, hand: Hand) -> float:
        return self._calibrator.progress(self._slots[hand].side)

    @property
    def _punches_wanted(self) -> int:
        return self._calibrator.punches_wanted

    def _motion(self, hand: Hand) -> float:
        crossed = self._calibrator.swapped and not self.finished
        return self._devices.wrists[self._slots[hand.other if crossed else hand]].motion

    def _begin(self, at: int) -> None:
        super()._begin(at)
        shown = SHOWN[self.step]
        for band in self._stand_ins.values():
            band.perform("lower" if isinstance(shown, Action) else shown.simulated_move)
        if isinstance(shown, Action):
            self._show_punch(shown)
        else:
            self._lineup.play(self._player, shown.clip)
        if self.finished:
            self._keep()

    def _show_punch(self, kind: Action) -> None:
        hands = self.prompt.hands
        hand = hands[self._age // PUNCH_FRAMES % len(hands)]
        # The fighter faces the player, as in a mirror.
        self._lineup.play(self._player, punch_clip(kind, hand.other))
        if band := self._stand_ins.get(hand):
            band.perform(kind)

    def _keep(self) -> None:
        devices, calibrations = self._devices, self._calibrator.calibrations
        if self._calibrator.swapped:
            devices.assign(self._slots[Hand.LEFT], devices.bindings[self._slots[Hand.RIGHT]])
        for slot in self._slots.values():
            devices.calibrate(slot, calibrations[slot.side])

    def _notice(self) -> Label | None:
        lost = [slot for slot in self._devices.missing() if slot.player == self._player]
        if self.finished and self._calibrator.swapped:
            return Label(icons.swap, phrases.SWAPPED)
        if lost:
            return Label(self._devices.icon, self._devices.loss_words(lost[0]))
        return HINTS[hint] if (hint := self._calibrator.hint) else None
