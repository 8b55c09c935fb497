"""What the announcer and the coach say in a drill."""

from game.audio.lines import CUE_LEAD_TICKS, Announcement, Explanation, Line, Prompt
from game.match.presenter import Phase
from rules.training.lane import Lane
from rules.training.match import TrainingMatch

OPENING_CALLS = {Phase.READY: Announcement.READY, Phase.GO: Announcement.GO}


def line_of(phase: Phase, age: int, match: TrainingMatch) -> Line | None:
    """Return the line that fits a drill `age` ticks into this phase, if any.

    Two pupils share one speaker, so the coach talks to the one who has kept it waiting longer.
    """
    if phase is Phase.VERDICT and age >= CUE_LEAD_TICKS:
        return Announcement.WELL_DONE
    if phase is not Phase.FIGHT:
        return OPENING_CALLS.get(phase)
    if match.drill.rest_left(match.ticks):
        return Explanation.REST
    lanes = sorted(match.lanes.values(), key=lambda lane: lane.called.start if lane.called else 0)
    return next(filter(None, map(_awaited, lanes)), None)


def _awaited(lane: Lane) -> Prompt | None:
    exercise, guards = lane.called, lane.sparring.pupil.guards
    if not (exercise and exercise.waits) or (guards == (exercise.hand,) and not lane.countering):
        return None
    if lane.countering:
        return Prompt.PUNCH
    if len(guards) > 1:
        return Prompt.ONE_HAND
    return Prompt.RAISE_OTHER_HAND if guards else Prompt.RAISE_THIS_HAND
