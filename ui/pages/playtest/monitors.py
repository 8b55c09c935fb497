"""The tuning panel's monitors: frame times, and each player's state and motion."""

import statistics
import time
from collections import deque
from collections.abc import Mapping, Sequence

from attrs import evolve, frozen

from rules.core.inputs import PLAYERS, Hand
from rules.core.numbers import TICKS_PER_SECOND
from ui import phrases
from ui.pages.playtest.plot import COLUMNS, Plot
from ui.phrases import Phrase
from ui.phrases import playtest as words
from ui.toolkit.canvas import HALF, HEIGHT, Rect, half_left
from ui.toolkit.paint import LILAC_RIM, TEAM, TEAM_DARK, WHITE, Paint
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import badge

FRAME_BUDGET_MS = 1000 / TICKS_PER_SECOND
FULL_SCALE_G = 4
AXIS_COLOURS = ("#FF6B6B", "#A4E82C", "#6BC5FF")
CARD = Rect(0, 0, 640, 316)
FRAMES_CARD = Rect(0, 0, 640, 132)
PLATE = Paint("#1F1648E8", rim=2.5, rim_colours=LILAC_RIM, ink=3)
NAME, VALUE, IDLE = Paint("#CFC6F5"), Paint(WHITE), Paint("#8C82BD")
SIZE, LINE = 25, 31
AT_REST = ("0", words.NO)


@frozen
class Readout:
    """One player's state."""

    values: Mapping[Phrase, Phrase | str]
    hands: Mapping[Hand, Phrase]
    motion: Mapping[Hand, Sequence[Sequence[float]]]
    """Each hand's recent acceleration along three axes, in g, oldest first."""


class Monitors:
    def __init__(self) -> None:
        self.frame_ms = deque[float](maxlen=COLUMNS + 1)
        self.pinned = False
        """Whether the monitors stay up during play."""
        self._last_frame: float | None = None
        self._frames = Plot(0, 3 * FRAME_BUDGET_MS, guide=FRAME_BUDGET_MS)
        self._plots = {
            (player, hand): Plot(-FULL_SCALE_G, FULL_SCALE_G, guide=0)
            for player in PLAYERS
            for hand in Hand
        }

    def count_frame(self) -> None:
        """Record the time since the last call as one frame's time. Call it once a frame."""
        before, self._last_frame = self._last_frame, time.perf_counter()
        if before is not None:
            self.frame_ms.append(1000 * (self._last_frame - before))

    def pause(self) -> None:
        """Stop timing until the next frame, so that a pause does not count as a slow frame."""
        self._last_frame = None

    def draw_in_column(self, pen: Pen, readouts: Mapping[int, Readout], x: float, y: float) -> None:
        """Draw the frame times and then each player's monitor, downward from (x, y)."""
        with pen.at(x, y):
            self._draw_frames(pen)
        for player, readout in readouts.items():
            with pen.at(x, y + FRAMES_CARD.height + 30 + (player - 1) * (CARD.height + 30)):
                self._draw_fighter(pen, readout, player)

    def draw_over_match(self, pen: Pen, readouts: Mapping[int, Readout]) -> None:
        """Draw the monitors over a match, low and small to keep clear of the opponent's arms."""
        scale = 0.8
        with pen.at(HALF - scale * CARD.width / 2, HEIGHT - scale * CARD.height - 16, scale):
            self._draw_frames(pen)
        for player, readout in readouts.items():
            x = half_left(player) + (48 if player == 1 else HALF - 48 - scale * CARD.width)
            with pen.at(x, HEIGHT - scale * CARD.height - 16, scale):
                self._draw_fighter(pen, readout, player)

    def _draw_frames(self, pen: Pen) -> None:
        pen.box(FRAMES_CARD, PLATE, 16)
        pen.picture(self._frames.of((self.frame_ms, "#FFE23D")), Rect(20, 48, 600, 68))
        if times := self.frame_ms:
            summary = words.FRAME_TIMES.filled(statistics.median(times), max(times))
            pen.text(summary, 20, 26, SIZE, VALUE, LEFT, room=600)

    def _draw_fighter(self, pen: Pen, readout: Readout, player: int) -> None:
        pen.box(CARD, evolve(PLATE, rim=4, rim_colours=(TEAM[player], TEAM_DARK[player])), 16)
        badge(pen, player, CARD.centre[0], -4)
        for place, (name, value) in enumerate(readout.values.items()):
            column, row = divmod(place, 5)
            x, y = 20 + 315 * column, 34 + LINE * row
            pen.text(name, x, y, SIZE, NAME, LEFT, room=200)
            pen.text(value, x + 285, y, SIZE, IDLE if value in AT_REST else VALUE, RIGHT, room=100)
        for column, (hand, state) in enumerate(readout.hands.items()):
            graph = Rect(20 + 315 * column, 212, 285, 88)
            samples = readout.motion[hand]
            axes = zip(zip(*samples, strict=True), AXIS_COLOURS, strict=False)
            pen.picture(self._plots[player, hand].of(*axes), graph)
            if not samples:
                pen.text(words.NO_BAND, graph.centre[0], graph.y + 66, 22, IDLE)
            pen.text(phrases.HANDS[hand], graph.x + 8, graph.y + 15, 20, NAME, LEFT)
            pen.text(state, graph.x, 193, SIZE, VALUE, LEFT, graph.width)
