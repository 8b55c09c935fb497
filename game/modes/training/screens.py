"""Training on the pages that all modes share, and the offer of the mitts to a newcomer."""

from collections.abc import Callable, Collection
from functools import partial

from attrs import evolve

from game.match.mode import Plan
from game.modes.training.presenter import TrainingPresenter
from game.modes.training.view import COACH
from game.players.profile import Profile
from game.shell.live_match import LiveMatch
from game.shell.mode_screens import Exits, ModeScreens
from game.shell.scene import Scene
from rules.core.inputs import PLAYERS
from rules.training.config import LEVELS
from rules.training.drills import Drill
from rules.training.match import TRAINING, TrainingMatch, TrainingReplay
from ui.pages import training as page
from ui.pages.choices import choice_buttons
from ui.pages.modes import ModeCard
from ui.pages.replays import ListedSide, Listing
from ui.phrases import training as words
from ui.phrases.boss import TRY_AGAIN
from ui.toolkit import icons
from ui.toolkit.menu import Button, Callback, caption
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

WARM_UP_LEVELS = 3
"""A drill starts this far below the pupil's best."""


class TrainingScreens(ModeScreens):
    presenter = TrainingPresenter
    new_bests: Collection[int] = ()
    _put_off: tuple[int, Plan] | None = None
    """The seed of some mitts, and the match that they came before."""

    def cards(self) -> list[tuple[ModeCard, Callback]]:
        return [(page.training_card(), lambda: self.stack.open(self.drill_select()))]

    def drill_select(self) -> Scene:
        from game.modes.training.scenes import DrillSelectScene

        def choose(drill: Drill, pupils: int) -> None:
            for player in PLAYERS[:pupils]:
                self.seats.seat_person(player)
            self.stack.open(self.select_scene(Plan(TRAINING, opponent=drill, levels=(1,) * pupils)))

        return DrillSelectScene(self.seats, choose, self.players_scene)

    def select_scene(self, plan: Plan) -> Scene:
        from game.modes.training.scenes import PupilSelectScene

        return PupilSelectScene(*self.select_parts, plan, self.start, PLAYERS[: len(plan.levels)])

    def intercept(self, plan: Plan, players: int, start: Callable[[Plan], object]) -> bool:
        from game.shell.scenes.question import QuestionScene

        seated = {p: each for p in PLAYERS[:players] if (each := self.seats.profile(p))}
        if plan.key == TRAINING or all(each.offered_mitts for each in seated.values()):
            return False

        def answer(chosen: Plan) -> None:
            self._count_offered(seated.values())
            self._put_off = (plan.seed, plan) if chosen is mitts else None
            self.stack.back()
            start(chosen)

        mitts = Plan(TRAINING, plan.seed, Drill.MITTS, levels=(1,) * max(seated))
        choices = choice_buttons(
            (Label(icons.shield, words.TRY_MITTS), partial(answer, mitts)),
            (Label(icons.glove, words.JUST_FIGHT), partial(answer, plan)),
        )
        self.stack.open(QuestionScene("New here?", words.NEW_HERE, choices, words.OFFER))
        return True

    def prepared(self, plan: Plan) -> Plan:
        if not (plan.opponent and Drill(plan.opponent).has_levels):
            return plan
        profiles = (self.seats.profile(p) or Profile() for p in PLAYERS[: len(plan.levels)])
        bests = (min(each.best.get(plan.opponent, 0), LEVELS[-1]) for each in profiles)
        return evolve(plan, levels=tuple(max(LEVELS[0], best - WARM_UP_LEVELS) for best in bests))

    def finish(self, live: LiveMatch) -> None:
        match: TrainingMatch = live.presenter.match
        household, self.new_bests = self.seats.household, []
        for player, lane in match.lanes.items():
            score = lane.progress.best_level if match.drill.has_levels else lane.progress.done
            if not (profile := household.playing(live.presenter.setup, player)):
                continue
            if match.drill is Drill.MITTS:
                self._count_offered([profile])
            elif live.counts_for_records and score > profile.best.get(match.drill, 0):
                profile.best[match.drill], self.new_bests = score, [*self.new_bests, player]
                household.save()

    def results_buttons(self, live: LiveMatch, exits: Exits) -> list[Button]:
        again, back, *others = super().results_buttons(live, exits)
        replay = partial(exits.play, self.prepared(exits.rematch))
        again = evolve(again, face=caption(icons.again, TRY_AGAIN), action=replay)
        if (
            self._put_off
            and live.plan.opponent == Drill.MITTS
            and self._put_off[0] == live.plan.seed
        ):
            fight = partial(exits.restart, self._put_off[1])
            again = evolve(again, face=caption(icons.glove, words.ON_TO_THE_FIGHT), action=fight)
        return [again, evolve(back, face=caption(icons.back, words.OTHER_DRILL)), *others]

    def draw_over_results(self, pen: Pen, live: LiveMatch, age: int) -> None:
        page.draw_new_bests(pen, age, self.new_bests, len(live.sources))

    def listing(self, replay: TrainingReplay, listing: Listing) -> Listing:
        coach = ListedSide(
            words.NAMES[replay.session.drill], self.renderer.portrait_of(COACH, "focused")
        )
        ending = words.TRAINING if replay.result and replay.result.finished else listing.ending
        return evolve(listing, sides=(listing.sides[0], coach), ending=ending)

    def _count_offered(self, profiles: Collection[Profile]) -> None:
        for profile in profiles:
            profile.offered_mitts = True
        self.seats.household.save()
