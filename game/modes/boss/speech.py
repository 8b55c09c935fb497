"""What the announcer says of a boss match. It is silent in a bout, whose sounds are its tells."""

from game.audio.lines import CUE_LEAD_TICKS, Announcement, Line
from game.match.presenter import Phase
from rules.boss.match import BossMatch
from rules.boss.state import Verdict

OPENING_CALLS = {Phase.READY: Announcement.READY, Phase.GO: Announcement.GO}
VERDICTS = {
    Verdict.VICTORY: Announcement.YOU_WIN,
    Verdict.DEFEAT: Announcement.GOOD_TRY,
    Verdict.TIME_UP: Announcement.TIME_UP,
}
FALL_TICKS = 60
"""How long the announcer waits for a beaten boss's cry to fade."""


def line_of(phase: Phase, age: int, match: BossMatch) -> Line | None:
    """Return the line that fits a match `age` ticks into this phase, if any."""
    if phase is Phase.DEATH and age >= FALL_TICKS:
        return Announcement.KNOCKOUT
    if phase is Phase.VERDICT and age >= CUE_LEAD_TICKS and match.verdict:
        beat_them_all = match.verdict is Verdict.VICTORY and len(match.course.bosses) > 1
        return Announcement.YOU_ARE_CHAMPION if beat_them_all else VERDICTS[match.verdict]
    return OPENING_CALLS.get(phase)
