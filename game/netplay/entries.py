"""What each computer tells the other about its player."""

from fractions import Fraction

from attrs import evolve

from game.controllers.registry import selectable_names
from game.modes.registry import all_beasts
from game.render.palette import is_built_in
from game.shell.controllers import Controllers
from game.shell.settings import Settings
from rules.core.seat import Occupant, Seat
from rules.core.setup import CHARACTERS
from rules.netplay.status import Entry
from ui.phrases import PLAYER


def entry_of(settings: Settings, controllers: Controllers, player: int) -> Entry:
    """Return the entry of whoever has this computer's first side, and is to be `player`."""
    setup = settings.setup
    seat, look = setup.seats[1], setup.characters[0]
    if controllers.is_simulated(seat.source):
        seat = Seat(Occupant.SIMULATED, seat.controller)
    elif seat.is_person:
        # Both computers store the same replay, so neither player is "here" in it.
        seat = Seat(Occupant.PERSON_ELSEWHERE, seat.controller)
    delay, _ = controllers.delays(evolve(setup, speed=Fraction(1)))
    return Entry(seat.source, built_in(look, player), setup.names[0], delay, settings.speed_percent)


def built_in(look: str, player: int) -> str:
    """Return the look if every game has it, or else the side's usual one."""
    return look if is_built_in(look, all_beasts()) else CHARACTERS[player - 1]


def names_at_home(name: str, player: int) -> tuple[str, str]:
    """Return names for the pages and controllers that know any one player here as 1P."""
    return (name, "") if player == 1 else (name or PLAYER.filled(player).english, name)


def is_known(source: str, look: str) -> bool:
    """Return whether every game has this controller and look. Other words could hold any text."""
    seat = Seat.of(source)
    controller = source if seat.is_bot else seat.controller
    return controller in selectable_names() and is_built_in(look, all_beasts())
