"""Making a note, during a match or a replay."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np
from attrs import define, field
from numpy.typing import NDArray

from game.match.mode import Mode
from game.match.presenter import Presenter
from game.match.replay_files import save_replay
from game.platform.errors import UserError
from game.shell.live_match import LiveMatch
from game.shell.scene import SceneStack
from game.shell.scenes.text_entry import PromptScene
from game.storage.pictures import save_picture
from game.tools.playtest.notes.files import PICTURE, REPLAY, Note, save_note, saved_notes
from rules.core.match import Replay
from ui.pages.common import clock_time
from ui.pages.viewer import TimelineMark
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.menu import Shortcut
from ui.toolkit.pen import Pen

if TYPE_CHECKING:
    from game.shell.scenes.replay_viewer import ReplayViewerScene

KEY = "n"
LONGEST_NOTE = 300


@define
class NoteScene(PromptScene):
    """The prompt for a note's text.

    The match shows alone for one frame, which becomes the note's picture.
    """

    draw_match: Callable[[Pen], object] = field(kw_only=True)
    screenshot: Callable[[], NDArray[np.uint8]] = field(kw_only=True)
    redraw: Callable[[], object] = field(kw_only=True)
    _is_drawn: bool = False
    _match_was_shown: bool = False

    @cached_property
    def picture(self) -> NDArray[np.uint8]:
        """The screenshot to save with the note, which is taken when it is first asked for."""
        if not self._is_drawn:
            # The window still holds an earlier page, which may show the camera's picture.
            self.redraw()
        return self.screenshot()

    def draw(self, pen: Pen) -> None:
        """Draw the match, and the prompt over it once the note's picture has been taken."""
        self.draw_match(pen)
        self._is_drawn = True
        if self._match_was_shown and self.picture.size:
            super().draw(pen)
        self._match_was_shown = True


@define
class NoteTaker:
    """Lets a playtester press N to write a note on a match or a replay."""

    _stack: SceneStack
    _screenshot: Callable[[], NDArray[np.uint8]]
    _redraw: Callable[[], object]

    def attach_to_match(self, live: LiveMatch) -> None:
        """Give a live match the shortcut that makes a note."""

        def ask() -> None:
            self._ask(live.mode, live.presenter, live.replay(), live.draw)

        live.shortcuts.append(Shortcut(icons.pencil, words.NOTE, KEY, ask))

    def attach_to_viewer(self, viewer: ReplayViewerScene) -> None:
        """Give a replay viewer shortcuts to make and jump to notes, and mark the saved ones."""
        playback = viewer.playback

        def mark(note: Note) -> None:
            viewer.marks.append(TimelineMark(note.tick, note.text, icons.bubble, major=True))

        def ask() -> None:
            viewer.stop_at(viewer.position)
            so_far = playback.presenter.match.replay(playback.replay.setup)
            self._ask(viewer.mode, playback.presenter, so_far, viewer.draw_match, mark)

        def next_note() -> Shortcut:
            ticks = sorted(each.tick for each in viewer.marks if each.is_note)
            ahead = [tick for tick in ticks if tick > viewer.position] or ticks
            jump = partial(viewer.stop_at, ahead[0]) if ahead else None
            return Shortcut(icons.bubble, words.NEXT_NOTE, "j", jump)

        viewer.shortcuts += [lambda: Shortcut(icons.pencil, words.NOTE, KEY, ask), next_note]
        for note in saved_notes(self._stack.warn).values():
            if note.tick in playback.ticks and note.is_about(playback.replay):
                mark(note)

    def _ask(
        self,
        mode: Mode,
        presenter: Presenter,
        so_far: Replay,
        draw_match: Callable[[Pen], object],
        on_saved: Callable[[Note], object] = lambda note: None,
    ) -> None:
        def keep(text: str) -> None:
            folder = save_note(note := Note.at_end_of(mode, so_far, text))
            try:
                save_replay(so_far, folder / REPLAY)
                save_picture(scene.picture, folder / PICTURE)
            except UserError as error:
                self._stack.warn(str(error))
            self._stack.toasts.add(words.NOTE_SAVED)
            on_saved(note)

        hint = words.KEPT_WITH_NOTE.filled(clock_time(presenter.match.ticks - 1))
        prompt = "Note", words.WHAT_DID_YOU_NOTICE, hint, LONGEST_NOTE, keep, presenter
        scene = NoteScene(
            *prompt, draw_match=draw_match, screenshot=self._screenshot, redraw=self._redraw
        )
        self._stack.open(scene)
