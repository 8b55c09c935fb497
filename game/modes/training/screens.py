"""Training on the pages that all modes share, and the offer of the mitts to a newcomer."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from game.match.highlights import Feat
from game.match.mode import Plan
from game.modes.training.records import TrainingRecords
from game.players.profile import Activity
from game.shell.live_match import LiveMatch
from game.shell.mode_screens import Exits, ModeScreens
from game.shell.scene import Scene
from rules.core.inputs import PLAYERS
from rules.training.drills import Drill
from rules.training.lane import Judged
from rules.training.match import TRAINING, TrainingMatch, TrainingReplay
from ui.pages import training as page
from ui.pages.choices import choice_buttons
from ui.pages.modes import ModeCard
from ui.pages.replays import ListedSide, Listing
from ui.pages.tiles import Tile, tile_row
from ui.pages.training_results import draw_goal, draw_new_bests
from ui.phrases import training as words
from ui.phrases.boss import TRY_AGAIN
from ui.toolkit import icons
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.modes.training.presenter import TrainingPresenter


class TrainingScreens(ModeScreens[TrainingMatch, TrainingReplay]):
    records: TrainingRecords
    records_class = TrainingRecords
    _put_off: tuple[int, Plan] | None = None
    """The seed of the mitts that a newcomer accepted, and the match that they put off for them."""

    @staticmethod
    def presenter_class() -> "type[TrainingPresenter]":
        from game.modes.training.presenter import TrainingPresenter

        return TrainingPresenter

    def cards(self) -> list[tuple[ModeCard, Callback]]:
        """Return training's card for the page of modes, with the action that opens the drills."""
        return [(page.training_card(), lambda: self.routes.open(self.drill_select()))]

    def drill_select(self) -> Scene:
        """Return the page on which a drill is chosen. It leads on to the page of fighters."""
        from game.modes.training.scenes import DrillSelectScene

        def choose(drill: Drill, pupils: int) -> None:
            for player in PLAYERS[:pupils]:
                self.seats.seat_person(player)
            plan = Plan(TRAINING, challenge=drill, levels=(1,) * pupils)
            self.routes.open(self.select_scene(plan))

        return DrillSelectScene(self.seats, choose, self.routes.to_players)

    def select_scene(self, plan: Plan) -> Scene:
        """Return the page on which the plan's pupils choose their fighters."""
        from game.modes.training.scenes import PupilSelectScene

        return PupilSelectScene(
            self.renderer, self.seats, self.routes, plan, PLAYERS[: len(plan.levels)]
        )

    def introduction(self, plan: Plan, players: int) -> Scene | None:
        """Return the offer to try the mitts first, if any of the players has never had it."""
        from game.shell.scenes.question import QuestionScene

        seated = {p: each for p in PLAYERS[:players] if (each := self.seats.profile(p))}
        if all(each.offered_mitts for each in seated.values()):
            return None

        def answer(chosen: Plan) -> None:
            self.records.mark_offered(seated.values())
            self._put_off = (plan.seed, plan) if chosen is mitts else None
            question.stack.back()
            self.routes.start(chosen)

        mitts = Plan(TRAINING, plan.seed, Drill.MITTS, levels=(1,) * max(seated))
        choices = choice_buttons(
            (Label(icons.shield, words.TRY_MITTS), partial(answer, mitts)),
            (Label(icons.glove, words.JUST_FIGHT), partial(answer, plan)),
        )
        question = QuestionScene("New here?", words.NEW_HERE, choices, words.OFFER)
        return question

    def feat_of(self, event: object) -> Feat | None:
        """Return a passed exercise as a feat, which is worth more if it raised the speed."""
        if isinstance(event, Judged) and event.success:
            return Feat(event.player, 1 + event.level_change, icons.glove)
        return None

    def results_buttons(self, live: LiveMatch[TrainingMatch], exits: Exits) -> list[Button]:
        """Return the results' buttons. After a newcomer's mitts, the first starts their match."""
        replay = partial(exits.play, self.records.prepared(exits.rematch))
        main = Tile(icons.again, TRY_AGAIN, replay)
        if (
            self._put_off
            and live.plan.challenge == Drill.MITTS
            and self._put_off[0] == live.plan.seed
        ):
            main = Tile(
                icons.glove, words.ON_TO_THE_FIGHT, partial(exits.restart, self._put_off[1])
            )
        other = Tile(icons.back, words.OTHER_DRILL, exits.change)
        return tile_row(main, exits.ways_out, [other, exits.watch_tile])

    def draw_results(self, pen: Pen, live: LiveMatch[TrainingMatch], age: int) -> None:
        """Draw the results, mark the pupils who beat their best, and show their daily goals."""
        super().draw_results(pen, live, age)
        draw_new_bests(pen, age, self.records.new_bests, len(live.sources))
        for player in live.match.players:
            profile = self.seats.household.playing(live.presenter.setup, player)
            if profile and live.presenter.efforts[player].physical and not live.simulated:
                today = profile.days.get(date.today(), Activity())
                draw_goal(pen, player, len(live.sources), today.punches)

    def listing(self, replay: TrainingReplay, listing: Listing) -> Listing:
        """Return a replay's row in the list, with the coach and the drill's name on the right."""
        from game.modes.training.view import COACH

        coach = ListedSide(
            words.NAMES[replay.session.drill], self.renderer.portrait_of(COACH, "focused")
        )
        ending = words.TRAINING if replay.result and replay.result.finished else listing.ending
        return evolve(listing, sides=(listing.sides[0], coach), ending=ending)
