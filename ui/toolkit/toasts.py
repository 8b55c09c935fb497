"""Short messages that lie over any page for a few seconds, one after another."""

from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect
from ui.toolkit.easing import out_cubic, progress
from ui.toolkit.paint import DONE, INK, NOTICE, TRACK, Paint
from ui.toolkit.pen import LEFT, Pen

SHOWN_TICKS = 360
SLIDE_TICKS = 12
QUIET_WORK_TICKS = 45
WORK = Rect(HALF - 400, HEIGHT - 76, 800, 56)
LONGEST = 400
SIZE, LINE, ROOM = 28, 36, 1500


class Toasts:
    def __init__(self) -> None:
        self.waiting: list[Phrase | str] = []
        """The queued messages, of which the first is on show."""
        self.work: tuple[Phrase, float] | None = None
        """What the game is doing in the background, and the share done. It shows if it lasts."""
        self._age = self._work_age = 0

    def add(self, words: Phrase | str) -> None:
        """Queue a message, unless the same one is already waiting."""
        words = words[:LONGEST] if isinstance(words, str) else words
        if words not in self.waiting:
            self.waiting.append(words)

    def tick(self) -> None:
        self._work_age = self._work_age + 1 if self.work else 0
        self._age += bool(self.waiting)
        if self._age == SHOWN_TICKS:
            self._age = 0
            self.waiting.pop(0)

    def draw(self, pen: Pen) -> None:
        if self.work and self._work_age > QUIET_WORK_TICKS:
            _draw_work(pen, *self.work)
        if not self.waiting:
            return
        lines = pen.lines(self.waiting[0], SIZE, ROOM)
        width = min(ROOM, max(pen.text_width(line, SIZE) for line in lines)) + 96
        height = len(lines) * LINE + 14
        shown = out_cubic(progress(min(self._age, SHOWN_TICKS - self._age), 0, SLIDE_TICKS))
        with pen.at(HALF - width / 2, HEIGHT - shown * (height + 20), alpha=shown):
            pen.box(Rect(0, 0, width, height), NOTICE, 16)
            pen.icon(icons.exclamation, 34, height / 2, 32, Paint(INK))
            for index, line in enumerate(lines):
                pen.text(line, 64, 7 + (index + 0.5) * LINE, SIZE, Paint(INK), LEFT, ROOM)


def _draw_work(pen: Pen, words: Phrase, share: float) -> None:
    pen.box(WORK, NOTICE, 16)
    pen.text(words, WORK.x + 24, WORK.centre[1], SIZE, Paint(INK), LEFT, 290)
    bar = Rect(WORK.x + 330, WORK.y + 16, WORK.width - 354, 24)
    pen.box(bar, TRACK, 6)
    pen.box(bar, DONE, 6, 0, share)
