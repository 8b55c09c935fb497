"""The pages that only versus has."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product

from attrs import Factory, define, field

from game.match.mode import DEFAULT_RULES
from game.modes.versus.mode import VersusMode
from game.modes.versus.presenter import VersusPresenter
from game.modes.versus.rivalry import Rivalry
from game.players.profile import Profile
from game.players.renaming import Renaming
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.scenes.fighter_select import FighterSelectScene
from game.shell.scenes.players import PlayersScene
from game.shell.seats import Seats
from rules.core.handicap import STEPS
from rules.core.inputs import PLAYERS
from rules.core.setup import Setup
from rules.versus.quick import QUICK
from rules.versus.rivalry import MOST_TAKING_TURNS, Matchup, Series, Steps
from ui.hud.versus.handicap import draw_step
from ui.pages import matchups, rule_sets
from ui.pages import rivalry as page
from ui.pages.common import back_button
from ui.pages.players import go_button
from ui.pages.results import draw_table
from ui.pages.tiles import Tile, tile_row
from ui.phrases import BACK, Phrase
from ui.phrases import players as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, half_left
from ui.toolkit.menu import Button, Callback
from ui.toolkit.paint import OUTLINED
from ui.toolkit.pen import Pen


@define
class RivalsSelectScene(FighterSelectScene):
    """The page of fighters before versus, which also sets the series and the rules."""

    _rivalry: Rivalry = field(kw_only=True)
    _mode: VersusMode = field(kw_only=True)

    def buttons(self) -> list[Button]:
        series = page.series_dial(self._rivalry.series.length, self._switch_series)
        buttons = [*super().buttons(), series, page.handicap_button(self._set_handicaps)]
        if self._mode.offers_rules:
            buttons.append(rule_sets.rules_dial(self._mode.rules == QUICK, self._switch_rules))
        return buttons

    def draw_page(self, pen: Pen) -> None:
        super().draw_page(pen)
        page.draw_tally(pen, self._rivalry.tally(self._seats.setup), HALF, 200)
        for player in PLAYERS:
            x = half_left(player) + HALF / 2
            draw_step(pen, STEPS[self._seats.handicap(player)], x, 636, 34)
        if self._mode.rules == QUICK:
            rule_sets.draw_about_quick(pen)

    def _switch_rules(self, _way: int) -> None:
        self._mode.choose_rules(DEFAULT_RULES if self._mode.rules == QUICK else QUICK)

    def _switch_series(self, _way: int) -> None:
        self._rivalry.series = Series(1 if self._rivalry.series.length > 1 else 3)

    def _set_handicaps(self) -> None:
        self.stack.open(MatchupScene(self._renderer, self._seats))

    def _fight(self) -> None:
        self._rivalry.start_afresh(self._seats.setup.names)
        super()._fight()


@define
class TableScene(Page):
    """The table of a finished match's figures, one step behind its results."""

    title = "Details"
    takes_gestures = True

    _presenter: VersusPresenter
    _wins: Mapping[int, int]

    def buttons(self) -> list[Button]:
        return tile_row(Tile(icons.back, BACK, self.go_back), [], [])

    def tick(self) -> None:
        super().tick()
        self._presenter.advance(())

    def show(self, renderer: Renderer) -> None:
        self._presenter.show()

    def draw_page(self, pen: Pen) -> None:
        presenter, outcome = self._presenter, self._presenter.match.fight.outcome
        assert outcome
        figures = {player: presenter.results_of(player) for player in PLAYERS}
        draw_table(pen, self.age, outcome, figures, presenter.portraits)
        page.draw_tally(pen, self._wins, 262, 790)


@define
class MatchupScene(Page):
    """The page that sets the handicap by asking who is playing whom. It leads to the ten steps."""

    title = "Handicap"
    takes_gestures = True

    _renderer: Renderer
    _seats: Seats

    def enter(self) -> None:
        choices = list(self._choices())
        self.menu.focus = choices.index(self._steps) if self._steps in choices else len(choices)

    def buttons(self) -> list[Button]:
        cards = [
            matchups.card(helped, steps == self._steps, partial(self._keep, steps))
            for steps, helped in self._choices().items()
        ]
        return [*cards, matchups.steps_button(self._ask_steps), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        characters = self._seats.setup.characters
        matchups.draw_matchups(
            pen, {p: self._renderer.portrait(characters[p - 1], p) for p in PLAYERS}
        )

    @property
    def _steps(self) -> Steps:
        return self._seats.handicap(1), self._seats.handicap(2)

    def _choices(self) -> dict[Steps, tuple[int, Matchup] | None]:
        """Return the steps of each choice, with whom it helps and why."""
        helping = product(self._seats.setup.people_here, Matchup)
        return {(0, 0): None} | {each.steps(player): (player, each) for player, each in helping}

    def _ask_steps(self) -> None:
        setup, steps = self._seats.setup, list(self._steps)
        self.stack.swap(HandicapScene(self._renderer, setup, steps, self._seats.set_handicaps))

    def _keep(self, steps: Steps) -> None:
        self._seats.set_handicaps(steps)
        self.stack.back()


@define
class HandicapScene(Page):
    """The page on which the players set their handicaps' steps, or answer the game's suggestion."""

    title = "Handicap steps"
    takes_gestures = True

    _renderer: Renderer
    _setup: Setup
    steps: list[int]
    _accept: Callable[[Steps], object]
    _decline: Callback | None = None
    """What to do if the steps are declined, given only when they are the game's suggestion."""

    @property
    def names(self) -> tuple[str, ...]:
        return self._setup.names

    def buttons(self) -> list[Button]:
        people = (p for p in PLAYERS if self._setup.seats[p].is_person_here)
        dials = [page.step_dial(p, self.steps[p - 1], partial(self._choose, p)) for p in people]
        if self._decline:
            return [*page.answer_buttons(self._done, self.go_back), *dials]
        return [*dials, page.done_button(self._done), back_button(self._done)]

    def go_back(self) -> None:
        """Leave the page. A suggestion is declined, and any other handicaps are kept as shown."""
        if not self._decline:
            self._done()
            return
        self.stack.back()
        self._decline()

    def draw_page(self, pen: Pen) -> None:
        faces = [self._renderer.portrait(self._setup.characters[p - 1], p) for p in PLAYERS]
        heading = phrases.CLOSER if self._decline else phrases.HANDICAP
        page.draw_handicaps(pen, heading, self.steps, faces)

    def _choose(self, player: int, step: int) -> None:
        self.steps[player - 1] = step

    def _done(self) -> None:
        self.stack.back()
        self._accept((self.steps[0], self.steps[1]))


@define
class PartyScene(PlayersScene):
    """The page that picks who takes turns.

    Pressing a name puts it in or takes it out, and each press of the guests' button adds a guest.
    """

    title = "Take turns"

    _go: Callable[[list[str]], object] = field(kw_only=True)
    party: list[str] = Factory(list)
    _heading: Phrase = field(default=phrases.WINNER_STAYS, init=False)
    _pick: Callable[[str], object] = field(
        default=Factory(lambda self: self._toggle, takes_self=True), init=False
    )

    def buttons(self) -> list[Button]:
        enough = len(self.party) >= len(PLAYERS)
        return [*super().buttons(), go_button(partial(self._go, self.party) if enough else None)]

    def draw_page(self, pen: Pen) -> None:
        super().draw_page(pen)
        pen.text(phrases.PICK_SOME, HALF, 166, 34, OUTLINED)

    def rename(self, renaming: Renaming) -> None:
        """Change a player's name in the party that has been picked so far."""
        self.party = list(map(renaming, self.party))

    def _mark(self, profile: Profile) -> int | None:
        return 2 if profile.name in self.party else None

    def _guests(self) -> Phrase:
        return phrases.MORE_GUESTS.filled(self.party.count(""))

    def _toggle(self, name: str) -> None:
        if len(self.party) < MOST_TAKING_TURNS and not (name and name in self.party):
            self.party.append(name)
        else:
            self.party = [each for each in self.party if each != name]
