"""The keyboard and gamepads."""

from collections.abc import Iterator, Mapping, Sequence

from game.input.buttons import WAYS
from game.input.signals import Press
from game.shell.controller_parts import (
    JOINING_MOVE,
    Found,
    WithDevices,
    WithPrompts,
)
from game.shell.settings import DEFAULT_SOURCE, Move
from rules.core.inputs import Action, Input
from ui import phrases
from ui.toolkit import icons
from ui.toolkit.stickers import Label

SYNONYMS = {f"hat_{way}": f"dpad_{way}" for way in WAYS}
"""Settings saved on macOS may call the D-pad a hat."""


class _ButtonController(WithPrompts, WithDevices):
    def discard(self) -> None:
        """Forget presses that were made outside a running fight."""
        self._buttons.forget_presses()

    def _read(
        self, player: int, layout: Mapping[Move, str], pads: Sequence[int | None]
    ) -> Iterator[Input]:
        for (hand, action), name in layout.items():
            presses = [Press(SYNONYMS.get(name, name), pad=pad) for pad in pads]
            went_down = any(map(self._buttons.went_down, presses))
            if action is Action.RAISE:
                raised = went_down or any(map(self._buttons.is_held, presses))
                yield Input(player, hand, Action.RAISE if raised else Action.LOWER)
            elif went_down:
                yield Input(player, hand, action)


class KeyboardController(_ButtonController):
    name = DEFAULT_SOURCE
    label = ally_label = Label(icons.keyboard, phrases.KEYBOARD)
    about = phrases.ABOUT_KEYBOARD

    def read(self, player: int) -> Iterator[Input]:
        """Yield the player's punches and guards, from the keys that are bound to their moves."""
        return self._read(player, self._settings.players[player].keys, [None])

    def found(self) -> Found:
        """Report one keyboard, which is assumed always to be there."""
        return Found(1)

    def keys(self, player: int) -> dict[Move, str]:
        """Return what is printed on the key for each of the player's moves."""
        layout = self._settings.players[player].keys
        return {move: self._buttons.printed_on(key) for move, key in layout.items()}

    def is_joining(self, player: int, press: Press) -> bool:
        """Return whether the press is of that player's key for a left straight."""
        return press == Press(self._settings.players[player].keys[JOINING_MOVE])


class GamepadController(_ButtonController):
    name = "gamepad"
    label = ally_label = Label(icons.gamepad, phrases.GAMEPAD)
    about = phrases.ABOUT_GAMEPAD

    def read(self, player: int) -> Iterator[Input]:
        """Yield the player's punches and guards, from the buttons of their gamepad."""
        return self._read(player, self.keys(player), self._pads_of(player))

    def keys(self, player: int) -> dict[Move, str]:
        """Return the name of the gamepad button for each of the player's moves."""
        return self._settings.players[player].buttons

    def is_joining(self, player: int, press: Press) -> bool:
        """Return whether the press is of one of that player's move buttons, on any gamepad.

        Nobody joins this way while another player is on a gamepad, since they may have picked up
        any of them.
        """
        return (
            press.pad is not None and not self.players and press.name in self.keys(player).values()
        )

    def found(self) -> Found:
        """Return how many gamepads are plugged in."""
        return Found(len(self._buttons.pads))

    def missing(self) -> list[Label]:
        """Return a notice for each of this controller's players who has no gamepad."""
        without = (player for player in self.players if not self._pads_of(player))
        return [Label(icons.gamepad, phrases.NEEDS_GAMEPAD.filled(player)) for player in without]

    def _pads_of(self, player: int) -> list[int]:
        """Return the player's gamepads: all of them, if nobody else is playing on one."""
        if len(self.players) == 1:
            return self._buttons.pads
        return [self._buttons.seats[player]] if player in self._buttons.seats else []
