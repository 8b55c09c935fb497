"""The ladder: a circuit's opponents, the belt at its top, and who is to be fought next."""

from collections.abc import Sequence
from functools import partial

from attrs import define

from game.animation.faces import Face
from game.audio.catalogue import Cue
from game.match.mode import Plan
from game.modes.career.cast import boss_of, face_of, name_of
from game.modes.career.records import Bout, CareerRecords
from game.modes.career.scenes import BeltScene, CoachScene, help_dial
from game.modes.career.stage import BossStage, FighterStage
from game.players.career import Career
from game.players.profile import Profile
from game.render.renderer import Renderer
from game.shell.routes import Routes
from game.shell.scene import Page
from game.shell.scenes.players import PlayersScene
from game.shell.scenes.wardrobe import WardrobeScene
from game.shell.seats import Seats
from rules.boss.match import Variant
from rules.career import CHALLENGER, RIVAL, RIVAL_MODE
from rules.career.ladder import Circuit, Ladder, Rung
from ui.pages.career import ladder as page
from ui.pages.common import back_button
from ui.phrases.career import phrase_of
from ui.phrases.players import GUEST, WHO_IS
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class LadderScene(Page):
    """The career's own page. Every match comes back to it, and it answers with a hint or a belt."""

    title = "Career"
    takes_gestures = shows_status = True

    _renderer: Renderer
    _seats: Seats
    _routes: Routes
    _ladder: Ladder
    _records: CareerRecords
    _shown_for: str | None = None
    """The id of the player whose next opponent was last put on show."""
    _just_beaten: Rung | None = None
    _shown_at: int = 0
    _came_with_help: bool = False
    """Whether the player had a handicap as the page opened, which they can then give up here."""

    @property
    def sources(self) -> Sequence[str]:
        return self._seats.setup.sources[:1]

    @property
    def names(self) -> tuple[str, ...]:
        return self._seats.setup.names

    def enter(self) -> None:
        """Show a new player's next opponent, and answer a match that has just been played."""
        bout, self._records.bout, self._just_beaten = self._records.bout, None, None
        self._came_with_help = bool(self._seats.handicap(CHALLENGER))
        if self._shown_for != self._profile.id:
            self._shown_for = self._profile.id
            self._present_next()
        if bout and bout.profile_id == self._profile.id:
            self._answer(bout)

    def buttons(self) -> list[Button]:
        beaten, ladder, circuit = self._career.beaten, self._ladder, self._circuit
        is_open = ladder.is_open(self.shown, beaten)
        cards = [
            page.rung_button(
                (place, len(circuit.rungs)), self._card(rung), partial(self._pick, rung)
            )
            for place, rung in enumerate(circuit.rungs)
        ]
        seats = self._seats
        dial = [help_dial(seats, page.HELP)] if self._came_with_help and self.shown.rival else []
        return [
            page.fight_button(self._fight if is_open else None),
            # The dial comes before the cards, whose number it changes, so that it keeps the focus.
            page.circuit_dial(ladder.circuits, circuit, self._present_first_of),
            *cards,
            page.name_button(seats.name(CHALLENGER) or GUEST, self._ask_who),
            page.look_button(self._dress),
            page.source_button(
                seats.controller_label(CHALLENGER), partial(self._routes.to_controllers, CHALLENGER)
            ),
            back_button(self.go_back),
            *dial,
        ]

    def tick(self) -> None:
        super().tick()
        self._stage.tick()

    def show(self, renderer: Renderer) -> None:
        self._stage.show()

    def draw_page(self, pen: Pen) -> None:
        rung, circuit, career = self.shown, self._circuit, self._career
        wins = [each.key in career.beaten for each in circuit.rungs]
        page.draw_circuit(pen, self.age, circuit.belt, wins)
        about = phrase_of(rung.rival.identity.about) if rung.rival else None
        lesson = phrase_of(rung.coaching.teaches)
        page.draw_opponent(pen, self.age - self._shown_at, name_of(rung), about, lesson)

    @property
    def _profile(self) -> Profile:
        return self._seats.profile(CHALLENGER) or Profile()

    @property
    def _career(self) -> Career:
        return self._profile.career

    @property
    def _circuit(self) -> Circuit:
        return self._ladder.circuit_of(self.shown)

    def _card(self, rung: Rung) -> page.Card:
        beaten = self._career.beaten
        is_beaten = rung.key in beaten
        you = self._renderer.portrait(self._seats.setup.characters[0], CHALLENGER)
        return page.Card(
            face_of(self._renderer, rung, Face.HURT if is_beaten else Face.FOCUSED),
            name_of(rung),
            is_beaten,
            self._ladder.is_open(rung, beaten),
            you if rung is self.shown else None,
            self.age - self._shown_at if rung is self._just_beaten else None,
        )

    def _answer(self, bout: Bout) -> None:
        rung = self._ladder.rungs[bout.key]
        circuit = self._ladder.circuit_of(rung)
        if not bout.won:
            self._present(rung)
            self.stack.open(CoachScene(self._renderer, self._seats, rung, self._fight, bout.mashed))
        elif bout.is_first_win and circuit.is_won(self._career.beaten):
            self._present_next()
            character = self._seats.setup.characters[0]
            name = self._seats.name(CHALLENGER)
            self.stack.open(BeltScene(self._renderer, character, name, circuit))
        elif bout.is_first_win:
            self._present_first_of(circuit)
            self._just_beaten = rung
            self.stack.play(Cue.GO)

    def _present_next(self) -> None:
        ladder = self._ladder
        self._present(ladder.next_rung(self._career.beaten) or ladder.circuits[-1].rungs[-1])
        self.menu.focus = 0

    def _present_first_of(self, circuit: Circuit) -> None:
        """Show the first of a circuit's opponents who is still to be beaten, or else its last."""
        waiting = (rung for rung in circuit.rungs if rung.key not in self._career.beaten)
        self._present(next(waiting, circuit.rungs[-1]))

    def _present(self, rung: Rung) -> None:
        self.shown, self._shown_at, self._just_beaten = rung, self.age, None
        self._stage: FighterStage | BossStage = (
            FighterStage(self._renderer, rung.rival.body, RIVAL, has_won=False)
            if rung.rival
            else BossStage(self._renderer, boss_of(rung))
        )

    def _pick(self, rung: Rung) -> None:
        if rung is not self.shown:
            self._present(rung)
        if self._ladder.is_open(rung, self._career.beaten):
            self.menu.focus = 0

    def _fight(self) -> None:
        self.menu.focus = 0
        key = RIVAL_MODE if self.shown.rival else Variant.BOSS
        self._routes.start(Plan(key, challenge=self.shown.key, host=RIVAL_MODE))

    def _ask_who(self) -> None:
        def sit(name: str) -> None:
            self._seats.sit(CHALLENGER, name)
            self.stack.back()

        heading = WHO_IS.filled(CHALLENGER)
        self.stack.open(PlayersScene(self._renderer, self._seats, heading, sit, side=CHALLENGER))

    def _dress(self) -> None:
        self.stack.open(WardrobeScene(self._renderer, self._seats, CHALLENGER))
