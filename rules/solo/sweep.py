"""Bots against the bosses, many times over."""

from attrs import frozen

from rules.solo.bots import STYLES, BossBot, Style
from rules.solo.run import Course, Run
from rules.solo.state import LEADER, Verdict


@frozen
class Attempt:
    verdict: Verdict | None
    fighting_ticks: int


def play_out(course: Course, style: Style) -> Run:
    run, bot = Run(course), BossBot(style, LEADER, course.seed)
    while not run.verdict:
        run.step(() if run.break_left else bot.inputs(run.fight))
    return run


def attempt(job: tuple[Course, str]) -> Attempt:
    """In a form that can be sent to another process."""
    course, style = job
    run = play_out(course, STYLES[style])
    return Attempt(run.verdict, sum(fight.ticks for fight in run.fights))
