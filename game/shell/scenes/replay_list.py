"""Saved matches, newest first, to be watched again."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from attrs import Factory, define

from game.match.replay_files import ReplayLoader, saved_replays
from game.platform.errors import UserError
from game.render.renderer import Renderer
from game.shell.mode_screens import ModeScreens
from game.shell.scene import Page, Scene
from rules.core.match import Replay
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.setup import Setup
from ui import phrases
from ui.pages.common import back_button
from ui.pages.replays import (
    ROWS,
    ListedSide,
    Listing,
    draw_replays,
    newer_button,
    older_button,
    replay_button,
)
from ui.phrases import Phrase
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class ReplayListScene(Page):
    title = "Replays"

    _loader: ReplayLoader
    _screens: Mapping[str, ModeScreens]
    _renderer: Renderer
    _name_in: Callable[[Setup, int], Phrase | str]
    _viewer: Callable[[Replay], Scene]
    _paths: list[Path] = Factory(saved_replays)

    def __attrs_post_init__(self) -> None:
        self._show_from(0)

    def buttons(self) -> list[Button]:
        rows = [
            replay_button(row, listing, partial(self._watch, path))
            for row, (path, listing) in enumerate(self._listings.items())
        ]
        newer, older = (
            partial(self._turn_to, first) if 0 <= first < len(self._paths) else None
            for first in (self._first - ROWS, self._first + ROWS)
        )
        paging = [newer_button(newer), older_button(older)] if newer or older else []
        return [*rows, back_button(self.go_back), *paging]

    def draw_page(self, pen: Pen) -> None:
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
            replay = self._loader.drawable(path, checked=False)
            saved = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d  %H:%M}"
        except (UserError, OSError):
            return None
        sides = [
            ListedSide(self._name_in(replay.setup, p), self._renderer.portrait(body, p))
            for p, body in enumerate(replay.setup.characters, start=1)
        ]
        seconds = replay.result.ticks // TICKS_PER_SECOND if replay.result else 0
        listing = Listing(saved, sides, phrases.UNFINISHED, None, seconds)
        return self._screens[replay.mode].listing(replay, listing)

    def _watch(self, path: Path) -> None:
        try:
            self.stack.open(self._viewer(self._loader.drawable(path)))
        except UserError as error:
            self.stack.warn(str(error))
