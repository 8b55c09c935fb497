"""The best scores: a board for the gauntlet and for each boss, alone and as a duet."""

from attrs import evolve

from game.audio.sound import Music
from game.scenes.context import Context
from game.scenes.listed_name import name_in
from game.scenes.scene import Page
from game.scenes.solo.common import chosen_faces, read_scores
from game.storage.scores import PLACES, Board, Entry, ranked
from game.view.stage import Shot
from rules.inputs import PLAYERS
from rules.solo.boss import Boss
from rules.solo.roster import GAUNTLET_STAGES
from ui.menu import Button
from ui.pages.common import back_button
from ui.pen import Pen
from ui.solo.pages.leaderboard import Line, board_dials, draw_board

FIRST_BOARD = Board(boss=None, duet=False)


class LeaderboardScene(Page):
    title = "Leaderboard"
    takes_fists = True

    def __init__(
        self, context: Context, board: Board = FIRST_BOARD, newest: Entry | None = None
    ) -> None:
        super().__init__(context)
        self.board = board
        self._newest = newest
        self._entries = read_scores(context)

    @property
    def entries(self) -> list[Entry]:
        return ranked(self._entries, self.board)

    def enter(self) -> None:
        self.context.sound.music(Music.MENU)

    def buttons(self) -> list[Button]:
        dials = board_dials(self._boss(), self.board.duet, self._turn, self._flip)
        return [*dials, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        self.context.stage.show(Shot.HALL)
        lines = [self._line(entry) for entry in self.entries]
        draw_board(pen, self._boss(), self.board.duet, lines, PLACES, chosen_faces(self.context))

    def _boss(self) -> Boss | None:
        return self.context.roster.bosses[self.board.boss] if self.board.boss else None

    def _turn(self, way: int) -> None:
        keys = [None, *self.context.roster.bosses]
        self.board = evolve(self.board, boss=keys[(keys.index(self.board.boss) + way) % len(keys)])

    def _flip(self, _way: int) -> None:
        self.board = evolve(self.board, duet=not self.board.duet)

    def _line(self, entry: Entry) -> Line:
        setup, players = entry.setup, PLAYERS if entry.board.duet else PLAYERS[:1]
        slowed = f"  {float(setup.speed):.0%}" if setup.speed != 1 else ""
        return Line(
            names=[name_in(setup, player) for player in players],
            faces=[self.context.stage.portrait(setup.characters[p - 1], p) for p in players],
            score=entry.score,
            cleared=entry.cleared,
            stages=1 if entry.board.boss else GAUNTLET_STAGES,
            note=f"{entry.when:%Y-%m-%d}{slowed}",
            newest=entry == self._newest,
        )
