"""Saved matches, newest first, to be watched again."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.audio.sound import Music
from game.devices.presses import BOT
from game.errors import UserError
from game.scenes.context import Context
from game.scenes.playtest.versus_viewer import VersusViewerScene
from game.scenes.scene import Page
from game.storage.matches import check_characters, load_replay, load_watchable, saved_replays
from game.storage.settings import LONGEST_NAME
from game.view.stage import Shot
from rules.config import TICKS_PER_SECOND
from rules.inputs import PLAYERS
from rules.replay import Setup
from ui import phrases
from ui.legend import SOURCES
from ui.menu import Button
from ui.pages.common import back_button
from ui.pages.replays import ROWS, Listing, draw_replays, paging_buttons, replay_button
from ui.pen import Pen
from ui.phrases import Phrase


class ReplaysScene(Page):
    title = "Replays"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._paths = saved_replays()
        self._show_from(0)

    def enter(self) -> None:
        self.context.sound.music(Music.MENU)

    def buttons(self) -> list[Button]:
        rows = [
            replay_button(row, listing, partial(self._watch, path))
            for row, (path, listing) in enumerate(self._listings.items())
        ]
        newer, older = (
            partial(self._turn_to, first) if 0 <= first < len(self._paths) else None
            for first in (self._first - ROWS, self._first + ROWS)
        )
        paging = paging_buttons(newer, older) if newer or older else []
        return [*rows, back_button(self.go_back), *paging]

    def draw_page(self, pen: Pen) -> None:
        self.context.stage.show(Shot.HALL)
        draw_replays(pen, empty=not self._paths)

    def _show_from(self, first: int) -> None:
        self._first = first
        self._listings = {path: self._listing(path) for path in self._paths[first : first + ROWS]}

    def _turn_to(self, first: int) -> None:
        rows = len(self._listings)
        self._show_from(first)
        self.menu.focus += len(self._listings) - rows

    def _listing(self, path: Path) -> Listing | None:
        try:
            replay, saved = load_replay(path), datetime.fromtimestamp(path.stat().st_mtime)
            check_characters(path, replay)
        except (UserError, OSError):
            return None
        setup, result = replay.setup, replay.result
        return Listing(
            f"{saved:%Y-%m-%d  %H:%M}",
            tuple(_name(setup, player) for player in PLAYERS),
            tuple(self.context.stage.portrait(setup.characters[p - 1], p) for p in PLAYERS),
            result,
            result.ticks // TICKS_PER_SECOND if result else 0,
        )

    def _watch(self, path: Path) -> None:
        try:
            replay = load_watchable(path)
        except UserError as error:
            self.context.warn(str(error))
        else:
            self.context.open(VersusViewerScene(self.context, replay))


def _name(setup: Setup, player: int) -> Phrase | str:
    source = setup.sources[player - 1]
    is_bot = source.startswith(BOT) and source in SOURCES
    unnamed = SOURCES[source][1] if is_bot else phrases.PLAYER.filled(player)
    return setup.names[player - 1][:LONGEST_NAME] or unnamed
