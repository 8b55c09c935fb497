"""Versus on the pages that all modes share."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from attrs import evolve

from game.match.mode import Plan
from game.modes.versus.lessons import LESSONS
from game.modes.versus.presenter import VersusPresenter
from game.modes.versus.rivalry import Rivalry
from game.shell.live_match import LiveMatch
from game.shell.mode_screens import Exits, ModeScreens
from game.shell.settings import DEFAULT_SOURCE
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.match import DEFAULT_MODE
from rules.core.seat import Seat, bot_source
from rules.training.drills import Drill
from rules.training.match import TRAINING
from rules.versus.match import VersusMatch, VersusReplay
from rules.versus.rivalry import Steps
from rules.versus.statistics import lead_of
from rules.versus.strengths import STRENGTHS
from rules.versus.tips import Tip, tip_for
from ui.pages import rivalry as page
from ui.pages.choices import choice_buttons
from ui.pages.modes import ModeCard, versus_card
from ui.pages.replays import Listing
from ui.pages.results import ENDINGS
from ui.phrases import players as words
from ui.phrases.boss import VERSUS
from ui.toolkit import icons
from ui.toolkit.canvas import HALF
from ui.toolkit.menu import Button, Callback, caption
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label, tag

if TYPE_CHECKING:
    from game.modes.versus.scenes import RivalsSelectScene

DRILLS = {
    Tip.BLOCK: Drill.MITTS,
    Tip.PACE: Drill.BAG,
    Tip.COUNTER: Drill.COUNTERS,
    Tip.READ: Drill.READING,
}
BOTS = [bot_source(level) for level in STRENGTHS]


class VersusScreens(ModeScreens[VersusMatch, VersusReplay]):
    records: Rivalry
    records_class = Rivalry
    introduced_by = TRAINING
    presenter = VersusPresenter
    lessons, lessons_label = LESSONS, Label(icons.people, VERSUS)

    def cards(self) -> list[tuple[ModeCard, Callback]]:
        """Return the versus card for the page of modes, with the action that asks how many play."""
        card = versus_card(self.renderer.portraits(self.seats.setup.characters))
        return [(card, self._ask_how_many)]

    def select_scene(self, plan: Plan) -> RivalsSelectScene:
        """Return the page on which both players choose their fighters for this plan."""
        from game.modes.versus.scenes import RivalsSelectScene

        return RivalsSelectScene(self.renderer, self.seats, self.routes, plan, rivalry=self.records)

    def draw_over_match(self, pen: Pen) -> None:
        """Draw the score of the series over the match."""
        with pen.at_top():
            page.draw_series(pen, self.records.series, HALF, 156)

    def results_buttons(self, live: LiveMatch[VersusMatch], exits: Exits) -> list[Button]:
        """Return the results' buttons, with a tip and any stronger bot to try.

        The first plays a rematch or the series' next round, or calls the next player in the queue.
        """
        rematch, *buttons = super().results_buttons(live, exits)
        series, turns = self.records.series, self.records.turns
        rematch = evolve(rematch, action=partial(self._rematch, live, exits))
        if turns and series.winner:
            loser = opponent_of(series.winner)
            face = caption(icons.people, words.NEXT_UP.filled(turns.playing[loser] or words.GUEST))
            call = partial(self._call_next, loser, turns.playing[loser], exits)
            rematch = evolve(rematch, face=face, action=call)
        elif series.length > 1 and not series.winner:
            rematch = evolve(rematch, face=caption(icons.play, words.NEXT_ROUND))
        return [rematch, *buttons, *self._tip(live, exits), *self._next_bot(live, exits)]

    def draw_over_results(self, pen: Pen, live: LiveMatch[VersusMatch], age: int) -> None:
        """Draw the tally of wins, the series and any winning streak over the results."""
        page.draw_tally(pen, self.records.tally(live.presenter.setup), 262, 790)
        page.draw_series(pen, self.records.series, 86, 170)
        if (turns := self.records.turns) and turns.streak > 1 and self.records.series.winner:
            tag(pen, icons.flame, words.IN_A_ROW.filled(turns.streak), 1700, 170)

    def listing(self, replay: VersusReplay, listing: Listing) -> Listing:
        """Return a replay's row in the list, with its ending and winner if it was finished."""
        if not (replay.result and replay.result.ending):
            return listing
        _, ending = ENDINGS[replay.result.ending]
        return evolve(listing, ending=ending, winner=replay.result.winner)

    def _ask_how_many(self) -> None:
        from game.shell.scenes.question import QuestionScene

        choices = choice_buttons(
            (Label(icons.robot, words.ONE_PLAYER), self._play_alone),
            (Label(icons.people, words.TWO_PLAYERS), partial(self._play_together, ())),
            (Label(icons.crown, words.TAKE_TURNS), self._ask_who_takes_turns),
        )
        scene, setup = QuestionScene("Players?", words.HOW_MANY, choices), self.seats.setup
        # Only a second player who has shown that they exist is expected again.
        has_played = setup.names[1] or setup.seats[2] != Seat.of(DEFAULT_SOURCE)
        scene.menu.focus = int(bool(has_played) and setup.people_here == PLAYERS)
        self.routes.open(scene)

    def _play_alone(self) -> None:
        if len(self.seats.setup.people_here) != 1:
            self.seats.seat_person(1)
            self.seats.set_source(2, BOTS[0])
        self._open_select(())

    def _play_together(self, party: Sequence[str]) -> None:
        for player, name in zip(PLAYERS, party, strict=False):
            self.seats.sit(player, name)
        for player in PLAYERS:
            self.seats.seat_person(player)
        self._open_select(party)

    def _ask_who_takes_turns(self) -> None:
        from game.modes.versus.scenes import PartyScene

        self.routes.open(PartyScene(self.renderer, self.seats, go=self._play_together))

    def _open_select(self, party: Sequence[str]) -> None:
        self.records.party = tuple(party)
        self.routes.open(self.select_scene(Plan(DEFAULT_MODE)))

    def _rematch(self, live: LiveMatch[VersusMatch], exits: Exits) -> None:
        from game.modes.versus.scenes import HandicapScene

        def accept(steps: Steps) -> None:
            self.seats.set_handicaps(steps)
            exits.play(self.records.prepared(exits.rematch))

        setup, as_before = live.presenter.setup, partial(exits.play, exits.rematch)
        if steps := self.records.take_suggestion(live.match, setup):
            self.routes.open(HandicapScene(self.renderer, setup, list(steps), accept, as_before))
        else:
            as_before()

    def _call_next(self, player: int, name: str, exits: Exits) -> None:
        self.seats.sit(player, name)
        exits.restart(exits.rematch)

    def _tip(self, live: LiveMatch[VersusMatch], exits: Exits) -> list[Button]:
        """Return a button with a tip for the person who did worse, which starts a drill for it."""
        fight = live.match.fight
        if not (people := live.presenter.setup.people_here):
            return []
        player = min(people, key=partial(lead_of, fight))
        tip = tip_for(fight.fighters[player].tally, fight.fighters[opponent_of(player)].tally)
        plan = Plan(TRAINING, exits.rematch.seed, DRILLS[tip], levels=(1,) * max(people))
        return [page.tip_button(words.TIPS[tip].filled(player), partial(exits.restart, plan))]

    def _next_bot(self, live: LiveMatch[VersusMatch], exits: Exits) -> list[Button]:
        setup, winner = live.presenter.setup, self.records.series.winner
        if not (winner and winner in setup.people_here):
            return []
        loser = opponent_of(winner)
        if not (stronger := dict(pairwise(BOTS)).get(setup.sources[loser - 1])):
            return []

        def play() -> None:
            self.seats.set_source(loser, stronger)
            exits.restart(exits.rematch)

        return [page.next_bot_button(play)]
