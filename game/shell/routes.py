"""Where a mode's pages can lead."""

from collections.abc import Callable

from attrs import frozen

from game.match.mode import Plan
from game.shell.scene import Scene


@frozen
class Routes:
    """The ways from a mode's pages to other pages and into a match."""

    open: Callable[[Scene], object]
    """Show a scene on top of the present one."""
    start: Callable[[Plan], object]
    """Start a match, after any pages that come before it."""
    to_players: Callable[[], object]
    """Show the list of players, which leads to their medals and calendars."""
    to_controllers: Callable[[int], object]
    """Let the player on a side choose what to play with."""
