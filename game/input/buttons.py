"""Which keys and buttons are down, and what they mean in a menu."""

from collections.abc import Callable

from game.input.signals import Plugged, Press
from rules.core.inputs import PLAYERS
from ui.toolkit.menu import MenuCommand

KEY_COMMANDS = {
    "arrow_up": MenuCommand.UP,
    "arrow_down": MenuCommand.DOWN,
    "arrow_left": MenuCommand.LEFT,
    "arrow_right": MenuCommand.RIGHT,
    "tab": MenuCommand.NEXT,
    "enter": MenuCommand.CONFIRM,
    "space": MenuCommand.CONFIRM,
    "escape": MenuCommand.BACK,
}
WAYS = ("up", "down", "left", "right")
PAD_COMMANDS = {
    **{f"{part}_{way}": MenuCommand[way.upper()] for part in ("dpad", "stick") for way in WAYS},
    "face_a": MenuCommand.CONFIRM,
    "face_b": MenuCommand.BACK,
    "start": MenuCommand.PAUSE,
}


def command_for(press: Press) -> MenuCommand | None:
    return (KEY_COMMANDS if press.pad is None else PAD_COMMANDS).get(press.name)


DELAY_TICKS, PERIOD_TICKS = 24, 3


class ButtonState:
    def __init__(self) -> None:
        self.pads: list[int] = []
        self.seats: dict[int, int] = {}
        """Each player's pad.

        Pads are given out in the order of plugging, and never change hands.
        """
        self.printed_on: Callable[[str], str] = str
        """Gives what is printed on a key, from its US name. The layout may change at any time."""
        self._held_ticks: dict[Press, int] = {}
        self._fresh: list[Press] = []

    def on_press(self, press: Press) -> bool:
        """Record a press or release. Return True only for a new press, and not for a repeat."""
        key = Press(press.name, pad=press.pad)
        if not press.down:
            self._held_ticks.pop(key, None)
        elif key not in self._held_ticks:
            self._held_ticks[key] = 0
            self._fresh.append(key)
            return True
        return False

    def on_plug(self, plugged: Plugged) -> None:
        """Record that a pad was plugged in or out, and give free pads to players who have none."""
        self.pads = [pad for pad in self.pads if pad != plugged.pad]
        self.pads += [plugged.pad] if plugged.connected else []
        self.seats = {player: pad for player, pad in self.seats.items() if pad in self.pads}
        free_seats = [player for player in PLAYERS if player not in self.seats]
        free_pads = [pad for pad in self.pads if pad not in self.seats.values()]
        self.seats.update(zip(free_seats, free_pads, strict=False))

    def release_keys(self) -> None:
        """Treat every keyboard key as released, for when the window will not hear of it."""
        self._held_ticks = {key: n for key, n in self._held_ticks.items() if key.pad is not None}

    def forget_presses(self) -> None:
        """Forget which buttons have just gone down. Those that are held stay held."""
        self._fresh.clear()

    def tick(self) -> None:
        """End the tick: forget its new presses, and count one more tick for each held button."""
        self.forget_presses()
        self._held_ticks = {key: ticks + 1 for key, ticks in self._held_ticks.items()}

    def went_down(self, press: Press) -> bool:
        """Return whether this key or button was newly pressed during this tick."""
        return press in self._fresh

    def is_held(self, press: Press) -> bool:
        return press in self._held_ticks

    def repeats(self, key: str) -> bool:
        """Return whether a key that is being held down acts again on this tick."""
        ticks = self._held_ticks.get(Press(key), 0) + 1
        return ticks >= DELAY_TICKS and ticks % PERIOD_TICKS == 0
