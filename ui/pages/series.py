"""A series of versus matches: the call of each round, its score, and its champion."""

from collections.abc import Mapping

from rules.core.inputs import PLAYERS
from rules.versus.rivalry import Series
from ui import phrases
from ui.hud.bars import Portraits
from ui.hud.cards import ribbon
from ui.pages.results import SIDES, PlayerResults, draw_sides, draw_sunburst, in_capitals
from ui.phrases import Phrase
from ui.phrases import evening as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.easing import out_back, progress
from ui.toolkit.paint import NIGHT, OUTLINED, PANEL, TEAM_DARK, Paint, metal, team
from ui.toolkit.pen import Pen, widget
from ui.toolkit.stickers import SLANT, draw_confetti, draw_dusk, portrait

NOT_WON = Paint(NIGHT, rim=3, ink=3)
CUP = Paint("#FFF06B", "#F29A0D", gloss=0.3, rim=4, ink=8, drop=8)
STAR_LANDS = 24


def round_name(series: Series) -> Phrase:
    """Return what the round that is being played, or comes next, is called."""
    is_last = series.round == series.length
    return words.FINAL_ROUND if is_last else words.ROUND.filled(series.round)


def draw_round_call(pen: Pen, age: int, series: Series) -> None:
    """Announce a round as the fighters come in, with the stars that each has won so far."""
    with pen.at(HALF, 470, 0.6 + 0.4 * out_back(progress(age, 0, 14)), angle=-3):
        ribbon(pen, round_name(series), 820, 150)
        _draw_scoreboard(pen, series, 180)


def draw_round(
    pen: Pen,
    age: int,
    series: Series,
    winner: int | None,
    figures: Mapping[int, PlayerResults],
    portraits: Portraits,
) -> None:
    """Draw the results of a round that has not decided the series. Its winner gets only a star."""
    draw_dusk(pen)
    said = phrases.DRAW
    if winner:
        said = words.WINS_ROUND.filled(figures[winner].name, series.round - 1)
    pen.text(said, HALF, 54, 64, OUTLINED, room=940, slant=SLANT)
    with pen.at(HALF, 168):
        _draw_scoreboard(pen, series, 0, winner, age)
    draw_sides(pen, age, figures, portraits, winner)


def draw_champion(
    pen: Pen, age: int, series: Series, figures: Mapping[int, PlayerResults], portraits: Portraits
) -> None:
    """Draw the champion with the cup, between both sides' `figures` for the whole series."""
    champion = series.winner
    assert champion
    with pen.at(0, 0, alpha=progress(age, 0, 20)):
        pen.tint(Rect(0, 0, WIDTH, HEIGHT), Paint(TEAM_DARK[champion], NIGHT))
    draw_confetti(pen, age, champion)
    with pen.at(HALF, 440, 0.4 + 0.6 * out_back(progress(age, 0, 20))):
        draw_sunburst(pen, age, 740)
        portrait(pen, portraits(champion, "joyful"), champion, -110, -10, 380)
        with pen.at(-160, -208, angle=-14):
            pen.icon(icons.crown, 0, 0, 160, metal(100))
        with pen.at(190, 20, out_back(progress(age, 14, 34)), angle=8):
            pen.icon(icons.trophy, 0, 0, 360, CUP)
            pen.icon(icons.star, 0, -74, 110, team(champion))
    with pen.at(HALF, 92, 0.5 + 0.5 * out_back(progress(age, 0, 16))):
        said = words.CHAMPION.filled(in_capitals(figures[champion].name))
        pen.text(said, 0, 0, 120, metal(120), room=1120, slant=SLANT)
    draw_sides(pen, age, figures, portraits, champion)
    for player, x in SIDES.items():
        for index in range(series.needed):
            paint = team(player) if index < series.wins[player] else NOT_WON
            pen.icon(icons.star, x + 96 * (index - (series.needed - 1) / 2), 76, 88, paint)


def draw_series(pen: Pen, series: Series, x: float, y: float) -> None:
    """Draw a column of stars for each side, one per win needed. A single match has none."""
    if series.length > 1:
        _draw_stars(pen, tuple(series.wins.values()), series.needed, x, y)


@widget
def _draw_stars(pen: Pen, wins: tuple[int, ...], needed: int, x: float, y: float) -> None:
    for player, won in zip(PLAYERS, wins, strict=True):
        for index in range(needed):
            paint = team(player) if index < won else NOT_WON
            pen.icon(icons.star, x + 28 * (2 * player - 3), y + 48 * index, 42, paint)


def _draw_scoreboard(
    pen: Pen, series: Series, y: float, newest: int | None = None, age: int = 0
) -> None:
    """Draw each side's stars, which lead in to the cup. The `newest` winner's last one pops in."""
    pen.box(Rect.around(0, y, 210 + 220 * series.needed, 116), PANEL, 24, SLANT)
    pen.icon(icons.trophy, 0, y, 116, metal(70))
    for player, side in zip(PLAYERS, (-1, 1), strict=True):
        for index in range(series.needed):
            x, won = side * (28 + 108 * (series.needed - index)), series.wins[player]
            pen.icon(icons.star, x, y, 96, NOT_WON)
            is_new = player == newest and index == won - 1
            pop = out_back(progress(age, STAR_LANDS - 14, STAR_LANDS)) if is_new else index < won
            pen.icon(icons.star, x, y, 96 * pop, team(player))
