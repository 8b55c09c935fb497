"""The one place where a tick of a drill or a workout becomes sounds."""

from collections.abc import Sequence

from game.audio.catalogue import Effect
from game.audio.punches import HITS, WHOOSHES
from game.modes.versus.sounds import WHOOSH_TICKS, effects_of
from rules.training.lane import Judged, Lane, Strayed, TrainingEvent
from rules.training.workout import MoveJudged, Workout

ON_BEAT_SEMITONES = 2


def lane_effects(lane: Lane, events: Sequence[TrainingEvent]) -> dict[Effect, int]:
    """Return the sounds that one pupil's tick starts, each with the semitones to raise it."""
    own = [event for event in events if event.player == lane.player]
    if isinstance(lane, Workout):
        return _workout_effects(lane, own)
    faster = any(isinstance(event, Judged) and event.level_change > 0 for event in own)
    return effects_of(lane.sparring, lane.happened) | ({Effect.FEVER: 0} if faster else {})


def _workout_effects(workout: Workout, events: Sequence[TrainingEvent]) -> dict[Effect, int]:
    """The coach's glove whooshes into each beat, and only a move that was asked for thuds."""
    effects = {
        WHOOSHES[hand]: 0
        for hand, arm in workout.sparring.coach.arms.items()
        if arm.in_flight and arm.in_flight.ticks_to_land == WHOOSH_TICKS
    }
    for event in events:
        if isinstance(event, Strayed):
            effects[Effect.WHIFF] = 0
        elif isinstance(event, MoveJudged) and event.success:
            effects[HITS.get(event.move.action, Effect.BLOCK)] = ON_BEAT_SEMITONES * event.on_beat
    return effects
