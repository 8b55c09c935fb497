"""The speaker decides when a line is said, so that no two overlap and none nags."""

import math
from collections import defaultdict
from pathlib import Path
from typing import Protocol

from attrs import define

from game.audio.lines import Announcement, Explanation, Line, Prompt, recording_of
from ui.phrases import Language

SETTLE_SECONDS = 0.4
"""How long the coach's line must be wanted first, so that a flicker or a turned page is silent."""
REMINDER_SECONDS = 10
"""A prompt that is still wanted this long after it was said is said once more."""
FIRST_GAP_SECONDS, LONGEST_GAP_SECONDS = 3, 120
"""The least time between two sayings of a prompt, which doubles with each."""
FORGET_SECONDS = 60
"""A prompt that has not been wanted for this long starts again from the first gap."""


class Output(Protocol):
    """A player of one recording of speech at a time."""

    @property
    def speaking(self) -> bool: ...

    def speak(self, recording: Path | None) -> None: ...


@define
class _History:
    said: float = -math.inf
    wanted: float = -math.inf
    gap: float = 0


class Speaker:
    """The announcer and the coach. They are told in each frame which line fits, if any."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._now = self._wanted_since = 0.0
        self._wanted: tuple[Line | None, Language] | None = None
        self._times_said = 0
        self._last: Line | None = None
        self._histories: dict[Line, _History] = defaultdict(_History)

    def follow(self, line: Line | None, language: Language, seconds: float) -> None:
        """Let `seconds` pass, and begin `line` if it is due. A line that waits may be dropped."""
        self._now += seconds
        if (line, language) != self._wanted:
            self._wanted, self._wanted_since, self._times_said = (line, language), self._now, 0
            if isinstance(self._last, Explanation):
                self._output.speak(None)
        if line is None:
            return
        history = self._histories[line]
        if self._now - history.wanted > FORGET_SECONDS:
            history.gap = 0
        history.wanted = self._now
        if self._is_due(line, history) and self._may_begin(line):
            self._output.speak(recording_of(line, language))
            self._last, history.said = line, self._now
            self._times_said += 1
            history.gap = min(2 * history.gap or FIRST_GAP_SECONDS, LONGEST_GAP_SECONDS)

    def _is_due(self, line: Line, history: _History) -> bool:
        if not isinstance(line, Announcement) and self._now - self._wanted_since < SETTLE_SECONDS:
            return False
        if not isinstance(line, Prompt):
            return not self._times_said
        gap = max(history.gap, REMINDER_SECONDS) if self._times_said else history.gap
        return self._times_said < 2 and self._now - history.said >= gap

    def _may_begin(self, line: Line) -> bool:
        interrupts = isinstance(line, Announcement) and not isinstance(self._last, Announcement)
        return interrupts or not self._output.speaking
