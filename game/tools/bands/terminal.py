"""What the actions share: waiting for the radio, and telling the user how it goes."""

import sys
from collections.abc import Callable, Collection

from game.controllers.bands.devices import Bands
from game.controllers.fists import SLOTS, Slot
from game.platform.errors import UserError
from game.tools.bands.radio import ADVICE, polling
from sensors.radio.adapter import Problem

CONNECT_S = 60
WAKE = "wake the band, bring it close, and disconnect it from any phone"


def connect(
    bands: Bands, players: Collection[int], meanwhile: Callable[[], object] = lambda: None
) -> list[Slot]:
    """Connect these players' assigned bands, and return their slots once all of them stream.

    `meanwhile` is called while waiting. Raises `UserError` if a band does not connect in time.
    """
    slots = [slot for slot in SLOTS if slot in bands.bindings and slot.player in players]
    bands.use({slot.player for slot in slots})
    if not slots:
        raise UserError("no band is assigned; pair in the game, or see `dualfist bands assign -h`")
    say(f"Connecting {', '.join(map(str, slots))}...")
    for _ in polling(CONNECT_S):
        meanwhile()
        bands.poll()
        check(bands.problem)
        if not (missing := [slot for slot in bands.missing() if slot in slots]):
            return slots
    cause = bands.failure(missing[0]) or f"not in sight, or it has no profile; {WAKE}"
    raise UserError(f"{missing[0]}: {cause}")


def check(problem: Problem | None) -> None:
    """Raise `UserError` with advice if Bluetooth has a problem."""
    if problem:
        raise UserError(ADVICE[problem])


def say(text: str) -> None:
    """Print a line of progress to standard error."""
    print(text, file=sys.stderr)
