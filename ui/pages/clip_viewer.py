"""The viewer's controls. They sit at the top, which a clip leaves empty."""

# ruff: noqa: RUF001

from collections.abc import Collection, Sequence
from enum import Enum

from attrs import frozen

from ui.phrases import Phrase
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.paint import GOLD, INK, OUTLINED, PLAIN, WHITE, Paint
from ui.toolkit.pen import LEFT, RIGHT, Pen

BAR = Rect(0, 0, WIDTH, 226)
TIMELINE = Rect(60, 134, WIDTH - 700, 44)
BANNER = Rect(0, 184, WIDTH, 42)
MOST_CHIPS, SNAP = 32, 12

OFF, ON, FAULTY = Paint("#47349F"), Paint("#F2700D", rim=2), Paint("#B0203A")
PROBLEM = Paint("#FF5A6E", ink=2)
OPPONENTS_VIEW = Phrase("Eye_P1: as the opponent sees it", "Eye_P1：對手看到的畫面")
OWNERS_VIEW = Phrase("Eye_P2: as its owner sees it", "Eye_P2：自己看到的畫面")
FREE_VIEW = Phrase("Free camera: drag to turn, - and = to zoom", "自由視角：拖曳旋轉，- 與 = 縮放")
BUILT_IN_VIEW = Phrase("Eye_P1: the built-in clip", "Eye_P1：內建動畫")
NEXT_PROBLEM = Phrase("N  {} of {}", "N  {} / {}")
STEPPING = Phrase("↑↓ clip  ←→ frame  H hide", "↑↓ 動畫  ←→ 逐幀  H 隱藏")


class Switch(Enum):
    """A setting that the clip viewer turns on and off, with its key and its label."""

    PLAY = "space", Phrase("Play", "播放")
    SLOW = "w", Phrase("Slow", "慢動作")
    HUD = "u", Phrase("HUD", "介面")
    OPPONENT = "r", Phrase("Reaction", "對手反應")
    BUILT_IN = "c", Phrase("Compare", "對照內建")
    BODY = "b", Phrase("Other body", "切換角色")
    PATH = "p", Phrase("Glove path", "拳套軌跡")
    ONION_SKIN = "o", Phrase("Onion skin", "洋蔥皮")
    SILHOUETTE = "s", Phrase("Silhouette", "剪影")
    FREE_CAMERA = "f", Phrase("Free camera", "自由視角")

    def __init__(self, key: str, label: Phrase) -> None:
        self.key, self.label = key, label

    @property
    def rect(self) -> Rect:
        """The place of this switch's button on the canvas."""
        return Rect(12 + list(Switch).index(self) * 190, 88, 184, 36)


@frozen
class ClipPanel:
    """What the clip viewer's controls show on one frame: clips, switches, timeline and problems."""

    clips: Sequence[str]
    faulty: Collection[str]
    clip: str
    frame: int
    frames: int
    marks: Sequence[int]
    switched_on: Collection[Switch]
    problems: Sequence[str]
    problem: int = 0
    """The index in `problems` of the one that the banner shows."""
    problem_frames: Sequence[int] = ()

    def clip_at(self, x: float, y: float) -> str | None:
        """Return the name of the clip whose button is at this point of the canvas, or None."""
        return next((name for name in self._page if self._chip(name).contains(x, y)), None)

    def frame_at(self, x: float) -> int:
        """Return the frame at this x on the timeline, snapping to any problem's mark nearby."""
        frame = round(min(1, max(0, (x - TIMELINE.x) / TIMELINE.width)) * self.frames)
        return next((f for f in self.problem_frames if abs(self._x_of(f) - x) < SNAP), frame)

    def draw(self, pen: Pen) -> None:
        pen.tint(BAR, Paint(f"{INK}E0"))
        for name in self._page:
            paint = ON if name == self.clip else FAULTY if name in self.faulty else OFF
            _button(
                pen,
                self._chip(name),
                name.removeprefix("Attack_").removeprefix("Punch_") + " !" * (name in self.faulty),
                paint,
            )
        for switch in Switch:
            words = Phrase("{}  {}", "{}  {}").filled(switch.key.upper(), switch.label)
            _button(pen, switch.rect, words, ON if switch in self.switched_on else OFF)
        pen.text(STEPPING, WIDTH - 20, TIMELINE.centre[1], 25, PLAIN, RIGHT, room=370)
        self._draw_timeline(pen)

        pen.box(Rect(HALF - 2, BAR.height, 4, HEIGHT), Paint(INK))
        free = Switch.FREE_CAMERA in self.switched_on
        pen.text(OPPONENTS_VIEW, 16, BAR.height + 24, 24, OUTLINED, LEFT)
        view = BUILT_IN_VIEW if Switch.BUILT_IN in self.switched_on else OWNERS_VIEW
        pen.text(FREE_VIEW if free else view, HALF + 16, BAR.height + 24, 24, OUTLINED, LEFT)
        if self.problems:
            pen.box(BANNER, FAULTY)
            y, count = BANNER.centre[1], NEXT_PROBLEM.filled(self.problem + 1, len(self.problems))
            pen.text(self.problems[self.problem], 20, y, 28, PLAIN, LEFT, room=WIDTH - 220)
            pen.text(count, WIDTH - 20, y, 26, PLAIN, RIGHT)

    @property
    def _page(self) -> Sequence[str]:
        first = self.clips.index(self.clip) // MOST_CHIPS * MOST_CHIPS
        return self.clips[first : first + MOST_CHIPS]

    def _chip(self, name: str) -> Rect:
        columns = -(-min(len(self.clips), MOST_CHIPS) // 2)
        row, column = divmod(self._page.index(name), columns)
        return Rect(12 + column * 1900 / columns, 6 + row * 39, 1900 / columns - 6, 35)

    def _x_of(self, frame: int) -> float:
        return TIMELINE.x + TIMELINE.width * frame / max(1, self.frames)

    def _draw_timeline(self, pen: Pen) -> None:
        y = TIMELINE.centre[1] + 8
        pen.box(Rect(TIMELINE.x, y - 5, TIMELINE.width, 10), OFF, radius=5)
        for mark in self.marks:
            pen.box(Rect.around(self._x_of(mark), y, 6, 26), Paint(GOLD), radius=3)
            pen.text(str(mark), self._x_of(mark), y - 25, 24, Paint(GOLD))
        for frame in self.problem_frames:
            pen.box(Rect.around(self._x_of(frame), y, 16, 32), PROBLEM, radius=4)
        pen.box(Rect.around(self._x_of(self.frame), y, 22, 22), Paint(WHITE, ink=3), radius=11)
        counter = f"{self.frame} / {self.frames}"
        pen.text(counter, TIMELINE.x + TIMELINE.width + 200, y - 8, 40, PLAIN, RIGHT)


def _button(pen: Pen, rect: Rect, words: Phrase | str, paint: Paint) -> None:
    pen.box(rect, paint, radius=8)
    pen.text(words, *rect.centre, 24, PLAIN, room=rect.width - 12)


class Whose(Enum):
    """Whose clip a cell of a contact sheet shows, with the colour and prefix of its heading."""

    BUILT_IN = Paint(INK), ""
    OWN = Paint("#F2700D"), "Yours: "
    OWN_AND_FAULTY = FAULTY, "Yours, fails: "


def draw_caption(pen: Pen, words: str, whose: Whose = Whose.BUILT_IN) -> None:
    """Draw the heading and divider of one cell of a contact sheet, large as it is printed small."""
    paint, prefix = whose.value
    pen.box(Rect(HALF - 4, 0, 8, HEIGHT), Paint(INK))
    pen.box(Rect(0, 0, WIDTH, 150), paint)
    pen.text(prefix + words, HALF, 80, 110, PLAIN, room=WIDTH - 40)
