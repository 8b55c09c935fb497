"""Versus on the pages that all modes share."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from attrs import evolve

from game.audio.lines import Line
from game.match.highlights import Feat
from game.match.mode import Plan
from game.match.presenter import Phase
from game.modes.versus.lessons import LESSONS
from game.modes.versus.mode import VersusMode
from game.modes.versus.presenter import VersusPresenter
from game.modes.versus.rivalry import Rivalry
from game.modes.versus.speech import series_line
from game.shell.live_match import LiveMatch
from game.shell.mode_screens import Exits, ModeScreens
from game.shell.settings import DEFAULT_SOURCE
from rules.core.inputs import PLAYERS, opponent_of
from rules.core.match import DEFAULT_MODE
from rules.core.seat import Seat, bot_source
from rules.training.match import TRAINING
from rules.versus.events import Blocked, Landed
from rules.versus.match import VersusMatch, VersusReplay
from rules.versus.quick import QUICK_CONFIG
from rules.versus.rivalry import Series, Steps
from rules.versus.strengths import STRENGTHS
from ui.pages import rivalry as page
from ui.pages.choices import choice_buttons
from ui.pages.modes import ModeCard, versus_card
from ui.pages.replays import Listing
from ui.pages.results import ENDINGS, PlayerResults
from ui.pages.rule_sets import draw_quick_tag
from ui.pages.series import draw_champion, draw_round, draw_round_call, draw_series, round_name
from ui.pages.tiles import Tile, tile_row
from ui.pages.training import ICONS as DRILL_ICONS
from ui.phrases import REMATCH
from ui.phrases import players as words
from ui.phrases.boss import VERSUS
from ui.phrases.evening import DETAILS, NEW_SERIES
from ui.toolkit import icons
from ui.toolkit.canvas import HALF
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label, tag

if TYPE_CHECKING:
    from game.modes.versus.scenes import RivalsSelectScene

BOTS = [bot_source(level) for level in STRENGTHS]


class VersusScreens(ModeScreens[VersusMatch, VersusReplay]):
    records: Rivalry
    records_class = Rivalry
    mode: VersusMode
    introduced_by = TRAINING
    lessons, lessons_label = LESSONS, Label(icons.people, VERSUS)

    @staticmethod
    def presenter_class() -> type[VersusPresenter]:
        return VersusPresenter

    def cards(self) -> list[tuple[ModeCard, Callback]]:
        """Return the versus card for the page of modes, with the action that asks how many play."""
        card = versus_card(self.renderer.portraits(self.seats.setup.characters))
        return [(card, self._ask_how_many)]

    def select_scene(self, plan: Plan) -> RivalsSelectScene:
        """Return the page on which both players choose their fighters for this plan."""
        from game.modes.versus.scenes import RivalsSelectScene

        return RivalsSelectScene(
            self.renderer, self.seats, self.routes, plan, rivalry=self.records, mode=self.mode
        )

    def feat_of(self, event: object) -> Feat | None:
        return feat_of(event)

    def walk_up(self) -> None:
        """Start a best of three between two people, or a single match against a bot."""
        setup, records = self.seats.setup, self.records
        records.party, records.series = (), Series(3 if setup.people_here == PLAYERS else 1)
        records.start_afresh(setup.names)

    def line_of(self, live: LiveMatch[VersusMatch]) -> Line | None:
        """Return the call of a series' round or of its champion, if one fits now."""
        shown = live.presenter
        return series_line(shown.phase, shown.phase_age, self.records.series, shown.setup)

    def draw_over_match(self, live: LiveMatch[VersusMatch], pen: Pen) -> None:
        """Draw the score of a series over the match, and call its round and rules as it opens."""
        series, presenter = self.records.series, live.presenter
        opens = presenter.phase in (Phase.ENTRANCE, Phase.READY)
        if opens and self.mode.offers_rules and live.match.first_config == QUICK_CONFIG:
            draw_quick_tag(pen)
        if series.length > 1 and presenter.phase is Phase.ENTRANCE:
            draw_round_call(pen, presenter.phase_age, series)
        else:
            with pen.at_top():
                draw_series(pen, series, HALF, 156)

    def results_buttons(self, live: LiveMatch[VersusMatch], exits: Exits) -> list[Button]:
        """Return the results' buttons, with a stronger bot to try or else any tip.

        The first plays a rematch or the series' next round, or calls the next player in the queue.
        """
        series, turns = self.records.series, self.records.turns
        main = Tile(icons.again, REMATCH, partial(self._rematch, live, exits))
        right = [exits.change_tile, exits.watch_tile]
        if turns and series.winner:
            loser = opponent_of(series.winner)
            call = partial(self._call_next, loser, turns.playing[loser], exits)
            main = Tile(icons.play, words.NEXT_UP.filled(turns.playing[loser] or words.GUEST), call)
        elif series.length > 1 and series.winner:
            main = evolve(main, words=NEW_SERIES)
        elif series.length > 1:
            main, right = Tile(icons.play, round_name(series), main.action), [exits.watch_tile]
        details = Tile(icons.bars, DETAILS, partial(self._open_table, live))
        suggestion = self._next_bot(live, exits) or self._tip(live, exits)
        return [*tile_row(main, [details, *exits.ways_out], right), *suggestion]

    def draw_results(self, pen: Pen, live: LiveMatch[VersusMatch], age: int) -> None:
        """Draw the results of a single match or of a round, or else the series' champion."""
        series, portraits = self.records.series, live.presenter.portraits
        figures = {player: _presenter_of(live).results_of(player) for player in PLAYERS}
        if series.length == 1:
            super().draw_results(pen, live, age)
        elif series.winner:
            figures = {p: self._over_the_series(p, each) for p, each in figures.items()}
            draw_champion(pen, age, series, figures, portraits)
        else:
            outcome = live.match.fight.outcome
            assert outcome
            draw_round(pen, age, series, outcome.winner, figures, portraits)
        if (turns := self.records.turns) and turns.streak > 1 and series.winner:
            tag(pen, icons.flame, words.IN_A_ROW.filled(turns.streak), HALF, 200)

    def listing(self, replay: VersusReplay, listing: Listing) -> Listing:
        return with_ending(replay, listing)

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

    def _over_the_series(self, player: int, last: PlayerResults) -> PlayerResults:
        totals = self.records.series.totals(player)
        return evolve(last, hits=totals.hits, blocks=totals.blocks, counters=totals.opening_hits)

    def _open_table(self, live: LiveMatch[VersusMatch]) -> None:
        from game.modes.versus.scenes import TableScene

        wins = self.records.tally(live.presenter.setup)
        self.routes.open(TableScene(_presenter_of(live), wins))

    def _tip(self, live: LiveMatch[VersusMatch], exits: Exits) -> list[Button]:
        """Return a button for the tip, if there is one, which starts its drill."""
        if not (advice := self.records.advice):
            return []
        pupils = max(live.presenter.setup.people_here)
        plan = Plan(TRAINING, exits.rematch.seed, advice.drill, levels=(1,) * pupils)
        said = words.TRY_DRILL[advice.drill].filled(words.TIPS[advice.tip].filled(advice.player))
        face = live.presenter.portraits(advice.player, "focused")
        return [
            page.tip_button(face, DRILL_ICONS[advice.drill], said, partial(exits.restart, plan))
        ]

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


def feat_of(event: object) -> Feat | None:
    """Return a hit or a block as a feat. A block that opens and its counter are worth most."""
    match event:
        case Landed(player, in_opening=True):
            return Feat(player, 4, icons.bolt)
        case Landed(player):
            return Feat(player, 1, icons.glove)
        case Blocked(player, opened=opened):
            return Feat(opponent_of(player), 3 if opened else 1, icons.shield)
    return None


def with_ending(replay: VersusReplay, listing: Listing) -> Listing:
    """Return a replay's row in the list, with its ending and winner if it was finished."""
    if not (replay.result and replay.result.ending):
        return listing
    _, ending = ENDINGS[replay.result.ending]
    return evolve(listing, ending=ending, winner=replay.result.winner)


def _presenter_of(live: LiveMatch[VersusMatch]) -> VersusPresenter:
    assert isinstance(live.presenter, VersusPresenter)
    return live.presenter
