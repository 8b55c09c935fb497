"""What a mode shows: its presenter, and its part of the pages that all modes share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar

from attrs import define, frozen

from game.match.mode import Plan
from game.match.presenter import Presenter
from game.players.profile import Profile
from game.players.renaming import Renaming
from game.render.renderer import Renderer
from game.shell.controllers import Controllers
from game.shell.live_match import LiveMatch
from game.shell.scene import Scene, SceneStack
from game.shell.seats import Seats
from game.shell.settings import Settings
from rules.core.inputs import Action
from rules.core.match import Replay
from ui import phrases
from ui.pages import results
from ui.pages.modes import ModeCard
from ui.pages.replays import Listing
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.menu import Button, Callback, caption
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label


@frozen
class Lesson:
    title: Phrase
    advice: Phrase
    moves: tuple[Action, ...]
    """Those whose keys are shown."""
    replays: Callable[[], Iterable[Replay]]
    """Played one after another, round and round."""


@frozen
class Exits:
    """The ways on from the results."""

    play: Callable[[Plan], object]
    rematch: Plan
    change: Callback
    home: Callback
    restart: Callable[[Plan], object]
    """As from the page of fighters: with whoever is now on each side, in any mode."""
    watch: Callback
    set_up: tuple[Label, Callback] | None
    """If a controller that was used has a page for that."""


@define
class ModeScreens(ABC):
    presenter: ClassVar[type[Presenter]]
    lessons: ClassVar[Sequence[Lesson]] = ()
    lessons_label: ClassVar[Label]
    results_ticks: ClassVar[int] = results.SETTLED_TICKS
    """Before the results have buttons, since someone may still be hammering at them."""

    mode: Any
    stack: SceneStack
    renderer: Renderer
    settings: Settings
    controllers: Controllers
    seats: Seats
    start: Callable[[Plan], object]
    players_scene: Callable[[], Scene]

    @property
    def select_parts(self) -> tuple[Renderer, Settings, Controllers, Seats]:
        return self.renderer, self.settings, self.controllers, self.seats

    @abstractmethod
    def cards(self) -> list[tuple[ModeCard, Callback]]:
        """For the page of modes."""

    def title_buttons(self) -> list[Button]:
        return []

    @abstractmethod
    def select_scene(self, plan: Plan) -> Scene:
        """The page of fighters, to which the results go back."""

    def listing(self, replay: Any, listing: Listing) -> Listing:
        """For the list of replays. `listing` has the two players, and no ending."""
        return listing

    def intercept(self, plan: Plan, players: int, start: Callable[[Plan], object]) -> bool:
        """A match of any mode is about to start. True if a page has been opened instead."""
        return False

    def prepared(self, plan: Plan) -> Plan:
        """With what the players who are now seated bring to it."""
        return plan

    def begin(self, live: LiveMatch) -> None:  # noqa: B027
        """A match has been made."""

    def welcome(self, profile: Profile) -> None:  # noqa: B027
        """Give a new profile whatever was earned under its name."""

    def rename(self, renaming: Renaming) -> None:  # noqa: B027
        """Change a player's name wherever the mode holds it in memory."""

    def finish(self, live: LiveMatch) -> None:  # noqa: B027
        """A match has been decided."""

    def results_buttons(self, live: LiveMatch, exits: Exits) -> list[Button]:
        label, action = exits.set_up or (Label(icons.home, phrases.TO_TITLE), exits.home)
        return [
            results.rematch_button(partial(exits.play, exits.rematch)),
            results.change_button(exits.change),
            Button(results.LEFT_BUTTON, caption(label.icon, label.words), action),
            results.watch_button(exits.watch),
        ]

    def draw_over_results(self, pen: Pen, live: LiveMatch, age: int) -> None:  # noqa: B027
        """What the window shows there and a replay does not."""
