"""What a match of any mode adds to its players' careers."""

from __future__ import annotations

from datetime import date
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve

from game.match.mode import Plan
from game.players.profile import Profile
from game.shell.live_match import LiveMatch
from game.shell.mode_records import ModeRecords
from rules.boss.match import BossMatch
from rules.boss.medals import Medal, medals_of
from rules.boss.state import Verdict
from rules.career import CHALLENGER, RIVAL_MODE
from rules.career.reading import Reads
from rules.core.handicap import STEPS, Handicap
from rules.versus.config import PunchConfig
from rules.versus.match import VersusMatch

if TYPE_CHECKING:
    from rules.career.ladder import Ladder

USUAL_WINDUP = PunchConfig().windup_ticks


class Bout(NamedTuple):
    """How a match on the ladder went, until the ladder's page has answered it."""

    profile_id: str
    key: str
    won: bool
    is_first_win: bool
    mashed: bool = False
    """Whether a boss was beaten, but with too little blocking for the win to count."""


class CareerRecords(ModeRecords[VersusMatch]):
    """Each player's place, victories and reading of punches, which are kept in their profiles."""

    bout: Bout | None = None
    ladder: Ladder
    """The ladder that is being climbed, which is set when its page opens."""

    def prepared(self, plan: Plan) -> Plan:
        """Return the plan with the challenger's handicap."""
        return evolve(plan, handicaps=(STEPS[self._seats.handicap(CHALLENGER)], Handicap()))

    def overhear(self, live: LiveMatch) -> None:
        """Count a finished match in the career of each person who played it."""
        if live.simulated:
            return
        household, setup = self._seats.household, live.presenter.setup
        is_rung = live.plan.host == RIVAL_MODE and live.counts_for_records
        for player in live.match.participants:
            if profile := household.playing(setup, player):
                won = _has_won(live, player)
                profile.career.victories += won
                if (reads := _reads(live, player)).faced:
                    profile.career.add_reads(date.today(), reads)
                if player == CHALLENGER and is_rung:
                    self._climb(profile, live, won)
                if won or reads.faced:
                    household.save()

    def _climb(self, profile: Profile, live: LiveMatch, won: bool) -> None:
        career, key, match = profile.career, live.plan.challenge or "", live.match
        mashed = not won and isinstance(match, BossMatch) and match.verdict is Verdict.VICTORY
        # A rematch from the results must not cost a first win its tick or its belt's ceremony.
        if self.bout != Bout(profile.id, key, won=True, is_first_win=True):
            self.bout = Bout(profile.id, key, won, won and key not in career.beaten, mashed)
        if won:
            career.beaten.add(key)
            career.belts |= self.ladder.belts(career.beaten)


def _has_won(live: LiveMatch, player: int) -> bool:
    """Return whether the player won. Against a boss, only a win that earns a medal counts."""
    if isinstance(match := live.match, BossMatch):
        people = [each for each in match.participants if each in live.presenter.setup.people_here]
        is_last = len(match.fights) == len(match.course.bosses)
        return is_last and Medal.WIN in medals_of(match.fight, people)
    return isinstance(match, VersusMatch) and match.result().winner == player


def _reads(live: LiveMatch, player: int) -> Reads:
    """Count a player's reads, unless they had longer than usual to see the punches coming."""
    match = live.match
    if not isinstance(match, VersusMatch) or match.tuned or match.handicaps[player - 1]:
        return Reads()
    if live.presenter.setup.speed != 1 or match.first_config.punch.windup_ticks != USUAL_WINDUP:
        return Reads()
    replay = live.replay()
    return Reads.of(chain.from_iterable(replay.strides(replay.start())), player)
