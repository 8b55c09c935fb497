"""Who is on each side. A player's look, controller, calibration and handicap go with them."""

from attrs import Factory, define

from game.players.household import Household
from game.players.profile import GUESTS, Profile, key_of
from game.players.renaming import Renaming
from game.players.rewards import owns
from game.shell.controller_parts import (
    WithSetup,
)
from game.shell.controllers import Controllers
from game.shell.settings import DEFAULT_SOURCE, Settings
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.looks import Look, impersonal
from rules.core.seat import Seat
from rules.core.setup import CHARACTERS, LONGEST_NAME, Setup
from ui import phrases
from ui.hud.legend import Legend
from ui.phrases import Phrase
from ui.toolkit.stickers import Label


@define
class Seats:
    """Who plays on each side, and their choices, kept in both the settings and their profiles."""

    household: Household
    _settings: Settings
    _controllers: Controllers
    _guests_handicaps: dict[int, int] = Factory(dict)

    @property
    def setup(self) -> Setup:
        """The names, characters, controllers and speed with which a match would start now."""
        return self._settings.setup

    def look(self, player: int) -> Look:
        """Return the look that the player has chosen."""
        return Look.of(self._settings.players[player].character)

    def controller_label(self, player: int) -> Label:
        """Return the icon and name of the controller that the player has chosen."""
        return self._controllers[self.setup.sources[player - 1]].label

    def legend(self, player: int) -> Legend:
        """Return what the screen shows the player about playing with their controller."""
        return self._controllers.legend(player, self.setup.sources[player - 1])

    def name_in(self, setup: Setup, player: int) -> Phrase | str:
        """Return what a list calls the player: their name, a bot's level, or else their side."""
        source = setup.sources[player - 1]
        is_bot = setup.seats[player].is_bot and source in self._controllers
        unnamed = self._controllers[source].label.words if is_bot else phrases.PLAYER.filled(player)
        return setup.names[player - 1][:LONGEST_NAME] or unnamed

    def adopt_names(self) -> None:
        """Make a profile for each name in the settings that has none, with that side's choices.

        Renamings that were left unfinished are applied to the sides first.
        """
        for renaming in self.household.unfinished:
            self.rename(renaming)
        for chosen in self._settings.players.values():
            if chosen.name and not self.household.knows(chosen.name):
                profile = self.household.profile(chosen.name)
                profile.character = chosen.character
                profile.source = chosen.source if chosen.seat.is_person else ""
                self.household.save()

    def profile(self, player: int) -> Profile | None:
        """Return the profile of the person on that side, or None for a bot. Guests share one."""
        return self.household.playing(self._settings.setup, player)

    def name(self, player: int) -> str:
        """Return the name of whoever is on that side, which is empty for a guest or a bot."""
        return self._settings.setup.names[player - 1]

    def handicap(self, player: int) -> int:
        """Return the handicap step of whoever is on that side, which is 0 for a bot."""
        if not (profile := self.profile(player)):
            return 0
        return profile.handicap if profile.name else self._guests_handicaps.get(player, 0)

    def set_handicaps(self, steps: tuple[int, int]) -> None:
        """Set both sides' handicap steps. A named player's is saved, and a guest's is not."""
        for player, step in zip(PLAYERS, steps, strict=True):
            if not self._remember(player, "handicap", step):
                self._guests_handicaps[player] = step

    def set_character(self, player: int, character: str) -> None:
        """Set a side's fighter, and save it in the player's profile if they have a name."""
        self._settings.players[player].character = character
        self._remember(player, "character", character)

    def set_source(self, player: int, source: str) -> None:
        """Give a side the named controller, with any calibration that its player saved for it."""
        self.keep_calibrations()
        self._settings.players[player].source = source
        if self._remember(player, "source", source):
            self._restore_calibration(player, replacing=False, may_take=False)

    def seat_person(self, player: int) -> None:
        """Replace a bot on that side with the person who was there before, if a bot is there.

        They get their own controller, or else the other side's, or else the keyboard.
        """
        chosen, other = (self._settings.players[p] for p in (player, opponent_of(player)))
        if not chosen.seat.is_person:
            own = self.household.profile(chosen.name).source if chosen.name else ""
            self.set_source(
                player, self._usable(own) or self._usable(other.source) or DEFAULT_SOURCE
            )

    def walk_up(self, source: str, people: int) -> None:
        """Give the named controller to one person or two. One alone is given a bot to fight."""
        for player in PLAYERS[:people]:
            self.set_source(player, source)
        if people < len(PLAYERS) and self.setup.seats[PLAYERS[-1]].is_person:
            gentlest = next(each for each in self._controllers if each.seat.is_bot)
            self.set_source(PLAYERS[-1], gentlest.name)

    def sit(self, player: int, name: str) -> None:
        """Put the named player on a side, with their look, controller and calibration.

        If they are on the other side already, the two change places. An empty name is a guest.
        """
        self.keep_calibrations()
        chosen, other = (self._settings.players[p] for p in (player, opponent_of(player)))
        if name and key_of(name) == key_of(other.name):
            displaced, bot_there = chosen.name, not other.seat.is_person
            self._take_seat(player, name, may_take=True)
            if bot_there:
                other.name = GUESTS
            else:
                self._take_seat(opponent_of(player), displaced, may_take=True)
        else:
            self._take_seat(player, name, may_take=not self.name(opponent_of(player)))

    def rename(self, renaming: Renaming) -> None:
        """Change the name on a side. A deleted player's calibrations leave the controllers."""
        for player, chosen in self._settings.players.items():
            if renaming.matches(chosen.name) and not renaming.new:
                for controller in self._controllers.with_setup:
                    if controller.name == chosen.source or controller.calibration(player):
                        controller.restore_calibration(player, None, False)
        self._settings.rename(renaming)

    def keep_calibrations(self) -> None:
        """Save each named player's present calibration from their controller into their profile."""
        for player in PLAYERS:
            source, profile = self._settings.players[player].source, self._named(player)
            controller = self._controllers[source]
            if not (profile and isinstance(controller, WithSetup)):
                continue
            calibration = controller.calibration(player)
            if calibration and profile.calibrations.get(source) != calibration:
                profile.calibrations[source] = calibration
                self.household.save()

    def _take_seat(self, player: int, name: str, may_take: bool) -> None:
        chosen, profile = self._settings.players[player], self.household.profile(name)
        replacing = key_of(chosen.name) not in (GUESTS, profile.key)
        chosen.name = profile.name
        self._guests_handicaps.pop(player, None)
        if not owns(profile, Look.of(chosen.character)):
            chosen.character = CHARACTERS[player - 1]
        if replacing:
            chosen.character = impersonal(chosen.character)
        chosen.source = self._usable(profile.source) or chosen.source
        self.seat_person(player)
        if name:
            chosen.character = profile.character = profile.character or chosen.character
            profile.source = chosen.source
            self._restore_calibration(player, replacing, may_take)
            self.household.save()

    def _restore_calibration(self, player: int, replacing: bool, may_take: bool) -> None:
        """Give the side's controller the calibration in its player's profile.

        A guest's calibration stays for a player who has none, since the guest may just have given
        their name.
        """
        source, profile = self._settings.players[player].source, self._named(player)
        if profile and (replacing or source in profile.calibrations):
            controller = self._controllers[source]
            if isinstance(controller, WithSetup):
                controller.restore_calibration(player, profile.calibrations.get(source), may_take)

    def _remember(self, player: int, choice: str, value: object) -> bool:
        if profile := self._named(player):
            setattr(profile, choice, value)
            self.household.save()
        return profile is not None

    def _named(self, player: int) -> Profile | None:
        profile = self.profile(player) if self.name(player) else None
        return profile if profile and profile.name else None

    def _usable(self, source: str) -> str:
        known = source in self._controllers and self._controllers[source].selectable
        return source if known and Seat.of(source).is_person else ""
