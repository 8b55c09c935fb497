"""What a boss match adds to the leaderboards and to its players' medals."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from game.modes.boss.scores import ScoreEntry, load_scores, record
from game.platform.errors import UserError
from game.players.profile import Profile, key_of, medal_key
from game.players.rewards import medals_from, prize_for
from game.shell.live_match import LiveMatch
from game.shell.mode_records import ModeRecords
from rules.boss.match import BossMatch
from rules.boss.medals import Medal, medals_of, won_by_mashing
from rules.core.setup import Setup


class BossRecords(ModeRecords[BossMatch]):
    """The scores and medals of the boss modes. The attributes describe the last finished match."""

    entry: ScoreEntry | None = None
    place: int | None = None
    """The entry's place on its leaderboard, if it made the board."""
    new_medals: Sequence[Medal] = ()
    mashed = False
    """Whether a victory was denied medals because it came from mashing."""
    prizes: Mapping[int, Mapping[str, str]] = MappingProxyType({})
    """What each player won to wear: the boss that gave it, for each field of `Look`."""

    def scores(self) -> list[ScoreEntry]:
        """Read the stored scores of every leaderboard."""
        return load_scores(self._warn)

    def welcome(self, profile: Profile) -> None:
        """Give a winner's medal for each boss that a stored score under this name shows beaten."""
        for entry in load_scores(lambda _: None):
            setup = entry.setup
            people = (p for p in entry.players if setup.seats[p].is_person_here)
            theirs = any(key_of(setup.names[p - 1]) == profile.key for p in people)
            if theirs and entry.board.boss and entry.cleared:
                profile.medals.add(medal_key(entry.board.boss, Medal.WIN))

    def finish(self, live: LiveMatch[BossMatch]) -> None:
        """Award a finished match's medals and store its score, if it counts for the records."""
        self.entry, self.place, self.new_medals, self.prizes = None, None, (), {}
        self.mashed = False
        match = live.match
        if live.counts_for_records:
            self._award(match, live.presenter.setup)
            self.entry = ScoreEntry.of(match, live.presenter.setup)
            try:
                self.place = record(self.entry, self.scores())
            except UserError as error:
                self._warn(str(error))

    def _award(self, match: BossMatch, setup: Setup) -> None:
        people = [player for player in match.participants if player in setup.people_here]
        earned = [(it.boss.key, medal) for it in match.fights for medal in medals_of(it, people)]
        self.mashed = bool(people) and any(won_by_mashing(it, people) for it in match.fights)
        profiles = {p: self._seats.household.playing(setup, p) for p in match.participants}
        # Two guests share a profile, so what is new to each is found before anything is added.
        new = {
            player: [
                (boss, each) for boss, each in earned if each not in medals_from(profile, boss)
            ]
            for player, profile in profiles.items()
            if profile
        }
        for profile in filter(None, profiles.values()) if earned else ():
            profile.medals |= {medal_key(*each) for each in earned}
            self._seats.household.save()
        medals = {medal for own in new.values() for _, medal in own}
        self.new_medals = [medal for medal in Medal if medal in medals]
        self.prizes = {player: prize for player, own in new.items() if (prize := prize_for(own))}
