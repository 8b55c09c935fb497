"""What a mode shows: its presenter, and its part of the pages that all modes share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic

from attrs import define, frozen

from game.audio.lines import Line
from game.match.highlights import Feat
from game.match.mode import Mode, Plan
from game.match.presenter import Presenter
from game.match.type_variables import MatchT, ReplayT
from game.render.renderer import Renderer
from game.shell.live_match import LiveMatch
from game.shell.mode_records import ModeRecords
from game.shell.routes import Routes
from game.shell.scene import Scene
from game.shell.seats import Seats
from rules.core.inputs import Action
from rules.core.match import Replay
from ui import phrases
from ui.pages import results
from ui.pages.modes import ModeCard
from ui.pages.replays import Listing
from ui.pages.tiles import Tile, tile_row
from ui.phrases import Phrase
from ui.phrases.career import GO_ON
from ui.phrases.players import WATCH
from ui.toolkit import icons
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label


@frozen
class Lesson:
    """One page of the tutorial: advice in words and as a picture, and replays that show it."""

    title: Phrase
    advice: Phrase
    picture: Callable[[Pen, int], None]
    """This draws the advice without words, around the origin, given the page's age in ticks."""
    moves: tuple[Action, ...]
    """The moves whose keys are shown."""
    replays: Callable[[], Iterable[Replay]]
    """This returns the lesson's replays, which are played one after another in a loop."""


@frozen
class Exits:
    """The actions that the buttons of a results page can take."""

    play: Callable[[Plan], object]
    """Play a plan at once, with the same players."""
    rematch: Plan
    """The plan for a rematch, to be given to `play`."""
    change: Callback
    """Go back to the page of fighters."""
    home: Callback
    restart: Callable[[Plan], object]
    """Start a plan of any mode as the page of fighters does, with whoever is now on each side."""
    watch: Callback
    set_up: tuple[Label, Callback] | None
    """The label and action that open a used controller's set-up page, or None if none has one."""

    @property
    def change_tile(self) -> Tile:
        return Tile(icons.people, phrases.CHANGE_FIGHTERS, self.change)

    @property
    def watch_tile(self) -> Tile:
        return Tile(icons.film, WATCH, self.watch)

    def row_to_host(self) -> list[Button]:
        """Return the buttons after a match that has a host, which lead back to the host's page."""
        return tile_row(Tile(icons.play, GO_ON, self.change), self.ways_out, [self.watch_tile])

    @property
    def ways_out(self) -> list[Tile]:
        """The tiles that lead to any set-up page, and to the title."""
        home = Tile(icons.home, phrases.TO_TITLE, self.home)
        if not self.set_up:
            return [home]
        label, action = self.set_up
        return [Tile(label.icon, label.words, action), home]


@define
class ModeScreens(ABC, Generic[MatchT, ReplayT]):
    """A mode's own pages, and its part of the shared ones. It shows records, and keeps none."""

    records_class: ClassVar[type[ModeRecords[Any]]] = ModeRecords
    introduced_by: ClassVar[str | None] = None
    """The key of a mode whose `introduction` may come before a match of this one."""
    lessons: ClassVar[Sequence[Lesson]] = ()
    lessons_label: ClassVar[Label]
    """The label of the mode's tab in the tutorial."""
    results_ticks: ClassVar[int] = results.SETTLED_TICKS
    """The results have no buttons for this long, since someone may still be punching."""

    mode: Mode[MatchT, ReplayT, Any, Any]
    records: ModeRecords[MatchT]
    renderer: Renderer
    seats: Seats
    routes: Routes

    @staticmethod
    @abstractmethod
    def presenter_class() -> type[Presenter[Any, Any]]:
        """Return the mode's presenter. Importing it only now lets the title come up sooner."""

    @abstractmethod
    def cards(self) -> list[tuple[ModeCard, Callback]]:
        """Return the mode's cards for the page of modes, each with what choosing it does."""

    def title_buttons(self) -> list[Button]:
        """Return any buttons that the mode adds to the title page."""
        return []

    @abstractmethod
    def select_scene(self, plan: Plan) -> Scene:
        """Return the page on which fighters are chosen for a match. The results go back to it."""

    def walk_up(self) -> None:
        """Do what the page of fighters would have done, for people who joined on the title page."""

    def introduction(self, plan: Plan, players: int) -> Scene | None:
        """Return a page to show before another mode's match, or None if its players need none.

        Only a mode that names this one as `introduced_by` asks. The page starts the match.
        """
        return None

    def listing(self, replay: ReplayT, listing: Listing) -> Listing:
        """Return a replay's row in the list of replays, with how the match ended filled in.

        `listing` is the row with its two players and no ending.
        """
        return listing

    def feat_of(self, event: object) -> Feat | None:
        """Return the feat that one of the rules' events is, if it is worth a place in a replay."""
        return None

    def line_of(self, live: LiveMatch[MatchT]) -> Line | None:
        """Return any spoken line about what the window shows of a match and its replay does not."""
        return None

    def draw_over_match(self, live: LiveMatch[MatchT], pen: Pen) -> None:
        """Draw whatever the window shows during a match and its replay does not."""

    def results_buttons(self, live: LiveMatch[MatchT], exits: Exits) -> list[Button]:
        """Return the buttons of the results page. The first has the focus."""
        if live.plan.host:
            return exits.row_to_host()
        again = Tile(icons.again, phrases.REMATCH, partial(exits.play, exits.rematch))
        return tile_row(again, exits.ways_out, [exits.change_tile, exits.watch_tile])

    def draw_results(self, pen: Pen, live: LiveMatch[MatchT], age: int) -> None:
        """Draw the results, which have been on show for `age` ticks, under their buttons.

        By default they are the presenter's, which is all that a replay shows.
        """
        live.draw(pen)
