"""What a mode remembers about its players from one match to the next."""

from collections.abc import Callable
from datetime import date
from typing import Generic

from attrs import define

from game.match.mode import Plan
from game.match.type_variables import MatchT
from game.players.household import Household
from game.players.profile import Activity, Profile
from game.players.renaming import Renaming
from game.shell.live_match import LiveMatch
from game.shell.seats import Seats


@define
class ModeRecords(Generic[MatchT]):
    """A mode's scores, medals or tallies. This base class keeps none."""

    _seats: Seats
    _warn: Callable[[str], None]

    def prepared(self, plan: Plan) -> Plan:
        """Return the plan with what the seated players bring to it, such as their handicaps."""
        return plan

    def begin(self) -> None:
        """Note that a match of this mode is about to begin."""

    def finish(self, live: LiveMatch[MatchT]) -> None:
        """Record the outcome of a match that has been played to its end."""

    def overhear(self, live: LiveMatch) -> None:
        """Note a match of any mode that has been played to its end, after that mode's `finish`."""

    def welcome(self, profile: Profile) -> None:
        """Give a new profile whatever was earned under its name before it existed."""

    def rename(self, renaming: Renaming) -> None:
        """Change a player's name wherever these records hold it in memory."""


def count_activity(live: LiveMatch, household: Household) -> None:
    """Add the exercise in a match of any mode to its players' calendars.

    A match on keys or buttons adds none, and only marks the day as played.
    """
    presenter = live.presenter
    for player, effort in presenter.efforts.items():
        activity = Activity(effort.real_punches, presenter.active_seconds(player) or 0)
        played = (effort.punches or any(activity)) and not live.simulated
        if played and (own := household.playing(presenter.setup, player)):
            own.add_activity(date.today(), activity)
            household.save()
