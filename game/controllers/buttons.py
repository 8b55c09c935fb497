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
        return self._read(player, self._settings.players[player].keys, [None])

    def found(self) -> Found:
        return Found(1)

    def keys(self, player: int) -> dict[Move, str]:
        layout = self._settings.players[player].keys
        return {move: self._buttons.printed_on(key) for move, key in layout.items()}

    def is_joining(self, player: int, press: Press) -> bool:
        return press == Press(self._settings.players[player].keys[JOINING_MOVE])


class GamepadController(_ButtonController):
    name = "gamepad"
    label = ally_label = Label(icons.gamepad, phrases.GAMEPAD)
    about = phrases.ABOUT_GAMEPAD

    def read(self, player: int) -> Iterator[Input]:
        return self._read(player, self.keys(player), self._pads_of(player))

    def keys(self, player: int) -> dict[Move, str]:
        return self._settings.players[player].buttons

    def is_joining(self, player: int, press: Press) -> bool:
        """Not while anyone is on a pad, since they may have picked up any."""
        return (
            press.pad is not None and not self.players and press.name in self.keys(player).values()
        )

    def found(self) -> Found:
        return Found(len(self._buttons.pads))

    def missing(self) -> list[Label]:
        without = (player for player in self.players if not self._pads_of(player))
        return [Label(icons.gamepad, phrases.NEEDS_GAMEPAD.filled(player)) for player in without]

    def _pads_of(self, player: int) -> list[int]:
        """Someone who plays alone on a pad may pick up any."""
        if len(self.players) == 1:
            return self._buttons.pads
        return [self._buttons.seats[player]] if player in self._buttons.seats else []
