"""The bands as a controller."""

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from game.controllers.bands import BANDS
from game.controllers.wrists.controller import WristController
from game.shell.controllers import Controllers
from ui import phrases
from ui.pages.gesture_hint import draw_no_band
from ui.toolkit import icons
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.controllers.bands.devices import Bands

SIMULATED_FLAG = "--simulated-bands"


class BandsController(WristController):
    name = BANDS
    label = ally_label = Label(icons.band, phrases.BANDS)
    about = phrases.ABOUT_BANDS
    flags: ClassVar = {SIMULATED_FLAG: "use four simulated wristbands", **WristController.flags}

    @cached_property
    def devices(self) -> "Bands":
        """The wristbands in their four slots, real or simulated, set up when first asked for."""
        from game.controllers.bands.devices import Bands

        return Bands(SIMULATED_FLAG in self._flags, self._warn)

    def draw_status(self, pen: Pen) -> None:
        """Draw a notice that no band is connected, if none is."""
        if not any(each.streaming for each in self.fists()):
            draw_no_band(pen)


def bands_of(controllers: Controllers) -> "Bands":
    """Return the wristbands' devices, for tools that measure the bands themselves."""
    controller = controllers[BANDS]
    assert isinstance(controller, BandsController)
    return controller.devices
