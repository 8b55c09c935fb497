"""What lasts from one versus match to the next: the series, the queue and the tally."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from attrs import Factory, define, evolve, frozen

from game.match.mode import Plan
from game.players.profile import Profile
from game.players.renaming import Renaming
from game.shell.live_match import LiveMatch
from game.shell.mode_records import ModeRecords
from rules.core.handicap import STEPS
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.setup import Setup
from rules.training.drills import Drill
from rules.versus.match import VersusMatch
from rules.versus.rivalry import Series, Steps, Turns, suggested_steps
from rules.versus.statistics import lead_of
from rules.versus.tips import Tip, tips_for

DRILLS = {
    Tip.BLOCK: Drill.MITTS,
    Tip.PACE: Drill.BAG,
    Tip.COUNTER: Drill.COUNTERS,
    Tip.READ: Drill.READING,
}


@frozen
class Advice:
    """A tip for one player, and the drill that goes with it."""

    player: int
    tip: Tip
    drill: Drill


@define
class Rivalry(ModeRecords[VersusMatch]):
    """The records of versus: the current series, the queue of players and who has beaten whom."""

    series: Series = Factory(Series)
    party: Sequence[str] = ()
    """The names of the players who take turns, or nothing if they do not."""
    turns: Turns | None = None
    advice: Advice | None = None
    """The tip that follows the last finished match, if there is one."""
    _tips_given: set[tuple[str | int, Tip]] = Factory(set)
    _leads: list[float] = Factory(list)
    _leads_of: Hashable = None
    _unnamed_wins: dict[Hashable, Counter[int]] = Factory(lambda: defaultdict(Counter))

    def start_afresh(self, names: Sequence[str]) -> None:
        """Start a new series between the two players named, and queue the rest of the party."""
        self.series = Series(self.series.length)
        waiting = list((Counter(self.party) - Counter(names)).elements())
        self.turns = Turns(dict(zip(PLAYERS, names, strict=True)), waiting) if waiting else None

    def rename(self, renaming: Renaming) -> None:
        """Rename a player in the party and the queue. A deleted player's turn goes to a guest."""
        self.party = tuple(map(renaming, self.party))
        if turns := self.turns:
            turns.playing = {player: renaming(name) for player, name in turns.playing.items()}
            turns.waiting = list(map(renaming, turns.waiting))

    def prepared(self, plan: Plan) -> Plan:
        """Return the plan with the seated players' handicaps."""
        first, second = (STEPS[self._seats.handicap(player)] for player in PLAYERS)
        return evolve(plan, handicaps=(first, second))

    def begin(self) -> None:
        """Start a new series as a match begins, if the last one has been won."""
        if self.series.winner:
            self.series = Series(self.series.length)

    def finish(self, live: LiveMatch[VersusMatch]) -> None:
        """Count a finished match in the series, the queue and the two players' tally of wins."""
        match, setup = live.match, live.presenter.setup
        if (pairing := (_pair(setup), match.handicaps, live.mode.rules)) != self._leads_of:
            self._leads, self._leads_of = [], pairing
        self._leads.append(lead_of(match.fight, 1))
        self.series.tallies.append({p: each.tally for p, each in match.fight.fighters.items()})
        self.series.record(winner := match.result().winner)
        self.advice = self._advise(match, setup) if self.series.winner else None
        if not winner:
            return
        if self.turns and self.series.winner:
            self.turns.record(winner)
        if named := self._named(setup):
            wins, loser = named[winner].wins, named[opponent_of(winner)].key
            wins[loser] = wins.get(loser, 0) + 1
            self._seats.household.save()
        else:
            self._unnamed_wins[_pair(setup)][winner] += 1

    def tally(self, setup: Setup) -> dict[int, int]:
        """Return how many matches each side of `setup` has won against the other, by player.

        Two named players' tally is saved. One with a guest or a bot lasts until the game closes.
        """
        if named := self._named(setup):
            return {p: named[p].wins.get(named[opponent_of(p)].key, 0) for p in PLAYERS}
        return {player: self._unnamed_wins[_pair(setup)][player] for player in PLAYERS}

    def take_suggestion(self, match: VersusMatch, setup: Setup) -> Steps | None:
        """Return the handicaps to suggest after a one-sided run of matches, or else None.

        A suggestion is made only between series, to two people who are not taking turns with
        others. It is made once, and then needs new matches to be made again.
        """
        mid_series = any(self.series.wins.values()) and not self.series.winner
        if self.turns or mid_series or not all(each.is_person for each in setup.seats.values()):
            return None
        first, second = map(STEPS.index, match.handicaps)
        if suggestion := suggested_steps((first, second), self._leads):
            self._leads = []
        return suggestion

    def _advise(self, match: VersusMatch, setup: Setup) -> Advice | None:
        """Choose a tip for the person who did worse, unless they have had them all this evening."""
        if not setup.people_here:
            return None
        player = min(setup.people_here, key=lambda each: lead_of(match.fight, each))
        profile = self._seats.household.playing(setup, player) or Profile()
        for tip in tips_for(*map(self.series.totals, (player, opponent_of(player)))):
            if (given := (profile.key or player, tip)) not in self._tips_given:
                self._tips_given.add(given)
                is_done = DRILLS[tip] is Drill.MITTS and Drill.MITTS in profile.best
                return Advice(player, tip, Drill.READING if is_done else DRILLS[tip])
        return None

    def _named(self, setup: Setup) -> dict[int, Profile]:
        profiles = {player: self._seats.household.playing(setup, player) for player in PLAYERS}
        named = {player: each for player, each in profiles.items() if each and each.name}
        return named if len({each.key for each in named.values()}) == len(PLAYERS) else {}


def _pair(setup: Setup) -> Hashable:
    seats = tuple(None if each.is_person_here else each for each in setup.seats.values())
    return setup.names, seats
