"""Saved matches, newest first, to be watched again."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

from attrs import define

from game.match.replay_files import ReplayLoader, saved_at, saved_replays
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

FALSE_START_TICKS = 10 * TICKS_PER_SECOND
"""A match left sooner than this is not listed. Its file stays, for the report of who quit."""


@define
class ReplayListScene(Page):
    title = "Replays"
    takes_gestures = True

    _loader: ReplayLoader
    _screens: Mapping[str, ModeScreens]
    _renderer: Renderer
    _name_in: Callable[[Setup, int], Phrase | str]
    _viewer: Callable[[Replay], Scene]

    def __attrs_post_init__(self) -> None:
        self._unread = self._worth_listing()
        self._rows: list[tuple[Path, Listing | None]] = []
        self._show_from(0)

    def buttons(self) -> list[Button]:
        rows = [
            replay_button(row, listing, partial(self._watch, path))
            for row, (path, listing) in enumerate(self._listings.items())
        ]
        newer, older = (
            partial(self._turn_to, first) if 0 <= first < len(self._rows) else None
            for first in (self._first - ROWS, self._first + ROWS)
        )
        paging = [newer_button(newer), older_button(older)] if newer or older else []
        return [*rows, back_button(self.go_back), *paging]

    def draw_page(self, pen: Pen) -> None:
        draw_replays(pen, empty=not self._rows)

    def _show_from(self, first: int) -> None:
        # One row more than the page holds shows whether there is an older page.
        self._rows += islice(self._unread, max(0, first + ROWS + 1 - len(self._rows)))
        self._first, self._listings = first, dict(self._rows[first : first + ROWS])

    def _turn_to(self, first: int) -> None:
        rows = len(self._listings)
        self._show_from(first)
        self.menu.focus += len(self._listings) - rows

    def _worth_listing(self) -> Iterator[tuple[Path, Listing | None]]:
        """Yield each replay's row, or None if it cannot be read. A false start has no row."""
        for path in saved_replays():
            try:
                replay = self._loader.drawable(path, checked=False)
            except UserError:
                yield path, None
                continue
            is_brief = replay.result and replay.result.ticks < FALSE_START_TICKS
            if not is_brief or replay.play().over:
                yield path, self._listing(replay, path)

    def _listing(self, replay: Replay, path: Path) -> Listing:
        sides = [
            ListedSide(self._name_in(replay.setup, p), self._renderer.portrait(body, p))
            for p, body in enumerate(replay.setup.characters, start=1)
        ]
        seconds = replay.result.ticks // TICKS_PER_SECOND if replay.result else 0
        saved = f"{saved_at(path):%Y-%m-%d  %H:%M}"
        listing = Listing(saved, sides, phrases.UNFINISHED, None, seconds)
        return self._screens[replay.mode].listing(replay, listing)

    def _watch(self, path: Path) -> None:
        try:
            self.stack.open(self._viewer(self._loader.drawable(path)))
        except UserError as error:
            self.stack.warn(str(error))
