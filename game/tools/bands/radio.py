"""Waiting for the radio outside the frame loop, and what to say in a terminal if there is none."""

import time
from collections.abc import Iterator

from sensors.radio.adapter import Problem

POLL_S = 0.02
ADVICE = {
    Problem.NO_RADIO: "no Bluetooth was found; plug in a Bluetooth LE adapter"
    " (on Linux, also install bluez and start its service)",
    Problem.OFF: "Bluetooth is off; switch it on in the system's settings",
    Problem.DENIED: "the system refuses the use of Bluetooth; allow it in the privacy settings"
    " (on Linux, join the bluetooth group)",
}


def polling(seconds: float) -> Iterator[None]:
    """Yield after each short sleep, until `seconds` have passed."""
    deadline = time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        time.sleep(POLL_S)
        yield
