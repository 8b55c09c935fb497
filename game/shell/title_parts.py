"""What any title page is made from."""

from collections.abc import Callable, Iterator

from attrs import frozen

from game.match.mode import Mode
from game.match.presenter import Camera, Presenter
from rules.core.match import Match
from rules.core.setup import Setup
from ui.toolkit.menu import Button


@frozen
class TitleParts:
    """What a title page shows, and where it leads."""

    buttons: list[Button]
    """The first of these leads to the page of modes."""
    mode: Mode
    present: Callable[[Match, Setup, Camera], Presenter]
    preloads: Iterator[object]
    in_motion: Callable[[], bool]
    """This says whether either side has chosen to play by moving their arms."""
    seat: Callable[[str, int], object]
    """This gives the named controller to one person or two. One alone is given a bot to fight."""
    fight: Callable[[], object]
    """This starts a match at once, between whoever has been seated."""
