"""Each player says who they are, and picks a fighter and what to play with."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from attrs import Factory, define, evolve

from game.match.mode import Plan, new_seed
from game.render.backdrops import STANCE, Lineup
from game.render.renderer import Renderer
from game.shell.parts import Shell
from game.shell.scene import Page
from game.shell.scenes.controller_select import ControllerSelectScene
from game.shell.scenes.players import PlayersScene
from game.shell.scenes.wardrobe import WardrobeScene
from rules.core.inputs import PLAYERS
from rules.core.looks import Look
from rules.core.setup import CHARACTERS
from ui.pages import select
from ui.phrases.players import BOT, GUEST, WHO_IS
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen

CHEERING_TICKS = 70


@define
class FighterSelectScene(Page):
    title = "Fighters"
    takes_gestures = True

    _shell: Shell
    plan: Plan
    _start: Callable[[Plan], object]
    players: Sequence[int] = PLAYERS
    _lineup: Lineup = Factory(Lineup)
    _cheers_end: dict[int, int] = Factory(dict)

    @property
    def sources(self) -> Sequence[str]:
        return self._shell.settings.setup.sources[: len(self.players)]

    @property
    def names(self) -> tuple[str, ...]:
        return self._shell.settings.setup.names

    def own_buttons(self) -> Iterator[Button]:
        seats = self._shell.seats
        yield select.fight_button(self._fight)
        for player in self.players:
            chosen = self._shell.settings.players[player]
            yield from self._character_buttons(player, Look.of(chosen.character).body)
            name = seats.name(player) or (GUEST if seats.profile(player) else BOT)
            yield select.name_button(player, name, partial(self._ask_who, player))
            label = self._shell.controllers[chosen.source].label
            yield select.source_button(player, label, partial(self._pick_source, player))

    def tick(self) -> None:
        super().tick()
        for player, end in self._cheers_end.items():
            if end == self.age:
                self._lineup.play(player, STANCE)
        self._lineup.tick()

    def show(self, renderer: Renderer) -> None:
        self._lineup.show(renderer, self._shell.settings.setup.characters)

    def draw_page(self, pen: Pen) -> None:
        self.draw_sides(pen)
        select.draw_versus(pen)

    def draw_sides(self, pen: Pen) -> None:
        select.draw_select(pen, self._shell.controllers.legends(self.sources))

    def _character_buttons(self, player: int, body: str) -> Iterator[Button]:
        """People's own characters share one, which steps through them."""
        rows = [(name, name) for name in CHARACTERS]
        if added := self._shell.renderer.art.added_characters:
            shown = added.index(body) if body in added else 0
            rows.append((added[shown], added[(shown + (body in added)) % len(added)]))
        for row, (name, picked) in enumerate(rows):
            face = self._shell.renderer.portrait(name, player)
            pick = partial(self._pick_character, player, picked)
            yield select.character_button(player, (row, len(rows) + 1), face, name == body, pick)
        last = len(rows), len(rows) + 1
        yield select.wardrobe_button(player, last, partial(self._dress, player))

    def _pick_character(self, player: int, character: str) -> None:
        self.stack.dimmer.cut()
        look = Look.of(self._shell.settings.players[player].character)
        self._shell.seats.set_character(player, str(look._replace(body=character)))
        self._lineup.play(player, "Win")
        self._cheers_end[player] = self.age + CHEERING_TICKS

    def _dress(self, player: int) -> None:
        self.stack.open(WardrobeScene(self._shell, player))

    def _pick_source(self, player: int) -> None:
        self.stack.open(ControllerSelectScene(self._shell, player))

    def _ask_who(self, player: int) -> None:
        def sit(name: str) -> None:
            self._shell.seats.sit(player, name)
            self.stack.back()

        self.stack.open(PlayersScene(self._shell, WHO_IS, sit))

    def _fight(self) -> None:
        """Whoever comes back to this page meets a new draw."""
        plan, self.plan = self.plan, evolve(self.plan, seed=new_seed())
        self._start(plan)
