"""The boss modes on the pages that all modes share."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from attrs import evolve

from game.match.highlights import Feat
from game.match.mode import Plan
from game.modes.boss.lessons import LESSONS
from game.modes.boss.mode import BossMode
from game.modes.boss.records import BossRecords
from game.modes.boss.scores import (
    GAUNTLET_BOARD,
    Board,
    ScoreEntry,
)
from game.players.profile import Profile
from game.shell.live_match import LiveMatch
from game.shell.mode_screens import Exits, ModeScreens
from rules.boss.definition import Boss
from rules.boss.events import Hit, Shielded
from rules.boss.match import BossMatch, BossReplay, Variant
from rules.boss.state import LEADER, Verdict
from rules.core.inputs import PLAYERS
from rules.core.looks import Look
from rules.training.match import TRAINING
from ui import phrases
from ui.hud.boss.cards import heading
from ui.hud.boss.stickers import Faces
from ui.hud.medals import draw_medal_hint
from ui.pages.boss.mode_cards import boss_cards
from ui.pages.boss.results import COUNTED_TICKS, draw_new_medals, draw_standing
from ui.pages.modes import ModeCard
from ui.pages.replays import ListedSide, Listing
from ui.pages.tiles import Tile, tile_row
from ui.pages.title import ranking_button
from ui.phrases import boss as words
from ui.toolkit import icons
from ui.toolkit.menu import Button, Callback
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import Label

if TYPE_CHECKING:
    from game.modes.boss.boss_select import BossSelectScene
    from game.modes.boss.challenger_select import ChallengerSelectScene
    from game.modes.boss.leaderboard import LeaderboardScene
    from game.modes.boss.presenter import BossPresenter


class BossScreens(ModeScreens[BossMatch, BossReplay]):
    records: BossRecords
    records_class = BossRecords
    introduced_by = TRAINING
    mode: BossMode
    lessons, lessons_label = LESSONS, Label(icons.crown, words.BOSS)
    results_ticks = COUNTED_TICKS

    @staticmethod
    def presenter_class() -> type[BossPresenter]:
        from game.modes.boss.presenter import BossPresenter

        return BossPresenter

    def cards(self) -> list[tuple[ModeCard, Callback]]:
        """Return each boss mode's card for the page of modes, with the action that opens it."""
        cards = boss_cards(self._faces(), list(self.mode.roster.bosses.values()))
        return [
            (card, partial(self._open, each)) for card, each in zip(cards, Variant, strict=True)
        ]

    def title_buttons(self) -> list[Button]:
        """Return the title page's button that opens the leaderboards."""
        return [ranking_button(lambda: self.routes.open(self.leaderboard()))]

    def boss_select(self, variant: Variant) -> BossSelectScene:
        """Return the page on which a boss is chosen. It leads on to the page of fighters."""
        from game.modes.boss.boss_select import BossSelectScene

        def choose(boss: Boss) -> None:
            self.routes.open(self.select_scene(Plan(variant, challenge=boss.key)))

        bosses = list(self.mode.roster.bosses.values())
        characters = self.seats.setup.characters
        profile = self.seats.profile(LEADER) or Profile()
        duet = variant is Variant.DUET
        return BossSelectScene(
            self.renderer, characters, bosses, duet, profile, self.records.scores, choose
        )

    def select_scene(self, plan: Plan) -> ChallengerSelectScene:
        """Return the page on which the player, or a duet, chooses fighters for this plan."""
        from game.modes.boss.challenger_select import ChallengerSelectScene

        players = PLAYERS if plan.key == Variant.DUET else (LEADER,)
        return ChallengerSelectScene(
            self.renderer, self.seats, self.routes, plan, players, course=self.mode.course
        )

    def leaderboard(
        self, board: Board | None = None, newest: ScoreEntry | None = None
    ) -> LeaderboardScene:
        """Return the page of leaderboards, with the entry `newest` highlighted.

        It opens on `board`, or else on the board of the latest score.
        """
        from game.modes.boss.leaderboard import LeaderboardScene

        parts = self.renderer, self._faces(), self.seats.name_in, self.mode.roster.bosses
        scores = self.records.scores()
        shown = (each for each in scores if each.board.boss in (None, *self.mode.roster.bosses))
        latest = max(shown, key=lambda each: each.when, default=None)
        board = board or (latest.board if latest else GAUNTLET_BOARD)
        return LeaderboardScene(*parts, scores, board, newest)

    def listing(self, replay: BossReplay, listing: Listing) -> Listing:
        """Return a replay's row in the list, with its ending and the last boss met on the right."""
        bosses, result, leader = replay.course.bosses, replay.result, listing.sides[0]
        boss = bosses[min(result.cleared if result else 0, len(bosses) - 1)]
        name = words.GAUNTLET if len(bosses) > 1 else words.name_of(boss)
        if replay.mode == Variant.DUET:
            leader = evolve(leader, name=words.DUET)
        listing = evolve(
            listing, sides=(leader, ListedSide(name, self._faces().boss(boss, "focused")))
        )
        if not (verdict := result and result.verdict):
            return listing
        winner = 1 if verdict is Verdict.VICTORY else 2
        return evolve(listing, ending=heading(verdict, len(bosses))[0], winner=winner)

    def feat_of(self, event: object) -> Feat | None:
        """Return a hit or a block as a feat. Joint strikes and blocked specials are worth most."""
        match event:
            case Hit(player, joint=True):
                return Feat(player, 6, icons.burst)
            case Hit(player, weak=weak):
                return Feat(player, 1 + weak, icons.glove)
            case Shielded(player, special=special):
                return Feat(player, 8 if special else 5, icons.shield)
        return None

    def results_buttons(self, live: LiveMatch[BossMatch], exits: Exits) -> list[Button]:
        """Return the results' buttons. After a win over one boss, the first starts the next."""
        if live.plan.host:
            return [*exits.row_to_host(), *self._prize_buttons(live)]
        match = live.match

        def scores() -> None:
            self.routes.open(self.leaderboard(Board.of(match), self.records.entry))

        ways = [
            Tile(icons.again, words.TRY_AGAIN, partial(exits.play, exits.rematch)),
            Tile(icons.trophy, words.LEADERBOARD, scores),
        ]
        keys = self.mode.challenges(live.plan.key)
        following = dict(pairwise(keys)).get(match.fight.boss.key)
        if following and match.verdict is Verdict.VICTORY:
            plan = evolve(exits.rematch, challenge=following)
            ways.insert(0, Tile(icons.play, words.NEXT_BOSS, partial(exits.play, plan)))
        elif not keys and self.records.place:
            ways.reverse()
        main, second, *others = ways
        home = Tile(icons.home, phrases.TO_TITLE, exits.home)
        row = tile_row(main, [home, second], [*others, exits.watch_tile])
        return [*row, *self._prize_buttons(live)]

    def draw_results(self, pen: Pen, live: LiveMatch[BossMatch], age: int) -> None:
        """Draw the results, with the place on the leaderboard and any new medals."""
        super().draw_results(pen, live, age)
        if self.records.place:
            draw_standing(pen, age, self.records.place)
        draw_new_medals(pen, age, self.records.new_medals)
        if self.records.mashed and age >= COUNTED_TICKS:
            draw_medal_hint(pen, age - COUNTED_TICKS)

    def _prize_buttons(self, live: LiveMatch[BossMatch]) -> Iterator[Button]:
        """Yield a card for each player who has won something to wear."""
        from ui.pages.prize import prize_button

        for place, (player, prize) in enumerate(self.records.prizes.items()):
            look = Look.of(live.presenter.setup.characters[player - 1])._replace(**prize)
            face = self.renderer.portrait(str(look), player, "joyful")
            try_on = partial(self._try_on, live, player, look)
            yield prize_button(place, player, face, player in live.new_looks, try_on)

    def _try_on(self, live: LiveMatch[BossMatch], player: int, look: Look) -> None:
        from game.shell.scenes.prize import PrizeScene

        def wear() -> None:
            self.seats.set_character(player, str(look))
            live.new_looks[player] = str(look)

        self.routes.open(PrizeScene(self.renderer, player, self.records.prizes[player], look, wear))

    def _faces(self) -> Faces:
        from game.modes.boss.view import faces_of

        return faces_of(self.renderer, self.seats.setup.characters)

    def _open(self, variant: Variant) -> None:
        gauntlet = variant is Variant.GAUNTLET
        page = self.select_scene(Plan(variant)) if gauntlet else self.boss_select(variant)
        self.routes.open(page)
