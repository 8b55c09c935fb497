"""Both halves of the HUD, and what they share."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from rules.config import TICKS_PER_SECOND
from rules.events import Blocked, Event, Landed
from rules.fight import Fight
from rules.inputs import PLAYERS, opponent_of
from ui import icons, phrases
from ui.canvas import HALF, HEIGHT, Rect, half_left
from ui.easing import progress
from ui.hud import callouts, row, sides
from ui.hud.memory import Memory, latest
from ui.hud.row import Portraits
from ui.icons import Icon
from ui.legend import Legend, draw_legend, in_use
from ui.paint import GOLD_RIM, INK, OUTLINED, WHITE, Paint
from ui.pen import LEFT, Pen
from ui.phrases import Phrase

PAUSE_BUTTON = Rect(1822, 18, 78, 80)
DIVIDER = Rect(HALF - 3, -11, 6, HEIGHT + 22)
DIGIT_PITCH = 80
HURRY_SECONDS = 10
TIMER = Paint(WHITE, "#CFC6F5", ink=8, drop=6)
HURRIED_TIMER = Paint("#FFE95C", "#FF7A14", ink=8, drop=6)
LEGEND_PLATE = Paint("#1B1233E0")
PAUSE_PLATE = Paint("#5B49B8", "#33256F", rim=3, rim_colours=GOLD_RIM, ink=3, drop=3)
MARKS: tuple[Phrase | str | Icon, ...] = (
    "-0123456789",
    *(phrases.HIT, phrases.BLOCK, phrases.COUNTER, phrases.BLOCKED, phrases.CANNOT_GUARD),
    *(phrases.OPENING, phrases.WINDED, phrases.FEVER_TIME, phrases.KO, phrases.TIME_UP),
    *(icons.chevron, icons.triangle, icons.exclamation, icons.shield, icons.star, icons.burst),
    *(icons.broken_shield, icons.droplet, icons.flame),
)
"""All that may first appear in the thick of a fight, where a late frame would be felt."""


def draw_divider(pen: Pen) -> None:
    pen.box(DIVIDER, Paint(INK))


def draw_pause_button(pen: Pen) -> None:
    pen.box(PAUSE_BUTTON.grown(-9), PAUSE_PLATE, radius=18)
    pen.icon(icons.pause, *PAUSE_BUTTON.centre, 32, Paint(WHITE))


def draw_timer(pen: Pen, ticks_left: int) -> None:
    seconds = math.ceil(ticks_left / TICKS_PER_SECOND)
    hurried = seconds <= HURRY_SECONDS
    beat = 1 - progress(-ticks_left % TICKS_PER_SECOND, 0, 12) if hurried and seconds else 0
    digits = f"{seconds:03}"
    with pen.at(HALF, 68, scale=3 / len(digits) + 0.08 * beat):
        for index, digit in enumerate(digits):
            x = (index - (len(digits) - 1) / 2) * DIGIT_PITCH
            pen.text(digit, x, 0, 124, HURRIED_TIMER if hurried else TIMER)


def draw_legends(pen: Pen, fight: Fight, legends: Mapping[int, Legend]) -> None:
    """Above the bars. They are no part of the `Hud`, since a replay does not know the keys."""
    for player, legend in legends.items():
        if legend.keys and not fight.outcome:
            with pen.at(half_left(player) + HALF / 2, 64):
                pen.box(Rect.around(0, 2, 496, 112), LEGEND_PLATE, 22)
                draw_legend(pen, legend, partial(in_use, fight.fighters[player]))


class Hud:
    def __init__(self, fight: Fight, portraits: Portraits, names: Mapping[int, str]) -> None:
        self._fight = fight
        self._portraits = portraits
        self._names = names
        self._memories = {player: Memory() for player in PLAYERS}

    def advance(self, events: Sequence[Event] = ()) -> None:
        """Once for every tick of time, with what the rules reported in it, if they ran."""
        for player, memory in self._memories.items():
            memory.advance(self._fight.fighters[player], self._fight.config, events)

    def draw(self, pen: Pen, calm: bool) -> None:
        """`calm` is reduced flash and shake."""
        for player in PLAYERS:
            with pen.at(half_left(player), 0):
                self.draw_half(pen, player, calm)
        if not self._fight.outcome:
            draw_divider(pen)
            draw_pause_button(pen)
        draw_timer(pen, self._fight.config.match.ticks - self._fight.ticks)

    def draw_half(self, pen: Pen, player: int, calm: bool) -> None:
        fight, memory = self._fight, self._memories[player]
        fighter = fight.fighters[player]
        if not fight.outcome:
            self._draw_edges(pen, player, calm)
        for impact in memory.taken:
            sides.draw_result(pen, impact)
        row.draw_row(pen, fighter, fight.config, memory)
        if not fight.outcome:
            row.draw_statuses(pen, fighter, fight.config)
        row.draw_portrait(pen, fighter, fight.outcome, memory, self._portraits)
        if name := self._names.get(player):
            pen.text(name, 44, 334, 32, OUTLINED, LEFT, room=260)
        self._draw_callouts(pen, player)

    def _draw_edges(self, pen: Pen, player: int, calm: bool) -> None:
        fight, guard = self._fight, self._fight.config.guard
        if block := latest(self._memories[player].taken, Blocked):
            callouts.draw_block_frame(pen, block, calm)
        for hand, arm in fight.fighters[player].arms.items():
            sides.draw_guard(pen, hand, arm, player, guard, calm)
            sides.draw_warning(pen, hand, arm, guard)
        for hand, arm in fight.fighters[opponent_of(player)].arms.items():
            if arm.in_flight:
                sides.draw_coming(pen, guard.hand_that_blocks(hand), arm.in_flight, calm)

    def _draw_callouts(self, pen: Pen, player: int) -> None:
        fight, memory = self._fight, self._memories[player]
        fighter = fight.fighters[player]
        for impact in memory.taken:
            callouts.draw_taken(pen, impact)
        for impact in memory.dealt:
            if isinstance(impact.punch, Blocked):
                callouts.draw_blocked_word(pen, impact.punch, impact.age)
        if fight.outcome:
            return
        if fighter.combo:
            hit = latest(memory.dealt, Landed)
            callouts.draw_combo(pen, fighter.combo, hit.age if hit else TICKS_PER_SECOND)
        if fighter.fever:
            callouts.draw_fever_banner(pen, fight.config.fever.ticks - fighter.fever)
