"""Everyone who plays on this computer."""

from collections.abc import Callable, Mapping, Sequence

from attrs import asdict

from game.platform.errors import UserError
from game.players.files import players_format
from game.players.player_list import PlayerList
from game.players.profile import GUESTS, Profile, composed, key_of, new_id
from game.players.renaming import Renaming
from game.storage.kept import KeptFile
from rules.core.setup import Setup

MOST_PLAYERS = 16


class Household:
    """The players' profiles, kept in step with players.json and with other copies of the game."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn, self._format = warn, players_format()
        self._file = KeptFile(self._format, warn, "players will not be remembered")
        self._list = self._file.load()
        self.on_new: list[Callable[[Profile], object]] = []
        """Listeners that may give a new profile what was earned under its name before then."""
        self.on_rename: list[Callable[[Renaming], object]] = []
        """Listeners that are told of each renaming, whichever copy of the game made it."""
        self.renamed_elsewhere: list[Renaming] = []
        """The renamings that other copies have made while this one ran, until a name is reused."""
        if not all(each.id for each in self.profiles.values()):
            self.save()

    @property
    def profiles(self) -> Mapping[str, Profile]:
        """Every profile, by key."""
        return self._list.profiles

    @property
    def named(self) -> list[Profile]:
        """Every profile but the one that guests share."""
        return [profile for profile in self.profiles.values() if profile.name]

    @property
    def unfinished(self) -> Sequence[Renaming]:
        """The renamings that have not yet reached every file."""
        return self._list.unfinished

    def knows(self, name: str) -> bool:
        """Return whether a profile has this name, in any letter case."""
        return key_of(name) in self.profiles

    def is_being_removed(self, name: str) -> bool:
        """Return whether a name that was given up is still being taken out of the stored files.

        A new player cannot take it yet, since their files would go with it.
        """
        return self._list.is_being_removed(name)

    def profile(self, name: str) -> Profile:
        """Return the profile with this name, which is made if there is none."""
        if not self.knows(name):
            self._list.profiles[key_of(name)] = Profile(composed(name), id=new_id())
            for listener in self.on_new:
                listener(self.profiles[key_of(name)])
        return self.profiles[key_of(name)]

    def playing(self, setup: Setup, player: int) -> Profile | None:
        """Return the profile of whoever is on that side, or None unless it is a person here.

        A person whose name has no profile gets the guests' one.
        """
        if player not in setup.people_here:
            return None
        name = setup.names[player - 1]
        return self.profile(name if self.knows(name) else GUESTS)

    def rename(self, profile: Profile, name: str) -> None:
        """Rename a player, or with no name delete them. Their other files follow later."""
        self.save()
        if self.profiles.get(profile.key) is not profile:
            return
        renaming = Renaming(profile.name, composed(name))
        try:
            with self._format.changing(self._warn) as stored:
                stored.begin(renaming)
        except UserError as error:
            self._warn(f"{error}; the player is unchanged")
        else:
            self._take(self._file.refreshed(self._list), made_here=renaming)

    def save(self) -> None:
        """Save this copy's changes, and take in those of any other."""
        self._take(self._file.exchange(self._list))

    def refresh(self) -> None:
        """Take in what another copy has saved. It costs little when there is nothing."""
        self._take(self._file.refreshed(self._list))

    def _take(self, merged: PlayerList | None, made_here: Renaming | None = None) -> None:
        """Adopt a merged list and tell the listeners of its renamings.

        Profiles are updated in place, because scenes hold them.
        """
        if merged is None:
            return
        renamings = merged.renamings_since(self._list)
        self._list.follow(renamings)
        for key, profile in merged.profiles.items():
            own = merged.profiles[key] = self.profiles.get(key, profile)
            for field, value in asdict(profile, recurse=False).items():
                setattr(own, field, value)
        self._list = merged
        heard = *self.renamed_elsewhere, *(each for each in renamings if each != made_here)
        self.renamed_elsewhere = [each for each in heard if not self.knows(each.old)]
        for renaming in renamings:
            for listener in self.on_rename:
                listener(renaming)
