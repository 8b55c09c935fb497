"""The tuning panel's instruments: frame times, and each fighter's state and bands."""

import statistics
from collections import deque
from collections.abc import Sequence

from attrs import evolve

from rules.config import TICKS_PER_SECOND
from rules.fight import Fight
from rules.inputs import PLAYERS, Hand
from ui import phrases
from ui.canvas import HALF, HEIGHT, Rect, half_left
from ui.paint import LILAC_RIM, TEAM, TEAM_DARK, WHITE, Paint
from ui.pen import LEFT, RIGHT, Pen
from ui.playtest import phrases as words
from ui.playtest.plot import COLUMNS, Plot
from ui.playtest.readout import arm_state, bars_and_timers
from ui.stickers import badge

FRAME_BUDGET_MS = 1000 / TICKS_PER_SECOND
FULL_SCALE_G = 4
AXIS_COLOURS = ("#FF6B6B", "#A4E82C", "#6BC5FF")
CARD = Rect(0, 0, 640, 316)
FRAMES_CARD = Rect(0, 0, 640, 132)
PLATE = Paint("#1F1648E8", rim=2.5, rim_colours=LILAC_RIM, ink=3)
NAME, VALUE, IDLE = Paint("#CFC6F5"), Paint(WHITE), Paint("#8C82BD")
SIZE, LINE = 25, 31
AT_REST = ("0", words.NO)


class Monitors:
    def __init__(self) -> None:
        self.frame_ms = deque[float](maxlen=COLUMNS + 1)
        self.traces: dict[tuple[int, Hand], deque[Sequence[float]]] = {}
        """The three axes in g, for each player and hand that has a band."""
        self._frames = Plot(0, 3 * FRAME_BUDGET_MS, guide=FRAME_BUDGET_MS)
        self._plots = {
            (player, hand): Plot(-FULL_SCALE_G, FULL_SCALE_G, guide=0)
            for player in PLAYERS
            for hand in Hand
        }

    def add_trace(self, player: int, hand: Hand) -> deque[Sequence[float]]:
        return self.traces.setdefault((player, hand), deque(maxlen=COLUMNS + 1))

    def draw_in_column(self, pen: Pen, fight: Fight, x: float, y: float) -> None:
        with pen.at(x, y):
            self._draw_frames(pen)
        for player in PLAYERS:
            with pen.at(x, y + FRAMES_CARD.height + 30 + (player - 1) * (CARD.height + 30)):
                self._draw_fighter(pen, fight, player)

    def draw_over_match(self, pen: Pen, fight: Fight) -> None:
        """Low and small, clear of the opponent's arms."""
        scale = 0.8
        with pen.at(HALF - scale * CARD.width / 2, HEIGHT - scale * CARD.height - 16, scale):
            self._draw_frames(pen)
        for player in PLAYERS:
            x = half_left(player) + (48 if player == 1 else HALF - 48 - scale * CARD.width)
            with pen.at(x, HEIGHT - scale * CARD.height - 16, scale):
                self._draw_fighter(pen, fight, player)

    def _draw_frames(self, pen: Pen) -> None:
        pen.box(FRAMES_CARD, PLATE, 16)
        pen.picture(self._frames.of((self.frame_ms, "#FFE23D")), Rect(20, 48, 600, 68))
        if times := self.frame_ms:
            summary = words.FRAME_TIMES.filled(statistics.median(times), max(times))
            pen.text(summary, 20, 26, SIZE, VALUE, LEFT, room=600)

    def _draw_fighter(self, pen: Pen, fight: Fight, player: int) -> None:
        fighter = fight.fighters[player]
        pen.box(CARD, evolve(PLATE, rim=4, rim_colours=(TEAM[player], TEAM_DARK[player])), 16)
        badge(pen, player, CARD.centre[0], -4)
        for place, (name, value) in enumerate(bars_and_timers(fighter).items()):
            column, row = divmod(place, 5)
            x, y = 20 + 315 * column, 34 + LINE * row
            pen.text(name, x, y, SIZE, NAME, LEFT, room=200)
            pen.text(value, x + 285, y, SIZE, IDLE if value in AT_REST else VALUE, RIGHT, room=100)
        for column, (hand, arm) in enumerate(fighter.arms.items()):
            graph = Rect(20 + 315 * column, 212, 285, 88)
            samples = self.traces.get((player, hand), ())
            axes = zip(zip(*samples, strict=True), AXIS_COLOURS, strict=False)
            pen.picture(self._plots[player, hand].of(*axes), graph)
            if not samples:
                pen.text(words.NO_BAND, graph.centre[0], graph.y + 66, 22, IDLE)
            pen.text(phrases.HANDS[hand], graph.x + 8, graph.y + 15, 20, NAME, LEFT)
            pen.text(arm_state(arm, fight.config), graph.x, 193, SIZE, VALUE, LEFT, graph.width)
