"""What the announcer and the coach say in a drill."""

from game.audio.lines import CUE_LEAD_TICKS, Announcement, Explanation, Line, Prompt
from game.match.presenter import Phase
from rules.training.drill_lane import DrillLane
from rules.training.lane import Grade
from rules.training.match import TrainingMatch

OPENING_CALLS = {Phase.READY: Announcement.READY, Phase.GO: Announcement.GO}


def line_of(phase: Phase, age: int, match: TrainingMatch) -> Line | None:
    """Return the line that fits a drill `age` ticks into this phase, if any.

    Two pupils share one speaker, so the coach talks to the one who has kept it waiting longer.
    """
    if phase is Phase.VERDICT and age >= CUE_LEAD_TICKS:
        praised = match.best_grade >= Grade.WELL_DONE
        return Announcement.WELL_DONE if praised else Announcement.GOOD_TRY
    if phase is not Phase.FIGHT:
        return OPENING_CALLS.get(phase)
    if match.drill.rest_left(match.ticks):
        return Explanation.REST
    lanes = [lane for lane in match.lanes.values() if isinstance(lane, DrillLane)]
    lanes.sort(key=lambda lane: lane.called.start if lane.called else 0)
    return next(filter(None, map(_awaited, lanes)), None)


def _awaited(lane: DrillLane) -> Prompt | None:
    exercise, guards = lane.called, lane.sparring.pupil.guards
    if not (exercise and exercise.waits) or (guards == (exercise.hand,) and not lane.countering):
        return None
    if lane.countering:
        return Prompt.PUNCH
    if len(guards) > 1:
        return Prompt.ONE_HAND
    return Prompt.RAISE_OTHER_HAND if guards else Prompt.RAISE_THIS_HAND
