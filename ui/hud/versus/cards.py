"""The cards that end a versus match."""

from rules.versus.state import Ending, Outcome
from ui import phrases
from ui.hud.cards import KO_FREEZE_TICKS, draw_ko, draw_time_up
from ui.phrases import Phrase
from ui.phrases.camera import EXTRA_TIME
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.easing import out_back, progress
from ui.toolkit.paint import metal, team
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, captioned_icon, draw_confetti, tag

WINNER_FROM = 20
PLATES_Y = 975


def draw_knockout(pen: Pen, age: int, reduced_motion: bool) -> None:
    with pen.at(HALF, 950, scale=0.48):
        draw_ko(pen, age - KO_FREEZE_TICKS, reduced_motion)


def draw_verdict(pen: Pen, outcome: Outcome, age: int, name: phrases.Phrase | str) -> None:
    """Draw the winner's plate and confetti, and "TIME UP" if the clock ended the match.

    They keep clear of the fighters' faces and arms, whose poses tell the result too.
    """
    if outcome.ending is Ending.TIME:
        with pen.at(HALF, PLATES_Y, scale=0.6):
            draw_time_up(pen, age)
    if outcome.winner:
        draw_confetti(pen, age, outcome.winner)
        pop = out_back(progress(age, WINNER_FROM, WINNER_FROM + 14))
        with pen.at(HALF + (outcome.winner - 1.5) * 1000, PLATES_Y, pop, angle=-3):
            plate = Rect.around(0, 0, 480, 110)
            pen.box(plate, team(outcome.winner, ink=6), 18, SLANT)
            captioned_icon(
                pen, icons.crown, name or phrases.WINNER, plate.grown(-24), 80, metal(80)
            )


def draw_delay(pen: Pen, x: float, seconds: float, why: Phrase | None) -> None:
    """Draw a tag with the extra time to block that a player gets for a late controller or a link.

    With `why`, the tag is larger and gives that reason.
    """
    if why:
        with pen.at_top():
            tag(pen, icons.shield, why.filled(f"{seconds:.2f}"), x, 190, 36)
    else:
        with pen.at_foot():
            tag(pen, icons.shield, EXTRA_TIME.filled(f"{seconds:.2f}"), x + 210, 1046, 26)
