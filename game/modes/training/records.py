"""Each pupil's best in each drill, and whether they have been offered the mitts."""

from collections.abc import Collection, Iterable

from attrs import evolve

from game.match.mode import Plan
from game.players.profile import Profile
from game.shell.live_match import LiveMatch
from game.shell.mode_records import ModeRecords
from rules.core.inputs import PLAYERS
from rules.training.config import LEVELS
from rules.training.drills import Drill
from rules.training.lane import Lane
from rules.training.match import TrainingMatch
from rules.training.workout import Workout

WARM_UP_LEVELS = 3
"""A drill starts this far below the pupil's best."""


def best_key(drill: Drill) -> str:
    """Return a drill's key in `Profile.best`. A workout's name alone holds a count of stars."""
    return f"{drill}-percent" if drill.minutes else drill


def _score(lane: Lane) -> int:
    if isinstance(lane, Workout):
        return lane.progress.percent
    return lane.progress.best_level if lane.drill.has_levels else lane.progress.done


class TrainingRecords(ModeRecords[TrainingMatch]):
    """The records of training, which are kept in the players' profiles."""

    new_bests: Collection[int] = ()
    """The players who beat their best in the last finished drill."""

    def prepared(self, plan: Plan) -> Plan:
        """Return the plan with each pupil a little below their best, in a drill with levels."""
        if not (plan.challenge and Drill(plan.challenge).has_levels):
            return plan
        profiles = (self._seats.profile(p) or Profile() for p in PLAYERS[: len(plan.levels)])
        bests = (min(each.best.get(plan.challenge, 0), LEVELS[-1]) for each in profiles)
        return evolve(plan, levels=tuple(max(LEVELS[0], best - WARM_UP_LEVELS) for best in bests))

    def finish(self, live: LiveMatch[TrainingMatch]) -> None:
        """Save each pupil's new best in a finished drill. The mitts are only marked as done."""
        match = live.match
        household, self.new_bests = self._seats.household, []
        for player, lane in match.lanes.items():
            key, score = best_key(match.drill), _score(lane)
            if not (profile := household.playing(live.presenter.setup, player)):
                continue
            if match.drill is Drill.MITTS:
                profile.best[key] = score
                self.mark_offered([profile])
            elif live.counts_for_records and score > profile.best.get(key, 0):
                profile.best[key], self.new_bests = score, [*self.new_bests, player]
                household.save()

    def mark_offered(self, profiles: Iterable[Profile]) -> None:
        """Remember that these players have been offered the mitts, so that none is asked twice."""
        for profile in profiles:
            profile.offered_mitts = True
        self._seats.household.save()
