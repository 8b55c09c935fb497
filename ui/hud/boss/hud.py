"""The whole HUD of a boss bout, for one view or two."""

from collections.abc import Iterable, Sequence

from rules.boss.events import AllyJoined, BossEvent, Glanced, Hit, Hurt, Shielded
from rules.boss.fight import BossFight
from rules.boss.state import LEADER, Boxer, FoePhase
from rules.core.events import Swung
from rules.core.inputs import Hand
from ui import phrases as game_phrases
from ui.hud.bars import drained
from ui.hud.boss import callouts, cut_ins, prompts, row
from ui.hud.boss.stickers import Faces
from ui.hud.callouts import draw_combo
from ui.hud.frame import DIVIDER, draw_pause_button, draw_timer
from ui.hud.recent_events import RecentEvents
from ui.phrases import Phrase
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, WIDTH, Rect, half_left
from ui.toolkit.icons import Icon
from ui.toolkit.paint import CLEAR, INK, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import DUSK

BELOW_THE_BARS = 205
WIDE_SCALE = 1.35
BOSS_TRAIL_CATCH_UP = 0.06
COMBO_PLACES = {False: (-10, -420, 0.85), True: (HALF - 190, 350, 0.72)}
"""Where the combo's origin goes, and its scale: at the side, or between a duet's two views."""
MARKS: tuple[Phrase | str | Icon, ...] = (
    "-,0123456789",
    *(phrases.STRAIGHT, game_phrases.HOOK, game_phrases.UPPERCUT, game_phrases.HIT),
    *(game_phrases.BLOCK, game_phrases.FEVER_TIME, phrases.PERFECT, phrases.JOINT_STRIKE),
    *(phrases.SPECIAL, phrases.GUARD_UP, phrases.DIZZY, phrases.PUNCH_AWAY, phrases.JOINS),
    *(icons.chevron, icons.triangle, icons.exclamation, icons.shield, icons.burst, icons.tick),
    *(icons.glove, icons.target, icons.diamond, icons.cross, icons.padlock),
)
"""The words and icons to prepare, since a late frame in the middle of a fight would be felt."""


class BossHud:
    def __init__(self, fight: BossFight, faces: Faces, viewer: int | None = None) -> None:
        """In a duet, a `viewer` has the whole screen."""
        self._fight, self._faces, self._viewer = fight, faces, viewer
        self._memory = RecentEvents()
        self._team_trail, self._boss_trail = self._healths()

    @property
    def views(self) -> dict[int, float]:
        """The x of the middle of each view that is on screen, by player."""
        if self._is_split:
            return {player: half_left(player) + HALF / 2 for player in self._fight.boxers}
        return {self._viewer or LEADER: HALF}

    def advance(self, events: Sequence[BossEvent] = ()) -> None:
        """Age the HUD by one tick, given the rules' events from that tick, if the rules ran."""
        self._memory.advance(events)
        team, boss = self._healths()
        self._team_trail = drained(self._team_trail, team, self._memory.since(Hurt))
        # The boss is hit too often for its trail to wait.
        self._boss_trail += BOSS_TRAIL_CATCH_UP * (boss - self._boss_trail)

    def draw_bars(self, pen: Pen, score: int) -> None:
        """Draw the HUD's top: both sides' bars and portraits, score, timer and pause button."""
        fight = self._fight
        with pen.at_top():
            pen.tint(Rect(0, 0, WIDTH, BELOW_THE_BARS + 40), Paint(DUSK, CLEAR))
            row.draw_team(pen, fight, self._memory, self._faces, score, self._team_trail)
            row.draw_boss(pen, fight, self._memory, self._faces, self._boss_trail)
        draw_timer(pen, fight.time_left)
        if not fight.verdict:
            draw_pause_button(pen)

    def draw_play(self, pen: Pen, reduced_motion: bool) -> None:
        """Draw all that lies over the players' views: prompts, callouts, the combo and cut-ins."""
        fight, memory = self._fight, self._memory
        if fight.foe.phase is FoePhase.CUT_IN:
            face = self._faces.boss(fight.boss, "fierce")
            cut_ins.draw_special(pen, fight.boss, face, fight.foe.frame)
            with pen.at(HALF, 0):
                for age, glance in memory.recent(Glanced):
                    callouts.draw_glance(pen, glance, age)
            return
        if fight.team.ally_in:
            with pen.at_top():
                if self._is_split:
                    pen.box(DIVIDER._replace(y=BELOW_THE_BARS), Paint(INK), 3)
                row.draw_joint_count(pen, fight, memory)
        if fight.foe.ring:
            # Under the rings, which nothing may hide.
            self.draw_joint_strike(pen)
        for player, x in self.views.items():
            with pen.at(x, 0):
                self.draw_view(pen, player, reduced_motion, wide=not self._is_split)
        if fight.team.combo:
            with pen.at(*COMBO_PLACES[self._is_split]):
                draw_combo(pen, fight.team.combo, min(memory.since(Hit), memory.since(Shielded)))
        if not fight.foe.ring:
            self.draw_joint_strike(pen)
        if fight.fever and (age := fight.config.fever_ticks - fight.fever) < cut_ins.FEVER_TICKS:
            cut_ins.draw_fever(
                pen, [(p, self._faces.player(p, "joyful")) for p in fight.boxers], age
            )

    def draw_joint_strike(self, pen: Pen) -> None:
        """Draw the damage of the latest joint strike, if there has just been one."""
        if strikes := [each for each in self._memory.recent(Hit) if each[1].joint]:
            *earlier, (age, hit) = strikes
            showing = any(before - age < callouts.JOINT_TICKS for before, _ in earlier)
            callouts.draw_joint_strike(pen, hit, age, showing)

    def draw_view(self, pen: Pen, player: int, reduced_motion: bool, wide: bool = False) -> None:
        """Draw the prompts and callouts over one player's view, centred on the origin's x."""
        boxer, memory = self._fight.boxers[player], self._memory
        self._draw_attack_prompt(pen, boxer)
        for age, hit in self._numbered_hits(player):
            callouts.draw_hit(pen, hit, age)
        if (foe := self._fight.foe).phase is FoePhase.WARNING:
            prompts.draw_warning(pen, foe.frame, reduced_motion)
        scale = WIDE_SCALE if wide else 1
        with pen.at(0, prompts.RING_Y * (1 - scale), scale):
            self._draw_defence(pen, boxer)
        if player != LEADER:
            callouts.draw_joins(pen, player, memory.since(AllyJoined))

    @property
    def _is_split(self) -> bool:
        return self._fight.team.ally_in and not self._viewer

    def _numbered_hits(self, player: int) -> Iterable[tuple[int, Hit]]:
        """Return the latest hit of each of a player's hands, with its age, if its place is free.

        A joint strike's number takes the middle of the screen, and leaves a duet's outer places.
        """
        hits = self._memory.recent(Hit, within=callouts.JOINT_TICKS)
        latest = {hit.hand: (age, hit) for age, hit in hits if hit.player == player}
        if any(hit.joint for _, hit in hits):
            outer = Hand.LEFT if player == LEADER else Hand.RIGHT
            latest = {outer: latest[outer]} if outer in latest and self._is_split else {}
        return [(age, hit) for age, hit in latest.values() if not hit.joint]

    def _draw_attack_prompt(self, pen: Pen, boxer: Boxer) -> None:
        fight, memory = self._fight, self._memory
        if boxer.dizzy:
            prompts.draw_dizzy(pen, memory.clock)
        elif fight.fever:
            prompts.draw_punch_away(pen, memory.clock)
        else:
            # It steps back while a guard matters more.
            share = 0.7 if fight.foe.ring else 1
            with pen.at(0, prompts.WEAK_POINT_Y * (1 - share), share, alpha=share):
                age = memory.since(Swung, boxer.player)
                prompts.draw_weak_point(pen, boxer.weak_point, age, memory.clock)

    def _draw_defence(self, pen: Pen, boxer: Boxer) -> None:
        if ring := self._fight.foe.ring:
            ticks_left, checkpoint = ring
            prompts.draw_rings(pen, checkpoint.guard, ticks_left, boxer.guards)
        for age, shield in self._memory.recent(Shielded, boxer.player)[-1:]:
            callouts.draw_shield(pen, shield, age)
        for age, hurt in self._memory.recent(Hurt, boxer.player)[-1:]:
            callouts.draw_cross(pen, hurt, age)

    def _healths(self) -> tuple[float, float]:
        fight = self._fight
        return fight.team.health / fight.config.health, fight.foe.health / fight.boss.health
