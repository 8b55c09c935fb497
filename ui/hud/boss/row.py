"""The top row: the players on the left, and the boss on the right."""

from rules.boss.events import Hit, Hurt
from rules.boss.fight import BossFight
from rules.boss.state import ALLY, LEADER, Verdict
from ui.hud.bars import (
    BAR_SLANT,
    FEVER_FILL,
    HEALTH_TRACK,
    SPENT_STAMINA,
    expression,
    health_bar,
    thin_bar,
    wobble,
)
from ui.hud.boss.stickers import JOINT, STAR, Faces, boss_portrait
from ui.hud.recent_events import RecentEvents
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, WIDTH, Rect
from ui.toolkit.easing import out_back, progress
from ui.toolkit.paint import INK, NIGHT, OUTLINED, WHITE, Paint
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import badge, portrait

PORTRAIT_X, PORTRAIT_Y = 196, 90
HEALTH = Rect(280, 41, 530, 36)
BOSS_HEALTH = Rect(WIDTH - HEALTH.x - HEALTH.width, HEALTH.y, HEALTH.width, HEALTH.height)
FEVER = Rect(318, 92, 420, 30)
FLINCH_TICKS = 14

BOSS_FILL = Paint("#FF9A2E", "#F0213F", sideways=True, gloss=0.22, dots=0.22)
BOSS_LOST = Paint("#FFFBD0", "#FFE23D")
FLAME = Paint("#FFE03D", "#FF4A1F", rim=2.5, ink=3, drop=2)
LOCKED = Paint("#E2E2E8", "#9C9CA8", ink=3, drop=2)
FEVER_GLOW = Paint(WHITE, "#FF8A1E", glow=16, glow_colour="#FF8A1E")
NOTCH = Paint("#FFF3A0", "#FFC21E", ink=3)
EMPTY_PIP = Paint(NIGHT, rim=3, ink=3, drop=3)


def draw_team(
    pen: Pen, fight: BossFight, memory: RecentEvents, faces: Faces, score: int, trail: float
) -> None:
    """Draw the players' side of the top row: health, Fever gauge, score, portraits and names."""
    share = fight.team.health / fight.config.health
    health_bar(pen, HEALTH, share, trail)
    _draw_fever(pen, fight)
    pen.icon(icons.star, FEVER.x - 10, 152, 34, STAR)
    pen.text(f"{score:,}", FEVER.x + 18, 152, 38, OUTLINED, LEFT)
    for player, x, size in ((ALLY, 72, 120), (LEADER, PORTRAIT_X, 150)):
        if player in fight.boxers:
            won = fight.verdict is Verdict.VICTORY if fight.verdict else None
            since_hurt = memory.since(Hurt, player)
            face = expression(won, since_hurt, fight.boxers[player].dizzy > 0, fight.fever > 0)
            with pen.at(x, PORTRAIT_Y, angle=wobble(since_hurt)):
                portrait(pen, faces.player(player, face), player, 0, 0, size)
            badge(pen, player, x + size * 0.12, PORTRAIT_Y + size * 0.42)
    if names := " + ".join(filter(None, pen.names[: len(fight.boxers)])):
        pen.text(names, HEALTH.x + 22, HEALTH.centre[1], 28, OUTLINED, LEFT, room=490)


def draw_boss(pen: Pen, fight: BossFight, memory: RecentEvents, faces: Faces, trail: float) -> None:
    """Draw the boss's side of the top row: health with its special attacks, name and portrait."""
    boss, bar = fight.boss, BOSS_HEALTH
    pen.box(bar, HEALTH_TRACK, 5, -BAR_SLANT)
    for share, paint in ((trail, BOSS_LOST), (fight.foe.health / boss.health, BOSS_FILL)):
        if share:
            pen.box(Rect(_along(share), bar.y, bar.width * share, bar.height), paint, 5, -BAR_SLANT)
    for percent in boss.special_at[fight.foe.specials_begun :]:
        pen.box(
            Rect.around(_along(percent / 100), bar.centre[1], 4, bar.height),
            Paint(INK),
            0,
            -BAR_SLANT,
        )
        pen.icon(icons.bolt, _along(percent / 100) - 5, bar.y - 4, 38, NOTCH)
    pen.text(phrases.name_of(boss), bar.x + bar.width - 8, 112, 42, OUTLINED, RIGHT, room=480)
    flinch = 1 - progress(memory.since(Hit), 0, FLINCH_TICKS)
    face = faces.boss(boss, "hurt" if flinch or not fight.foe.health else "focused")
    with pen.at(WIDTH - PORTRAIT_X, PORTRAIT_Y, angle=7 * flinch**2):
        boss_portrait(pen, face, boss, 0, 0, 150)


def draw_stages(pen: Pen, stage: int, stages: int) -> None:
    """Draw a flag for each stage of a gauntlet, lit as far as `stage`, which counts from 0."""
    for index in range(stages):
        x = BOSS_HEALTH.x + BOSS_HEALTH.width - 24 - 40 * (stages - 1 - index)
        pen.icon(icons.flag, x, 158, 36, STAR if index <= stage else Paint(NIGHT, rim=2, ink=2))


def draw_joint_count(pen: Pen, fight: BossFight, memory: RecentEvents) -> None:
    """Draw a pip for each hit on the way to a joint strike, which is the burst at the end."""
    every = fight.config.joint_every
    struck = any(hit.joint and age < FLINCH_TICKS for age, hit in memory.recent(Hit))
    count = every if struck else fight.team.duet_hits % every
    pitch = min(52, 260 / every)
    for index in range(every):
        last = index == every - 1
        pop = 1.5 - 0.5 * out_back(progress(memory.since(Hit), 0, 10)) if index == count - 1 else 1
        with pen.at(HALF + pitch * (index - (every - 1) / 2), 168, pop):
            icon, size = (icons.burst, 62) if last else (icons.diamond, 36)
            pen.icon(icon, 0, 0, size, JOINT if index < count else EMPTY_PIP)


def _along(share: float) -> float:
    """Return the x at which this share of the boss's health ends.

    It drains towards its portrait.
    """
    return BOSS_HEALTH.x + BOSS_HEALTH.width * (1 - share)


def _draw_fever(pen: Pen, fight: BossFight) -> None:
    share = fight.fever_share if fight.fever else fight.team.gauge / fight.config.fever_full
    if fight.fever:
        pen.frame(FEVER.grown(1), 4.5, FEVER_GLOW, 8, BAR_SLANT)
    locked = fight.under_attack
    thin_bar(pen, FEVER, SPENT_STAMINA if locked else FEVER_FILL, share)
    icon, paint = (icons.padlock, LOCKED) if locked else (icons.flame, FLAME)
    pen.icon(icon, FEVER.x - 10, FEVER.centre[1], 62 if fight.fever else 46, paint)
