"""Playing bots against bosses, to measure how hard the bosses are."""

from attrs import frozen

from rules.boss.bots import STYLES, BossBot, Style
from rules.boss.match import BossMatch, Course
from rules.boss.state import LEADER, Verdict


@frozen
class Attempt:
    verdict: Verdict | None
    fighting_ticks: int


def play_out(course: Course, style: Style) -> BossMatch:
    """Play the whole course with one bot of this style, and return the finished match."""
    return BossMatch(course).play_out([BossBot(style, LEADER, course.seed)])


def attempt(job: tuple[Course, str]) -> Attempt:
    """Play a course with a bot of the named style, and return its verdict and length.

    The argument and the result can both be sent between processes.
    """
    course, style = job
    run = play_out(course, STYLES[style])
    return Attempt(run.verdict, sum(fight.ticks for fight in run.fights))
