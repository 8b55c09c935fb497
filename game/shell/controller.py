"""A source of players' moves. `controller_parts.py` has everything else that one may do."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import ClassVar

from game.input.buttons import ButtonState
from game.match.mode import Mode
from game.shell.settings import Settings
from rules.core.inputs import Action, Command, Input
from rules.core.match import Match
from rules.core.seat import Seat
from ui.phrases import Phrase
from ui.toolkit.stickers import Label

Source = Callable[[], Iterable[Command]]
"""A function that returns one player's commands for the tick about to be played."""


class Controller:
    """A source of moves, shared by both players. It needs only a name, a label and `read`."""

    name: ClassVar[str]
    """This name stands for the controller in `--p1` and in stored files."""
    label: ClassVar[Label]
    about: ClassVar[Phrase | str] = ""
    """This text is shown where the controller is chosen, and in place of keys if it has none."""
    selectable: ClassVar[bool] = True
    """Whether players may choose the controller in the menus and keep it in their settings."""
    ally_label: ClassVar[Label | None] = None
    """A controller with this label is offered to a second player who joins a match."""
    physical: ClassVar[bool] = False
    """Whether people move their arms to play with the controller, and so burn calories."""
    flags: ClassVar[Mapping[str, str]] = {}
    """The controller's command-line flags, each with its help. "--flag=X" takes a value."""

    def __init__(
        self,
        buttons: ButtonState,
        settings: Settings,
        flags: Collection[str],
        warn: Callable[[str], None],
    ) -> None:
        """`flags` holds the controllers' flags that were given on the command line."""
        self._buttons, self._settings, self._flags, self._warn = buttons, settings, flags, warn

    @classmethod
    def check_flags(cls, flags: Collection[str]) -> None:
        """Raise `UserError` if a given flag has a bad value. This runs before any window opens."""

    @property
    def seat(self) -> Seat:
        """The seat of whoever plays with this controller."""
        return Seat.of(self.name)

    @property
    def delay_s(self) -> float:
        """The seconds by which a move is reported later than a key's. The rules make up for it."""
        return 0

    def read(self, player: int) -> Iterable[Input]:
        """Return the player's punches since the last call, and each hand's pose, changed or not."""
        return ()

    def source(self, player: int, mode: Mode, match: Match) -> Source:
        """Return a function that gives the player's commands for each tick of the match.

        By default they are the inputs from `read`, less any pose that a hand already has.
        """
        return changes_only(lambda: self.read(player), match)

    def discard(self) -> None:
        """Forget punches that were thrown outside a running fight."""


def changes_only(read: Callable[[], Iterable[Input]], match: Match) -> Source:
    """Return a source of the inputs from `read`, less any pose that a hand already has."""

    def changes(each: Input) -> bool:
        raised = match.fight.is_raised(each.player, each.hand)
        return each.action is not (Action.RAISE if raised else Action.LOWER)

    return lambda: filter(changes, read())
