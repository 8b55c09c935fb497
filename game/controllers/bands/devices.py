"""The wristbands, over Bluetooth LE."""

from game.controllers.bands import BANDS
from game.controllers.bands.profiles import load_profiles
from game.controllers.wrists.devices import Devices
from sensors.radio.adapter import Problem
from sensors.radio.radio import Radio
from ui.phrases import Phrase
from ui.phrases import wrists as phrases
from ui.toolkit import icons

ADVICE = {
    Problem.NO_RADIO: phrases.NO_BLUETOOTH,
    Problem.OFF: phrases.BLUETOOTH_OFF,
    Problem.DENIED: phrases.BLUETOOTH_REFUSED,
}


class Bands(Devices):
    name = BANDS
    icon = staticmethod(icons.band)
    wording = phrases.OF_BANDS

    @property
    def advice(self) -> Phrase | None:
        """What to tell the players if Bluetooth is absent, off or refused, or else None."""
        return ADVICE[self.problem] if self.problem else None

    def _new_radio(self) -> Radio:
        # Imported late, so that a game on the keyboard starts without bleak.
        from sensors.radio.bleak_adapter import BleakAdapter

        profiles, errors = load_profiles()
        for error in errors:
            self._warn(str(error))
        return Radio(BleakAdapter(), profiles)
