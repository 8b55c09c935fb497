"""Both halves of the HUD, and what they share."""

from collections.abc import Mapping, Sequence

from rules.core.events import Whiffed
from rules.core.inputs import PLAYERS, opponent_of
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.fight import Fight
from ui import phrases
from ui.hud.bars import Portraits, drained
from ui.hud.callouts import draw_combo
from ui.hud.frame import draw_divider, draw_pause_button, draw_timer, view_edges, view_left
from ui.hud.recent_events import RecentEvents
from ui.hud.versus import callouts, row, sides
from ui.hud.versus.handicap import draw_step
from ui.hud.versus.too_soon import TooSoon
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.icons import Icon
from ui.toolkit.paint import OUTLINED
from ui.toolkit.pen import LEFT, Pen

COMBO_PLACE, OPPONENTS_ROW = (14, -304, 0.6), (1010, 8, 0.84)
"""The origin and scale of the combo, and those of the opponent's row in a single view."""
IMPACTS: tuple[type[Landed | Blocked], ...] = Landed, Blocked
MARKS: tuple[Phrase | str | Icon, ...] = (
    "-0123456789",
    *(phrases.HIT, phrases.BLOCK, phrases.COUNTER, phrases.BLOCKED, phrases.CANNOT_GUARD),
    *(phrases.OPENING, phrases.WINDED, phrases.FEVER_TIME, phrases.KO, phrases.TIME_UP),
    *(icons.chevron, icons.triangle, icons.exclamation, icons.shield, icons.burst),
    *(icons.broken_shield, icons.droplet, icons.flame, icons.glove, icons.cross),
    *(icons.tick, icons.back, icons.happy_face, icons.neutral_face, icons.skip),
)
"""The words and icons to prepare, since a late frame in the middle of a fight would be felt."""


class VersusHud:
    def __init__(
        self, fight: Fight, portraits: Portraits, names: Mapping[int, Phrase | str]
    ) -> None:
        self._fight = fight
        self._portraits = portraits
        self._names = names
        self._memory = RecentEvents()
        self._too_soon = {player: TooSoon(player) for player in PLAYERS}
        self._trails = {player: self._health(player) for player in PLAYERS}

    def advance(self, events: Sequence[VersusEvent] = ()) -> None:
        """Age the HUD by one tick, given the rules' events from that tick, if the rules ran."""
        self._memory.advance(events)
        for player, too_soon in self._too_soon.items():
            too_soon.advance(self._fight.fighters[player], self._memory.recent(Whiffed, player))
        for player, trail in self._trails.items():
            since_hurt = self._memory.since(IMPACTS, opponent_of(player))
            self._trails[player] = drained(trail, self._health(player), since_hurt)

    def draw(self, pen: Pen, reduced_motion: bool, alone: int | None = None) -> None:
        """Draw the whole HUD: both halves, the timer and the pause button.

        A player who is `alone` has the whole screen, with their own row left of the timer and
        the opponent's, smaller and plain, right of it.
        """
        if alone:
            self.draw_view(pen, alone, None, reduced_motion)
            with pen.at_top():
                pen.text(phrases.YOU, 74, 38, 40, OUTLINED, room=72)
                with pen.at(*OPPONENTS_ROW):
                    self._draw_row(pen, opponent_of(alone))
        else:
            for player in PLAYERS:
                self.draw_view(pen, player, player, reduced_motion)
            draw_divider(pen)
        if not self._fight.outcome:
            draw_pause_button(pen)
        draw_timer(pen, self._fight.config.match.ticks - self._fight.ticks)

    def draw_view(self, pen: Pen, player: int, half: int | None, reduced_motion: bool) -> None:
        """Draw one player's cues, row and callouts in a `half`, or with None across the window."""
        row_half = half or 1
        with pen.at(view_left(row_half), 0):
            row.draw_band(pen, player, view_edges(pen, row_half))
        with pen.at(view_left(half), 0):
            self.draw_cues(pen, player, reduced_motion, view_edges(pen, half))
            self._draw_callouts(pen, player)
        with pen.at(view_left(row_half), pen.window.y):
            self._draw_row(pen, player)
            self._draw_under_row(pen, player)

    def draw_cues(self, pen: Pen, player: int, reduced_motion: bool, view: Rect) -> None:
        """Draw the cues for what each of a player's hands is doing, and what is coming at it.

        The side bars lie along the edges of `view`.
        """
        self._draw_edges(pen, player, reduced_motion, view)
        self._draw_hands(pen, player)

    def is_explaining(self, player: int) -> bool:
        """Return whether the card about a punch that came too soon is in the player's view."""
        return self._too_soon[player].explaining

    def _draw_edges(self, pen: Pen, player: int, reduced_motion: bool, view: Rect) -> None:
        fight, guard, other = self._fight, self._fight.config.guard, opponent_of(player)
        if (since := self._memory.since(Blocked, other)) < callouts.FRAME_TICKS:
            callouts.draw_block_frame(pen, since, reduced_motion, view)
        for hand, arm in fight.fighters[player].arms.items():
            if arm.guarding or arm.cooldown or arm.held:
                bar = sides.side_bar(view, hand)
                sides.draw_guard(pen, bar, arm, player, guard, reduced_motion)
        for fist, arm in fight.fighters[other].arms.items():
            if swing := arm.in_flight:
                hand = guard.hand_that_blocks(fist)
                sides.draw_coming(pen, sides.side_bar(view, hand), swing, reduced_motion)
                sides.draw_arrows(pen, hand, min(3, 1 + 3 * swing.age // swing.windup))
        for age, punch in self._memory.recent(IMPACTS, other, sides.RESULT_TICKS):
            sides.draw_result(pen, sides.side_bar(view, punch.guard), punch, age)

    def _draw_hands(self, pen: Pen, player: int) -> None:
        self._too_soon[player].draw_card(pen)
        for hand, arm in self._fight.fighters[player].arms.items():
            # The glove itself shows its recharge. The dial is for whoever did not wait for it.
            self._too_soon[player].draw_dial(pen, hand, arm.swing)
            if arm.cooldown:
                sides.draw_warning(pen, hand, arm, self._fight.config.guard)

    def _draw_row(self, pen: Pen, player: int) -> None:
        fight, fighter = self._fight, self._fight.fighters[player]
        row.draw_row(pen, fighter, fight.config, self._trails[player])
        row.draw_statuses(pen, fighter, fight.config, fight.opening_ticks)
        winner = fight.outcome.winner if fight.outcome else None
        since_hurt = self._memory.since(Landed, opponent_of(player))
        row.draw_portrait(pen, fighter, winner, since_hurt, self._portraits)
        draw_step(pen, fighter.handicap, 164, 20, 18)
        if name := self._names.get(player):
            pen.text(name, row.HEALTH.x + 22, row.HEALTH.centre[1], 30, OUTLINED, LEFT, room=260)

    def _draw_under_row(self, pen: Pen, player: int) -> None:
        if combo := self._fight.fighters[player].combo:
            with pen.at(*COMBO_PLACE):
                draw_combo(pen, combo, self._memory.since(Landed, player))
        hits = self._memory.recent(Landed, opponent_of(player), callouts.CALLOUT_TICKS)
        callouts.draw_damage(pen, hits)

    def _draw_callouts(self, pen: Pen, player: int) -> None:
        fight, fighter, memory = self._fight, self._fight.fighters[player], self._memory
        if opening := fight.fighters[opponent_of(player)].opening:
            callouts.draw_open_mark(
                pen, min(1 / 6, opening / fight.opening_ticks), self.is_explaining(player)
            )
        for age, punch in memory.recent(Blocked, opponent_of(player), callouts.CALLOUT_TICKS):
            callouts.draw_block(pen, punch, age)
        for age, blocked in memory.recent(Blocked, player, callouts.CALLOUT_TICKS):
            if not self.is_explaining(player):
                callouts.draw_blocked_word(pen, blocked, age)
        if (
            fighter.fever
            and (age := fight.config.fever.ticks - fighter.fever) < callouts.BANNER_TICKS
        ):
            callouts.draw_fever_banner(pen, age)

    def _health(self, player: int) -> float:
        return self._fight.fighters[player].health_share(self._fight.config)
