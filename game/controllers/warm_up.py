"""The warm-up of every motion controller: some poses, then three punches with each hand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from itertools import chain

from attrs import Factory, define, field

from game.audio.catalogue import Cue
from game.audio.lines import Line
from game.audio.spoken_phrases import line_for
from game.shell.scene import Page
from rules.core.inputs import Hand
from ui.pages import warm_up as page
from ui.pages.warm_up import Coaching, StepPrompt
from ui.phrases import motion as phrases
from ui.toolkit import icons
from ui.toolkit.menu import Button, Callback, MenuCommand, Pointer
from ui.toolkit.stickers import Label

PUNCH_LEFT = StepPrompt(icons.glove, phrases.PUNCH_LEFT, (Hand.LEFT,))
PUNCH_RIGHT = StepPrompt(icons.glove, phrases.PUNCH_RIGHT, (Hand.RIGHT,))
DONE = StepPrompt(icons.tick, phrases.ALL_SET, hands=())
LATE_PUNCH_TICKS = 150
"""A child may go on punching for this long after the last punch that was asked for."""


class WarmUp(ABC):
    """One player's progress through the steps in `prompts`, the last of which is `DONE`."""

    def __init__(
        self, prompts: Sequence[StepPrompt], play: Callable[[Cue], None], at: int = 0
    ) -> None:
        self._prompts, self._play = prompts, play
        self._begin(at)

    @property
    def prompt(self) -> StepPrompt:
        """What the player is asked to do in the present step."""
        return self._prompts[self._at]

    @property
    def finished(self) -> bool:
        return self.prompt is DONE

    def tick(self) -> None:
        """Follow the player for one tick: award stars for punches, and move on after a step."""
        self._age += 1
        if (at := self._follow()) != self._at:
            self._play(Cue.CONFIRM)
            self._begin(at)
        for hand, stars in self._stars.items():
            earned = round(self._progress(hand) * self._punches_wanted)
            del stars[earned:]
            if earned > len(stars):
                stars.append(self._age)
                self._play(Cue.MOVE)

    def coaching(self) -> Coaching:
        """Return what the page needs to draw this player's step, progress and any notice."""
        return Coaching(
            prompts=self._prompts,
            at=self._at,
            age=self._age,
            progress={hand: self._progress(hand) for hand in Hand},
            punches=self._punches_wanted,
            stars=self._stars,
            motion={hand: self._motion(hand) for hand in Hand},
            notice=self._notice(),
        )

    def _begin(self, at: int) -> None:
        self._at, self._age = at, 0
        self._stars: dict[Hand, list[int]] = {hand: [] for hand in self.prompt.hands}

    @abstractmethod
    def _follow(self) -> int:
        """Take in what the player did in this tick, and return the step that they are now at."""

    @abstractmethod
    def _progress(self, hand: Hand) -> float: ...

    @property
    @abstractmethod
    def _punches_wanted(self) -> int: ...

    @abstractmethod
    def _notice(self) -> Label | None: ...

    def _motion(self, hand: Hand) -> float:
        return 0


@define
class WarmUpScene(Page):
    """The page on which each player warms up at their own pace.

    Once all have finished, their fists can work its buttons.
    """

    _players: Sequence[int]
    _proceed: Callback
    warm_ups: Mapping[int, WarmUp] = field(default=Factory(dict), init=False)
    _finished_at: int = field(default=0, init=False)

    @property
    def finished(self) -> bool:
        """Whether every player has finished warming up."""
        return all(warm_up.finished for warm_up in self.warm_ups.values())

    @property
    def line(self) -> Line | None:
        """The coach's line, for whoever is furthest behind."""
        shown = sorted((each.coaching() for each in self.warm_ups.values()), key=lambda c: c.at)
        asked = ((c.notice.words if c.notice else None, c.prompts[c.at].words) for c in shown)
        return line_for(*chain.from_iterable(asked))

    def buttons(self) -> list[Button]:
        # The first has the focus even when greyed out, so that a repeated Enter does nothing.
        go = self._go if self._can_go() else None
        finished = page.start_button(go), page.again_button(self._again)
        first = finished if self.finished else [page.skip_button(go)]
        return [*first, *self._extra_buttons(), page.back_button(self.go_back)]

    def handle(self, signal: MenuCommand | Pointer) -> None:
        """Work the menu, but ignore the punches that come just after the warm-up has ended."""
        is_punch = signal in (MenuCommand.PREVIOUS, MenuCommand.NEXT)
        is_late = self.takes_gestures and self.age < self._finished_at + LATE_PUNCH_TICKS
        if not (is_punch and is_late):
            super().handle(signal)

    def tick(self) -> None:
        super().tick()
        for warm_up in self.warm_ups.values():
            warm_up.tick()
        if self.finished != self.takes_gestures:
            self.takes_gestures, self.menu.focus, self._finished_at = self.finished, 0, self.age

    @abstractmethod
    def _can_go(self) -> bool: ...

    @abstractmethod
    def _again(self) -> None: ...

    @abstractmethod
    def _extra_buttons(self) -> list[Button]: ...

    def _go(self) -> None:
        self.stack.back()
        self._proceed()
