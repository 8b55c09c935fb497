"""Match lengths as bars beside a green zone, the health old and new, and the bots' verdict."""

from collections.abc import Sequence

from rules.versus.balance.table import Figure, Table
from rules.versus.retuning import LONGEST_SECONDS, SHORTEST_SECONDS, Length
from ui.phrases import TIME_UP, Phrase
from ui.phrases import retuning as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.easing import out_cubic, progress
from ui.toolkit.menu import PRIMARY, labelled
from ui.toolkit.paint import OUTLINED, PANEL, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen
from ui.toolkit.stickers import SLANT, captioned_icon

LENGTHS = Rect(200, 180, 1520, 400)
LOWER = Rect(200, 616, 1520, 240)
TRACK = Rect(330, 268, 1260, 244)
GREEN = Paint("#8CF27A", "#23B55A", gloss=0.2, ink=3, drop=3)
AMBER = Paint("#FFC82E", "#F2700D", gloss=0.2, ink=3, drop=3)
FADED = Paint("#9A90CC", "#6C62A0", ink=3, drop=3)
EMPTY = Paint("#120A2CB0")
ZONE = Paint("#3BD67A55", rim=3, rim_colours=("#8CF27A", "#3BD67A"))
GROWING_TICKS = 30


apply_button = labelled(
    Rect.around(HALF - 280, 940, 460, 96), icons.tick, phrases.APPLY, PRIMARY, needs_key=True
)
decline_button = labelled(Rect.around(HALF + 280, 940, 400, 78), icons.back, phrases.NOT_NOW)
play_on_button = labelled(Rect.around(HALF, 940, 460, 96), icons.play, phrases.PLAY_ON, PRIMARY)


def draw_lengths(pen: Pen, words: Phrase, lengths: Sequence[Length | None], age: int) -> None:
    """Draw each match's length as a bar against the green zone. None is one still to be played."""
    pen.box(LENGTHS, PANEL, 24)
    captioned_icon(pen, icons.clock, words, Rect(LENGTHS.x, LENGTHS.y + 14, LENGTHS.width, 60), 42)
    scale = TRACK.width / max(LONGEST_SECONDS, *(each.seconds if each else 0 for each in lengths))
    start, end = (TRACK.x + each * scale for each in (SHORTEST_SECONDS, LONGEST_SECONDS))
    pitch = TRACK.height / len(lengths)
    rows = [
        Rect.around(TRACK.centre[0], TRACK.y + pitch * (index + 0.5), TRACK.width, pitch * 0.62)
        for index in range(len(lengths))
    ]
    for row in rows:
        pen.box(row, EMPTY, 12)
    pen.box(Rect(start, TRACK.y, end - start, TRACK.height), ZONE, 10)
    for x, mark in ((start, SHORTEST_SECONDS), (end, LONGEST_SECONDS)):
        pen.text(phrases.SECONDS.filled(mark), x, TRACK.y + TRACK.height + 32, 34, OUTLINED)
    grown = out_cubic(progress(age, 0, GROWING_TICKS))
    for row, length in zip(rows, lengths, strict=True):
        y = row.centre[1]
        pen.icon(icons.glove, row.x - 56, y, 48, FADED if length is None else OUTLINED)
        if length is None:
            pen.icon(icons.question, (start + end) / 2, y, 56, OUTLINED)
            continue
        good, width = length.is_good, max(24, length.seconds * scale * grown)
        pen.box(Rect(row.x, row.y, width, row.height), GREEN if good else AMBER, 12)
        x = row.x + (16 if width > 140 else width + 16)
        lasted = TIME_UP if length.timed_out else phrases.SECONDS.filled(f"{length.seconds:.1f}")
        pen.text(lasted, x, y, 32, OUTLINED, LEFT)
        _draw_mark(pen, good, row.x + row.width + 60, y, 46)


def draw_health(pen: Pen, old: int, new: int, age: int) -> None:
    """Draw the old and new maximum health as bars. The new one grows or shrinks from the old."""
    pen.box(LOWER, PANEL, 24)
    pen.text(phrases.MAX_HEALTH, HALF, LOWER.y + 42, 42, OUTLINED)
    now = old + (new - old) * out_cubic(progress(age, GROWING_TICKS, 2 * GROWING_TICKS))
    for y, health, paint in ((LOWER.y + 108, old, FADED), (LOWER.y + 180, now, GREEN)):
        width = max(30, 1000 * health / max(old, new))
        pen.box(Rect(TRACK.x + 230, y - 22, width, 44), paint, 8, SLANT)
    pen.text(str(old), TRACK.x + 196, LOWER.y + 108, 46, Paint("#C9C0F2"), RIGHT, room=220)
    pen.text(str(new), TRACK.x + 196, LOWER.y + 180, 66, metal(66), RIGHT, room=220)
    pen.icon(icons.chevron, TRACK.x - 56, LOWER.y + 180, 48, AMBER)


def draw_testing(pen: Pen, share_done: float) -> None:
    """Draw the progress bar that shows while bots test the new health."""
    pen.box(LOWER, PANEL, 24)
    captioned_icon(
        pen, icons.robot, phrases.TESTING, Rect(LOWER.x, LOWER.y + 36, LOWER.width, 60), 46
    )
    bar = Rect(TRACK.x, LOWER.y + 140, TRACK.width, 44)
    pen.box(bar, EMPTY, 12)
    pen.box(bar, GREEN, 12, share=round(share_done, 2))


def draw_table(pen: Pen, table: Table) -> None:
    """Draw the results of the bots' test, marking each figure that has a target as met or not."""
    pen.box(LOWER, PANEL, 24)
    heading = Rect(LOWER.x, LOWER.y + 10, LOWER.width, 52)
    captioned_icon(pen, icons.robot, phrases.TESTED.filled(table.matches), heading, 36)
    for y, figures in ((LOWER.y + 88, table.win_rates), (LOWER.y + 168, table.even_match)):
        for index, figure in enumerate(figures):
            _draw_figure(pen, figure, HALF + 296 * (index - (len(figures) - 1) / 2), y)


def _draw_figure(pen: Pen, figure: Figure, x: float, y: float) -> None:
    seconds = phrases.SECONDS.filled(round(figure.value))
    amount = seconds if figure.name == "mean_seconds" else f"{figure.value:.0%}"
    pen.text(phrases.FIGURES[figure.name], x, y, 26, Paint("#D9D0FF"), room=270)
    pen.text(amount, x, y + 37, 40, OUTLINED)
    if figure.met is not None:
        _draw_mark(pen, figure.met, x + pen.text_width(amount, 40) / 2 + 28, y + 37, 32)


def _draw_mark(pen: Pen, good: bool, x: float, y: float, size: float) -> None:
    pen.icon(icons.tick if good else icons.exclamation, x, y, size, GREEN if good else AMBER)
