"""The results of versus: a page for children, and the table of figures that lies behind it.

Who won stands alone at the top of both, since the score never decides it.
"""

from collections.abc import Callable, Mapping

from attrs import evolve, frozen

from rules.core.inputs import PLAYERS, opponent_of
from rules.versus.state import Ending, Outcome
from ui import phrases
from ui.hud.bars import Portraits
from ui.pages.common import ROW, SMALL_PRINT, minutes
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.easing import out_back, out_cubic, progress
from ui.toolkit.icons import Icon
from ui.toolkit.paint import GOLD_RIM, OUTLINED, TEAM, TEAM_LIGHT, Paint, metal
from ui.toolkit.pen import LEFT, RIGHT, Pen, widget
from ui.toolkit.stickers import (
    SLANT,
    badge,
    captioned_icon,
    draw_confetti,
    draw_dusk,
    portrait,
    tag,
)

SETTLED_TICKS = 40
SHADE = Paint("#2A1670A0", "#120A2CC8")
SCORE_ROW = Rect(520, 312, 1200, 50)
ROW_PITCH = 74
SIDES = {1: 250, 2: WIDTH - 250}
ENDINGS = {Ending.KO: (icons.burst, phrases.KO), Ending.TIME: (icons.clock, phrases.TIME_UP)}
COLUMNS = {1: SCORE_ROW.x + 170, 2: SCORE_ROW.x + SCORE_ROW.width - 170}
FIRST_ROW = Paint("#5B41BFF2", "#37278AF2", rim=4, rim_colours=GOLD_RIM, ink=3, drop=4)
EFFORT = Paint("#1E1548F2", rim=2.5, rim_colours=("#6C5BC4", "#4A3C96"), ink=3, drop=4)


@frozen
class PlayerResults:
    """The name and figures in one player's column of the results."""

    name: Phrase | str
    score: int
    hits: int
    blocks: int
    counters: int
    punches: int
    active_seconds: int | None
    kilocalories: float | None
    """The estimate of energy used, or None for someone who did not move their arms to play."""


Figure = tuple[Icon, Phrase, Callable[[PlayerResults], int]]
FEATS: tuple[Figure, ...] = (
    (icons.glove, phrases.HITS, lambda record: record.hits),
    (icons.shield, phrases.BLOCKS, lambda record: record.blocks),
    (icons.bolt, phrases.COUNTERS, lambda record: record.counters),
)


def draw_results(
    pen: Pen, age: int, outcome: Outcome, records: Mapping[int, PlayerResults], portraits: Portraits
) -> None:
    """Draw who won and each side's three figures, round the fighters and clear of them."""
    draw_dusk(pen)
    if outcome.winner:
        draw_confetti(pen, age, outcome.winner)
    with pen.at(HALF, 86, 0.5 + 0.5 * out_back(progress(age, 0, 16))):
        pen.text(_verdict(outcome, records), 0, 0, 140, metal(140), room=940, slant=SLANT)
    draw_sides(pen, age, records, portraits, outcome.winner, crowned=True)


def draw_sides(
    pen: Pen,
    age: int,
    records: Mapping[int, PlayerResults],
    portraits: Portraits,
    winner: int | None,
    crowned: bool = False,
) -> None:
    """Draw each side's face, hits, blocks and counters down its edge of the screen.

    Whoever did more of a thing has it in gold, so that a loser may have something to show too.
    """
    for player, x in SIDES.items():
        won, own, other = player == winner, records[player], records[opponent_of(player)]
        with pen.at(x, 280, 0.5 + 0.5 * out_back(progress(age, 0, 16))):
            if won and crowned:
                draw_sunburst(pen, age, 420)
            face = portraits(player, "joyful" if won else "focused")
            portrait(pen, face, player, 0, 0, 270 if won and crowned else 230)
            if won and crowned:
                with pen.at(-36, -164, angle=-14):
                    pen.icon(icons.crown, 0, 0, 140, metal(100))
            badge(pen, player, 0, 134, 1.6, named=True)
        for index, (icon, name, figure) in enumerate(FEATS):
            arrival = out_cubic(progress(age, 6 * index, 6 * index + 18))
            with pen.at(x, 510 + 100 * index, alpha=arrival):
                count = figure(own)
                _draw_feat(pen, icon, name, round(count * arrival), count > figure(other))


def draw_sunburst(pen: Pen, age: int, size: float) -> None:
    """Draw the slowly turning gold burst that stands behind a winner, at the pen's origin."""
    with pen.at(0, 0, angle=age / 5):
        pen.icon(icons.burst, 0, 0, size, Paint("#FFE95C", "#FFAE1A", ink=5))


@widget
def _draw_feat(pen: Pen, icon: Icon, name: Phrase, count: int, is_best: bool) -> None:
    pen.box(Rect.around(0, 0, 370, 80), FIRST_ROW if is_best else ROW, 16, SLANT)
    paint = metal(60) if is_best else OUTLINED
    pen.icon(icon, -132, 0, 70, paint)
    pen.text(name, -86, 0, 32, OUTLINED, LEFT, room=136)
    pen.text(str(count), 164, 0, 78, paint, RIGHT, room=104)


def draw_table(
    pen: Pen, age: int, outcome: Outcome, records: Mapping[int, PlayerResults], portraits: Portraits
) -> None:
    """Draw the table of both sides' scores, counts and effort."""
    pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    pop = 0.5 + 0.5 * out_back(progress(age, 0, 16))
    with pen.at(HALF, 96, pop):
        pen.text(_verdict(outcome, records), 0, 0, 150, metal(150), room=1240, slant=SLANT)
        tag(pen, *ENDINGS[outcome.ending], 160, 160, 32)
    with pen.at(262, 500, pop):
        _draw_portraits(pen, age, outcome.winner, portraits)
    for player, x in COLUMNS.items():
        badge(pen, player, x, 266, 1.5, named=True)
    _draw_rows(pen, age, records)
    with pen.at(0, 0, alpha=progress(age, 22, SETTLED_TICKS)):
        _draw_effort(pen, records)


def _verdict(outcome: Outcome, records: Mapping[int, PlayerResults]) -> Phrase:
    if not outcome.winner:
        return phrases.DRAW
    return phrases.WINS.filled(in_capitals(records[outcome.winner].name))


def in_capitals(name: Phrase | str) -> Phrase:
    """Return a player's name for a heading, which in English is set in capitals."""
    name = Phrase(name, name) if isinstance(name, str) else name
    return evolve(name, english=name.english.upper())


def _draw_portraits(pen: Pen, age: int, winner: int | None, portraits: Portraits) -> None:
    if winner is None:
        for player, y in zip(PLAYERS, (-115, 125), strict=True):
            portrait(pen, portraits(player, "focused"), player, 0, y, 210)
            badge(pen, player, 60, y + 76, 1.3)
        return
    draw_sunburst(pen, age, 480)
    portrait(pen, portraits(winner, "joyful"), winner, 0, 0, 300)
    badge(pen, winner, 84, 126, 1.8)
    with pen.at(-50, -182, angle=-14):
        pen.icon(icons.crown, 0, 0, 140, metal(100))


def _draw_rows(pen: Pen, age: int, records: Mapping[int, PlayerResults]) -> None:
    rows: list[Figure] = [(icons.star, phrases.SCORE, lambda record: record.score), *FEATS]
    for index, (icon, name, figure) in enumerate(rows):
        arrival = out_cubic(progress(age, 4 * index, 4 * index + 18))
        with pen.at(160 * (1 - arrival), index * ROW_PITCH, alpha=arrival):
            pen.box(SCORE_ROW.grown(4), ROW if index else FIRST_ROW, 12, SLANT)
            captioned_icon(pen, icon, name, SCORE_ROW, 40)
            for player, x in COLUMNS.items():
                value = str(figure(records[player]))
                pen.text(value, x, SCORE_ROW.centre[1], 56, _figures(player), room=280)


def _draw_effort(pen: Pen, records: Mapping[int, PlayerResults]) -> None:
    rows: list[tuple[Icon, Phrase, Callable[[PlayerResults], Phrase | str]]] = [
        (icons.straight, phrases.PUNCHES, lambda record: str(record.punches)),
        (icons.clock, phrases.ACTIVE_TIME, _active_time),
        (icons.flame, phrases.CALORIES, _calories),
    ]
    panel = Rect(SCORE_ROW.x, 608, SCORE_ROW.width, 128)
    pen.box(panel, EFFORT, 16)
    height = (panel.height - 8) / len(rows)
    for index, (icon, name, figure) in enumerate(rows):
        line = Rect(panel.x, panel.y + 4 + index * height, panel.width, height)
        captioned_icon(pen, icon, name, line, 28, SMALL_PRINT)
        for player, x in COLUMNS.items():
            pen.text(figure(records[player]), x, line.centre[1], 34, Paint(TEAM_LIGHT[player]))


def _figures(player: int) -> Paint:
    return Paint(TEAM_LIGHT[player], TEAM[player], ink=OUTLINED.ink, drop=OUTLINED.drop)


def _active_time(record: PlayerResults) -> Phrase | str:
    return "-" if record.active_seconds is None else minutes(record.active_seconds)


def _calories(record: PlayerResults) -> Phrase | str:
    return "-" if record.kilocalories is None else phrases.KILOCALORIES.filled(record.kilocalories)
