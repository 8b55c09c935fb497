"""The best scores: a board for the gauntlet and for each boss, alone and as a duet."""

from collections.abc import Callable, Mapping

from attrs import define, evolve

from game.modes.boss.scores import PLACES, Board, ScoreEntry, ranked
from game.render.renderer import Renderer
from game.shell.scene import Page
from rules.boss.definition import Boss
from rules.boss.roster import GAUNTLET_STAGES
from rules.core.setup import Setup
from ui.hud.boss.stickers import Faces
from ui.pages.boss.leaderboard import ScoreLine, board_dials, draw_board
from ui.pages.common import back_button
from ui.phrases import Phrase
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class LeaderboardScene(Page):
    """The page that shows one leaderboard at a time, with dials for the boss and for duets."""

    title = "Leaderboard"
    takes_gestures = True

    _renderer: Renderer
    _faces: Faces
    _name_in: Callable[[Setup, int], Phrase | str]
    _bosses: Mapping[str, Boss]
    _entries: list[ScoreEntry]
    board: Board
    _newest: ScoreEntry | None

    @property
    def entries(self) -> list[ScoreEntry]:
        """The scores on the board that is on show, best first."""
        return ranked(self._entries, self.board)

    def buttons(self) -> list[Button]:
        dials = board_dials(self._boss(), self.board.duet, self._turn, self._flip)
        return [*dials, back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        lines = [self._line(entry) for entry in self.entries]
        draw_board(pen, self._boss(), self.board.duet, lines, PLACES, self._faces)

    def _boss(self) -> Boss | None:
        return self._bosses[self.board.boss] if self.board.boss else None

    def _turn(self, way: int) -> None:
        keys = [None, *self._bosses]
        self.board = evolve(self.board, boss=keys[(keys.index(self.board.boss) + way) % len(keys)])

    def _flip(self, _way: int) -> None:
        self.board = evolve(self.board, duet=not self.board.duet)

    def _line(self, entry: ScoreEntry) -> ScoreLine:
        setup, players = entry.setup, entry.players
        slowed = f"  {float(setup.speed):.0%}" if setup.speed != 1 else ""
        return ScoreLine(
            names=[self._name_in(setup, player) for player in players],
            faces=[self._renderer.portrait(setup.characters[p - 1], p) for p in players],
            score=entry.score,
            cleared=entry.cleared,
            stages=1 if entry.board.boss else GAUNTLET_STAGES,
            note=f"{entry.when:%Y-%m-%d}{slowed}",
            newest=entry == self._newest,
        )
