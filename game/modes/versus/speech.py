"""What the announcer says of a versus match, and of a series."""

from game.audio.lines import CUE_LEAD_TICKS, Announcement, Line
from game.match.presenter import Camera, Phase, usual_viewer
from game.modes.versus.slow_motion import BLOW_TICK
from rules.core.setup import Setup
from rules.versus.rivalry import Series
from rules.versus.state import Ending, Outcome
from ui.hud.versus.cards import WINNER_FROM

OPENING_CALLS = {Phase.READY: Announcement.READY, Phase.GO: Announcement.FIGHT}
WINS = {1: Announcement.PINK_WINS, 2: Announcement.BLUE_WINS}
CHAMPIONS = {1: Announcement.PINK_IS_CHAMPION, 2: Announcement.BLUE_IS_CHAMPION}
ROUNDS = {1: Announcement.ROUND_ONE, 2: Announcement.ROUND_TWO}
CHAMPION_TICKS = 60
"""The champion is called only as the results open, and not on coming back to them."""


def line_of(phase: Phase, age: int, outcome: Outcome | None, setup: Setup) -> Line | None:
    """Return the line that fits a match `age` ticks into this phase, if any."""
    if phase is Phase.DEATH and age >= BLOW_TICK + CUE_LEAD_TICKS:
        return Announcement.KNOCKOUT
    if phase is Phase.VERDICT and outcome:
        if age >= WINNER_FROM + CUE_LEAD_TICKS:
            return _verdict(outcome.winner, setup)
        if age >= CUE_LEAD_TICKS and outcome.ending is Ending.TIME:
            return Announcement.TIME_UP
    return OPENING_CALLS.get(phase)


def series_line(phase: Phase, age: int, series: Series, setup: Setup) -> Line | None:
    """Return the call of a round or of the champion, if one fits `age` ticks into this phase."""
    if series.length == 1:
        return None
    if phase is Phase.ENTRANCE:
        is_last = series.round == series.length
        return Announcement.FINAL_ROUND if is_last else ROUNDS.get(series.round)
    if phase is not Phase.RESULTS or age > CHAMPION_TICKS or not series.winner:
        return None
    if viewer := usual_viewer(setup, Camera.MATCH):
        return Announcement.YOU_ARE_CHAMPION if series.winner == viewer else None
    return CHAMPIONS[series.winner]


def _verdict(winner: int | None, setup: Setup) -> Line:
    """Speak to a person who plays alone, and otherwise name the winner by their side's colour."""
    if not winner:
        return Announcement.DRAW
    if viewer := usual_viewer(setup, Camera.MATCH):
        return Announcement.YOU_WIN if winner == viewer else Announcement.GOOD_TRY
    return WINS[winner]
