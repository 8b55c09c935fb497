"""The career on the pages that all modes share."""

from attrs import evolve

from game.match.highlights import Feat
from game.match.mode import Plan
from game.modes.career.cast import face_of, name_of
from game.modes.career.mode import RivalMode
from game.modes.career.presenter import RivalPresenter
from game.modes.career.records import CareerRecords
from game.modes.versus.screens import feat_of, with_ending
from game.players.profile import key_of
from game.shell.mode_screens import ModeScreens
from game.shell.scene import Scene
from rules.career import CHALLENGER, RIVAL_MODE
from rules.training.match import TRAINING
from rules.versus.match import VersusMatch, VersusReplay
from ui.pages.career.cards import Opponent, career_card, title_button
from ui.pages.modes import ModeCard
from ui.pages.replays import Listing
from ui.phrases.career import phrase_of
from ui.toolkit.menu import Button, Callback

ON_THE_CARD = "pip", "mochi", "disco"


class CareerScreens(ModeScreens[VersusMatch, VersusReplay]):
    records: CareerRecords
    records_class = CareerRecords
    introduced_by = TRAINING
    mode: RivalMode

    @staticmethod
    def presenter_class() -> type[RivalPresenter]:
        return RivalPresenter

    def cards(self) -> list[tuple[ModeCard, Callback]]:
        """Return the career's card for the page of modes, with the action that opens the ladder."""
        rungs = self.mode.ladder.rungs
        faces = [face_of(self.renderer, rungs[key]) for key in ON_THE_CARD]
        return [(career_card(faces), self._open)]

    def title_buttons(self) -> list[Button]:
        """Return the title's button that opens the ladder, and shows who is next on it."""
        return [title_button(self._next_opponent, self._open)]

    def select_scene(self, plan: Plan) -> Scene:
        """Return the ladder, on which the player and their opponent are both chosen."""
        from game.modes.career.ladder_scene import LadderScene

        self.records.ladder = ladder = self.mode.ladder
        return LadderScene(self.renderer, self.seats, self.routes, ladder, self.records)

    def feat_of(self, event: object) -> Feat | None:
        return feat_of(event)

    def listing(self, replay: VersusReplay, listing: Listing) -> Listing:
        """Return a replay's row in the list, with the rival's name and any ending."""
        from rules.career.match import RivalReplay

        assert isinstance(replay, RivalReplay)
        own, rival = listing.sides
        sides = own, evolve(rival, name=phrase_of(replay.identity.name))
        return with_ending(replay, evolve(listing, sides=sides))

    def _open(self) -> None:
        self.seats.seat_person(CHALLENGER)
        self.routes.open(self.select_scene(Plan(RIVAL_MODE)))

    def _next_opponent(self) -> Opponent | None:
        """Return whom the player on the first side fights next, if their career is under way."""
        profile = self.seats.household.profiles.get(key_of(self.seats.name(CHALLENGER)))
        beaten = profile.career.beaten if profile else ()
        if not (beaten and (rung := self.mode.ladder.next_rung(beaten))):
            return None
        return Opponent(face_of(self.renderer, rung), name_of(rung))
