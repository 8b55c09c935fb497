"""The viewer for a versus match, which adds notes, video and the masking test."""

from functools import partial

from game.masking.quiz import Examiner, Options
from game.scenes.context import Context
from game.scenes.playtest.keys import NOTE_KEY
from game.scenes.playtest.note import NoteScene
from game.scenes.playtest.quiz import QuizScene
from game.scenes.playtest.versus_tape import VersusTape
from game.scenes.playtest.viewer import ViewerScene
from game.storage.notes import saved_notes
from rules.replay import Replay
from ui import icons
from ui.playtest import icons as bench_icons
from ui.playtest import phrases as words
from ui.playtest import quiz_phrases
from ui.playtest.viewer import Mark, Tool


class VersusViewerScene(ViewerScene):
    def __init__(self, context: Context, replay: Replay) -> None:
        self._versus = VersusTape(context.stage, context.sound, replay)
        super().__init__(context, self._versus)
        self.replay = replay
        self._events = self._versus.marks
        self._notes: list[Mark] = []

    def enter(self) -> None:
        super().enter()
        notes, problems = saved_notes()
        for problem in problems:
            self.context.warn(problem)
        self._notes = [
            Mark(note.tick, note.text, bench_icons.bubble, major=True)
            for note in notes.values()
            if note.tick in self.tape.ticks and note.is_about(self.replay)
        ]
        self._versus.marks = [*self._events, *self._notes]

    def replay_so_far(self) -> Replay:
        return self.replay

    def tools(self) -> list[Tool]:
        ticks = sorted(note.tick for note in self._notes)
        ahead = [tick for tick in ticks if tick > self.position] or ticks
        next_note = partial(self.stop_at, ahead[0]) if ahead else None
        return [
            *super().tools(),
            Tool(icons.pencil, words.NOTE, NOTE_KEY, self._make_note),
            Tool(bench_icons.bubble, words.NEXT_NOTE, "j", next_note),
            self.video_tool(self.replay),
            Tool(icons.question, quiz_phrases.TITLE, "t", self._test),
        ]

    def _make_note(self) -> None:
        self.stop_at(self.position)
        self.tape.wind_to(self.position)
        self.context.open(NoteScene(self.context, self._versus.so_far(), self.draw_match))

    def _test(self) -> None:
        self.stop_at(self.position)
        self.context.open(QuizScene(self.context, Examiner(self.replay), Options()))
