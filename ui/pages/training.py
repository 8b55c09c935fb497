"""Training's card and its page of drills."""

from collections.abc import Callable

from rules.training.drills import Drill
from ui.pages.common import dial, draw_heading
from ui.pages.modes import CLASH, ModeCard
from ui.phrases import players as player_phrases
from ui.phrases import training as phrases
from ui.phrases.boss import BEST
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect
from ui.toolkit.menu import Button, Callback, labelled
from ui.toolkit.paint import OUTLINED, WHITE, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, captioned_icon, tag

COLOURS = "#22B8C4", "#14688F"
DRILL = Paint(*COLOURS, dots=0.08, rim=5, ink=5, drop=8)
WORKOUT = Paint("#C65BE8", "#7428B8", dots=0.08, rim=5, ink=5, drop=8)
ICONS = {
    Drill.MITTS: icons.shield,
    Drill.READING: icons.eye,
    Drill.COUNTERS: icons.broken_shield,
    Drill.BAG: icons.bag,
}
LARGE_ICON = Paint(WHITE, ink=6, drop=5)

calendar_button = labelled(Rect(1600, 46, 260, 68), icons.calendar, phrases.CALENDAR)


def training_card() -> ModeCard:
    def draw(pen: Pen) -> None:
        pen.icon(icons.burst, 0, 0, 300, CLASH)
        with pen.at(20, 0, angle=-10):
            pen.icon(icons.bag, 0, 0, 320, Paint("#F0803C", "#B8481E", gloss=0.1, rim=5, ink=6))
        with pen.at(-100, 70, angle=60):
            pen.icon(icons.glove, 0, 0, 130, Paint("#FC4F7A", "#C92458", rim=5, ink=6))

    return ModeCard(phrases.TRAINING, phrases.ABOUT_TRAINING, COLOURS, 2, draw)


def drill_button(drill: Drill, best: int, action: Callback) -> Button:
    """Make a drill's or a workout's card, which shows the `best` score unless that is 0."""

    def draw(pen: Pen, rect: Rect) -> None:
        if drill.minutes:
            captioned_icon(pen, icons.note, phrases.NAMES[drill], rect.grown(-24), 50)
        else:
            pen.icon(ICONS[drill], 0, -50, 170, LARGE_ICON)
            pen.text(phrases.NAMES[drill], -4, 90, 58, OUTLINED, room=rect.width - 40)
        if best and drill is not Drill.MITTS:
            words = phrases.BEST_PERCENT if drill.minutes else BEST
            tag(pen, icons.trophy, words.filled(best), 0, -rect.y, 26)

    row = [each for each in Drill if bool(each.minutes) == bool(drill.minutes)]
    place = row.index(drill) - (len(row) - 1) / 2
    if drill.minutes:
        return Button(Rect.around(HALF + 580 * place, 670, 500, 130), draw, action, WORKOUT)
    return Button(Rect.around(HALF + 435 * place, 370, 360, 310), draw, action, DRILL)


def pupils_dial(pupils: int, turn: Callable[[int], object]) -> Button:
    """Make the dial that chooses whether one player trains or two."""
    words = player_phrases.TWO_PLAYERS if pupils > 1 else player_phrases.ONE_PLAYER
    return dial(Rect.around(HALF, 920, 460, 76), words, turn)


def draw_drills(pen: Pen, focused: Drill | None) -> None:
    """Draw the heading of the page of drills, and a line about the `focused` drill."""
    draw_heading(pen, phrases.CHOOSE_DRILL)
    pen.text(phrases.ABOUT[focused] if focused else "", HALF, 818, 46, OUTLINED, room=1700)


def draw_drill_half(pen: Pen, drill: Drill) -> None:
    """Draw a drill's icon and description on the page of fighters, in place of a second pupil."""
    x = 1.5 * HALF + 60
    pen.tint(Rect(HALF, 0, HALF, HEIGHT), Paint("#14688F", "#161B4A"))
    pen.icon(icons.burst, x, 460, 520, Paint(*COLOURS, dots=0.15))
    pen.icon(ICONS.get(drill, icons.note), x, 460, 260, LARGE_ICON)
    pen.text(phrases.NAMES[drill], x, 780, 92, metal(92), room=760, slant=SLANT)
    pen.text(phrases.ABOUT[drill], x, 880, 38, OUTLINED, room=760)
