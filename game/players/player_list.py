"""Every profile, with what copies of the game need in order to agree on who is who."""

from collections.abc import Sequence
from copy import deepcopy

from attrs import Factory, define

from game.platform.errors import UserError
from game.players.profile import Activity, Profile, key_of, new_id
from game.players.renaming import Renaming
from game.storage.kept import with_changes

CHOICES = "character", "source", "handicap", "offered_mitts"


@define
class PlayerList:
    profiles: dict[str, Profile] = Factory(dict)
    """Every profile, by the `key_of` its name."""
    deleted: list[str] = Factory(list)
    """The ids of deleted players, so that a copy of the game that still has one drops them."""
    unfinished: list[Renaming] = Factory(list)
    """The renamings that have not yet reached every other file, oldest first."""

    def is_being_removed(self, name: str) -> bool:
        """Return whether some files may still hold this name for the player who gave it up."""
        given_up = any(each.matches(name) for each in self.unfinished)
        return given_up and key_of(name) not in self.profiles

    def begin(self, renaming: Renaming) -> None:
        """Rename or delete a player in this list, and add the renaming to `unfinished`.

        Raise `UserError` if the new name is in use, or is still being taken out of files.
        """
        if renaming.new and not renaming.matches(renaming.new):
            if key_of(renaming.new) in self.profiles:
                raise UserError(f'there is already a player called "{renaming.new}"')
            if self.is_being_removed(renaming.new):
                raise UserError(f'"{renaming.new}" is still being taken out of some files')
        self.give_ids()
        if (profile := self.profiles.get(key_of(renaming.old))) and not renaming.new:
            self.deleted.append(profile.id)
        self.follow([renaming])
        self.unfinished.append(renaming)

    def give_ids(self) -> None:
        """Give a new id to each profile that has none."""
        for profile in self.profiles.values():
            profile.id = profile.id or new_id()

    def renamings_since(self, earlier: "PlayerList") -> list[Renaming]:
        """Return what has become of each player of `earlier` who is now renamed or deleted."""
        names = {each.id: each.name for each in self.profiles.values() if each.id}
        names |= dict.fromkeys(self.deleted, "")
        return [
            Renaming(each.name, names[each.id])
            for each in earlier.profiles.values()
            if names.get(each.id, each.name) != each.name
        ]

    def follow(self, renamings: Sequence[Renaming]) -> None:
        """Rename or drop profiles and the wins against them, all at once, so names may swap."""
        names = {key_of(each.old): each.new for each in renamings}
        keys = {old: key_of(new) for old, new in names.items()}
        given = set(filter(None, keys.values()))
        kept = {}
        for key, profile in self.profiles.items():
            profile.name = names.get(key, profile.name)
            wins = ((keys.get(loser, loser), count) for loser, count in profile.wins.items())
            profile.wins = {loser: count for loser, count in wins if loser}
            if profile.name if key in names else key not in given:
                kept[profile.key] = profile
        self.profiles = kept


def merge_lists(stored: PlayerList, before: PlayerList, after: PlayerList) -> PlayerList:
    """Add to `stored` what one copy of the game has changed between `before` and `after`."""
    if renamings := stored.renamings_since(after):
        before, after = deepcopy(before), deepcopy(after)
        before.follow(renamings)
        after.follow(renamings)
    for key, new in after.profiles.items():
        if key in stored.profiles:
            merge_profile(stored.profiles[key], before.profiles.get(key, Profile()), new)
        else:
            stored.profiles[key] = new
    stored.give_ids()
    return stored


def merge_profile(stored: Profile, before: Profile, after: Profile) -> None:
    """Apply to `stored`, in place, the changes from `before` to `after`.

    Counts add up, so that two copies of the game lose none of each other's.
    """
    for name in CHOICES:
        if getattr(before, name) != getattr(after, name):
            setattr(stored, name, getattr(after, name))
    stored.medals |= after.medals
    stored.career.merge(before.career, after.career)
    stored.best |= {drill: max(n, stored.best.get(drill, 0)) for drill, n in after.best.items()}
    stored.calibrations = with_changes(stored.calibrations, before.calibrations, after.calibrations)
    for day, activity in after.days.items():
        stored.add_activity(day, activity.plus(before.days.get(day, Activity()), -1))
    for loser, wins in after.wins.items():
        stored.wins[loser] = stored.wins.get(loser, 0) + wins - before.wins.get(loser, 0)
