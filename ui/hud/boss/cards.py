"""The cards between the fighting. Each is drawn from its age in ticks."""

from rules.boss.definition import Boss
from rules.boss.match import BossMatch
from rules.boss.state import Verdict
from ui import phrases as game_phrases
from ui.hud import cards
from ui.hud.boss.cut_ins import strip
from ui.hud.boss.stickers import Faces, blend, ladder, stars
from ui.phrases import Phrase
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect
from ui.toolkit.easing import mix, out_back, out_cubic, progress
from ui.toolkit.paint import INK, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, captioned_icon, draw_confetti, draw_dusk, tag

NAME_FROM, NAME_TICKS, SLAM_SKIPPED_TICKS = 24, 100, 5
LOW = 860
"""Cards keep below the faces that the camera is looking at."""
HIGH = 1420, 220
GLUM = Paint("#DDE6FF", "#7C8BD9", gloss=0.2, rim=4, ink=11, drop=9)


def draw_entrance(pen: Pen, boss: Boss, stage: int, stages: int, age: int) -> None:
    """Draw the strip with a boss's name, stars and stage, `age` ticks into its entrance."""
    if not 0 <= (age := age - NAME_FROM) < NAME_TICKS:
        return
    colours = blend(boss.look.hall, INK, 0.1), blend(boss.look.hall, INK, 0.6)
    with strip(pen, LOW, colours, age, NAME_TICKS):
        pen.text(phrases.name_of(boss), 0, -30, 140, metal(140), room=1500, slant=SLANT)
        stars(pen, boss, 0, 72, 54)
        if stages > 1:
            words = phrases.FINAL_STAGE if stage == stages - 1 else phrases.STAGE.filled(stage + 1)
            tag(pen, icons.glove, words, -560, -128, 46)


def draw_start(pen: Pen, going: bool, age: int) -> None:
    """Draw the card that opens a bout: "READY", or "GO!!" once it is `going`."""
    with pen.at(0, LOW - 100 - HEIGHT / 2):
        cards.draw_fight(pen, age, phrases.GO) if going else cards.draw_ready(pen, age)


def draw_knockout(pen: Pen, age: int, reduced_motion: bool) -> None:
    """Draw "K.O." from late in its slam. At its largest, over a pale belly, it would flash."""
    if age >= cards.KO_FREEZE_TICKS:
        with pen.at(HALF, LOW - 40, scale=0.75):
            cards.draw_ko(pen, age - cards.KO_FREEZE_TICKS + SLAM_SKIPPED_TICKS, reduced_motion)


def draw_verdict(pen: Pen, verdict: Verdict, age: int) -> None:
    """Draw the card that says victory, time up or defeat, `age` ticks after it appeared."""
    if verdict is Verdict.VICTORY:
        draw_confetti(pen, age, 1)
        with pen.at(*HIGH, out_back(progress(age, 0, 16)), angle=-4):
            cards.ribbon(pen, phrases.VICTORY, 840, 170)
            with pen.at(-410, -100, angle=-20):
                pen.icon(icons.crown, 0, 0, 190, metal(120))
    elif verdict is Verdict.TIME_UP:
        with pen.at(1440, LOW):
            cards.draw_time_up(pen, age)
    else:
        fall = out_cubic(progress(age, 0, 30))
        with pen.at(1360, mix(LOW - 240, LOW, fall), angle=5 * fall, alpha=fall):
            pen.icon(icons.broken_shield, 240, -220, 220, GLUM)
            pen.text(phrases.DEFEAT, 0, 0, 200, GLUM, slant=SLANT)


def heading(verdict: Verdict, stages: int) -> tuple[Phrase, Paint]:
    """Return the results page's heading and its paint. Winning several stages makes a champion."""
    if verdict is Verdict.VICTORY:
        return phrases.CHAMPION if stages > 1 else phrases.VICTORY, metal(130)
    return game_phrases.TIME_UP if verdict is Verdict.TIME_UP else phrases.DEFEAT, GLUM


def draw_transition(pen: Pen, match: BossMatch, faces: Faces, share: float) -> None:
    """Draw the screen between two stages, whose loading bar leads to the next boss's portrait.

    `share` is how far the transition has got, from 0 to 1.
    """
    draw_dusk(pen)
    with pen.at(HALF, 190, out_back(progress(share, 0, 0.12)), angle=-3):
        pen.text(phrases.CLEARED, 0, 0, 170, metal(170), slant=SLANT)
    won, following = match.fights[-2:]
    figures = (
        (icons.glove, f"x {following.team.combo}"),
        (icons.star, f"{match.score.total:,}"),
        (icons.heart, f"+{following.team.health - won.team.health}"),
    )
    with pen.at(0, 0, alpha=progress(share, 0.08, 0.2)):
        for column, (icon, figure) in enumerate(figures):
            captioned_icon(
                pen, icon, figure, Rect.around(HALF + 400 * (column - 1), 350, 390, 80), 70
            )
    with pen.at(HALF, 820):
        reached = match.cleared - 1 + progress(share, 0.1, 0.85)
        ladder(pen, match.course.bosses, faces, match.cleared, reached, pitch=330)
