"""Each player says who they are, and picks a fighter and what to play with."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import Factory, define, evolve

from game.match.mode import Plan, new_seed
from game.render.backdrops import STANCE, Lineup
from game.render.renderer import Renderer
from game.shell.routes import Routes
from game.shell.scene import Page
from game.shell.scenes.players import PlayersScene
from game.shell.scenes.wardrobe import WardrobeScene
from game.shell.seats import Seats
from rules.core.inputs import PLAYERS
from rules.core.setup import CHARACTERS
from ui import phrases
from ui.hud.legend import Legend
from ui.pages import select
from ui.pages.common import back_button
from ui.phrases.players import BOT, GUEST, WHO_IS
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

CHEERING_TICKS = 70


@define
class FighterSelectScene(Page):
    """The page before a match, on which each side picks a player, a fighter and a controller."""

    title = "Fighters"
    takes_gestures = True

    _renderer: Renderer
    _seats: Seats
    _routes: Routes
    plan: Plan
    players: Sequence[int] = PLAYERS
    _lineup: Lineup = Factory(Lineup)
    _cheers_end: dict[int, int] = Factory(dict)

    @property
    def sources(self) -> Sequence[str]:
        """The names of the controllers of the players who will be in the match."""
        return self._seats.setup.sources[: len(self.players)]

    @property
    def names(self) -> tuple[str, ...]:
        return self._seats.setup.names

    @property
    def legends(self) -> dict[int, Legend]:
        """What the page shows about each player's controls, by player."""
        return {player: self._seats.legend(self._side(player)) for player in self.players}

    def buttons(self) -> list[Button]:
        buttons = [self._main_button()]
        for player in self.players:
            side = self._side(player)
            buttons += self._character_buttons(player, self._seats.look(side).body)
            name = self._seats.name(side) or (GUEST if self._seats.profile(side) else BOT)
            buttons.append(select.name_button(player, name, partial(self._ask_who, side)))
            label = self._seats.controller_label(side)
            pick = partial(self._routes.to_controllers, side)
            buttons.append(select.source_button(player, label, pick))
        return [*buttons, back_button(self.go_back)]

    def tick(self) -> None:
        super().tick()
        for player, end in self._cheers_end.items():
            if end == self.age:
                self._lineup.play(player, STANCE)
        self._lineup.tick()

    def show(self, renderer: Renderer) -> None:
        self._lineup.show(renderer, self._seats.setup.characters)

    def draw_page(self, pen: Pen) -> None:
        select.draw_select(pen, phrases.CHOOSE, self.legends)
        select.draw_versus(pen)

    def _side(self, player: int) -> int:
        """Return the side of this computer's settings that a player has. A guest's is the first."""
        return player - self.players[0] + 1

    def _main_button(self) -> Button:
        return select.fight_button(self._fight)

    def _character_buttons(self, player: int, body: str) -> Iterator[Button]:
        """Yield a side's character buttons. Added characters share one, which cycles them."""
        rows = [(name, name) for name in CHARACTERS]
        if added := self._renderer.art.added_characters:
            shown = added.index(body) if body in added else 0
            rows.append((added[shown], added[(shown + (body in added)) % len(added)]))
        for row, (name, picked) in enumerate(rows):
            look = self._seats.look(self._side(player))._replace(body=name)
            face = self._renderer.portrait(str(look), player)
            pick = partial(self._pick_character, player, picked)
            yield select.character_button(player, (row, len(rows) + 1), face, name == body, pick)
        last = len(rows), len(rows) + 1
        yield select.wardrobe_button(player, last, partial(self._dress, self._side(player)))

    def _pick_character(self, player: int, character: str) -> None:
        look = self._seats.look(side := self._side(player))
        self._seats.set_character(side, str(look._replace(body=character)))
        self._lineup.play(player, "Win")
        self._cheers_end[player] = self.age + CHEERING_TICKS

    def _dress(self, player: int) -> None:
        self.stack.open(WardrobeScene(self._renderer, self._seats, player))

    def _ask_who(self, player: int) -> None:
        def sit(name: str) -> None:
            self._seats.sit(player, name)
            self.stack.back()

        self.stack.open(
            PlayersScene(self._renderer, self._seats, WHO_IS.filled(player), sit, side=player)
        )

    def _fight(self) -> None:
        """Start the match, and draw a new seed for the next one from this page."""
        plan, self.plan = self.plan, evolve(self.plan, seed=new_seed())
        self._routes.start(plan)
