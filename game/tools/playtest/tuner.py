"""The tuning panel's place in a live match, and the label and monitors that it leaves there."""

from attrs import Factory, define

from game.match.mode import Mode
from game.shell.live_match import LiveMatch
from game.shell.scene import SceneStack
from rules.core.config import Config, differences
from ui.pages.playtest.monitors import Monitors
from ui.pages.playtest.tuning import draw_tuned
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.menu import Shortcut
from ui.toolkit.pen import Pen


@define
class Tuner:
    _stack: SceneStack
    untuned: dict[tuple[Mode, str], Config] = Factory(dict)
    """What each mode's config was before the panel changed it, for each of its sets of rules."""
    _monitors: Monitors = Factory(Monitors)

    def attach(self, live: LiveMatch) -> None:
        """Give a match the tuning panel's shortcut, a label of changes and any pinned monitors."""
        from game.tools.playtest.tuning import KEY, TuningScene, readouts

        self._monitors.frame_ms.clear()

        def tune() -> None:
            if not live.match.over:
                self._stack.open(TuningScene(live, self.untuned, self._monitors))

        def draw(pen: Pen) -> None:
            self._monitors.count_frame()
            if untuned := self.untuned.get((live.mode, live.mode.rules)):
                changes = differences(untuned, live.match.next_config)
                draw_tuned(pen, live.mode.changes_in_words(changes))
            if self._monitors.pinned:
                self._monitors.draw_over_match(pen, readouts(live))

        live.shortcuts.append(Shortcut(icons.sliders, words.TUNING, KEY, tune))
        live.overlays.append(draw)
        live.on_resume.append(self._monitors.pause)
