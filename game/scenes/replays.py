"""Saved matches, newest first, to be watched again."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.audio.sound import Music
from game.errors import UserError
from game.scenes.context import Context
from game.scenes.listed_name import name_in
from game.scenes.playtest.versus_viewer import VersusViewerScene
from game.scenes.playtest.viewer import ViewerScene
from game.scenes.scene import Page
from game.scenes.solo.tape import SoloViewerScene, solo_listing
from game.storage.any_mode import AnyReplay, load_any, load_any_watchable
from game.storage.matches import check_characters, saved_replays
from game.view.stage import Shot
from rules.config import TICKS_PER_SECOND
from rules.inputs import PLAYERS
from rules.replay import Replay
from ui.menu import Button
from ui.pages.common import back_button
from ui.pages.replays import (
    ENDINGS,
    ROWS,
    Listing,
    Side,
    draw_replays,
    paging_buttons,
    replay_button,
)
from ui.pen import Pen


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
            [replay] = load_any([path], checked=False)
            saved = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d  %H:%M}"
            check_characters(path, replay)
        except (UserError, OSError):
            return None
        stage, setup = self.context.stage, replay.setup
        sides = [
            Side(name_in(setup, p), stage.portrait(setup.characters[p - 1], p)) for p in PLAYERS
        ]
        seconds = replay.result.ticks // TICKS_PER_SECOND if replay.result else 0
        if isinstance(replay, Replay):
            ending, winner = (
                (replay.result.ending, replay.result.winner) if replay.result else (None, None)
            )
            return Listing(saved, sides, ENDINGS[ending], winner, seconds)
        return solo_listing(stage, replay, saved, sides[0], seconds)

    def _watch(self, path: Path) -> None:
        try:
            replay = load_any_watchable(path)
        except UserError as error:
            self.context.warn(str(error))
        else:
            self.context.open(viewer_of(self.context, replay))


def viewer_of(context: Context, replay: AnyReplay) -> ViewerScene:
    if isinstance(replay, Replay):
        return VersusViewerScene(context, replay)
    return SoloViewerScene(context, replay)
