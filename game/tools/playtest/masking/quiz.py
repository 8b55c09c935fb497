"""One match's test. The same match and options always give the same clips in the same order."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import frozen

from game.match.fingerprint import match_fingerprint
from game.match.questions import Moment, Question
from game.modes.registry import all_modes
from rules.core.match import Replay
from ui.phrases import Phrase
from ui.phrases import quiz as quiz_phrases

ANSWERS = (0, 1)
CHANCE = 1 / len(ANSWERS)
CLIP_COUNTS = (2, 4, 6, 8)
EDITIONS = 1, 2
"""The editions of the test. The first prefers calm moments, and is kept to mark its old answers."""


@frozen(order=True)
class QuizOptions:
    hard: bool = False
    """Whether the HUD is hidden, and the questions that need it are left out."""
    clips: int = 4
    """The number of clips for each question, if the match has that many."""
    edition: int = EDITIONS[-1]

    @property
    def title(self) -> Phrase:
        return quiz_phrases.HARD_TITLE if self.hard else quiz_phrases.TITLE


@frozen
class Quiz:
    """A masking test on one match: its questions, and the moments shown as clips, in order."""

    replay: Replay
    match: str
    """The match's fingerprint."""
    options: QuizOptions
    questions: tuple[Question, ...]
    moments: tuple[Moment, ...]

    @property
    def unasked(self) -> list[Question]:
        """The questions for which the match has too few suitable moments."""
        asked = {moment.question for moment in self.moments}
        return [question for question in self.questions if question not in asked]

    @property
    def key(self) -> int:
        """A hash of the match and its clips, so that no answer is marked against other clips."""
        return _hash(self.match, *map(_identity, self.moments))


class QuizMaker:
    """Makes the masking tests for one match."""

    def __init__(self, replay: Replay) -> None:
        self._replay, self._mode = replay, all_modes()[replay.mode]
        self.match = match_fingerprint(replay, replay.play().ticks)

    def quiz(self, options: QuizOptions) -> Quiz:
        """Return the test for these options. The same options always give the same clips."""
        questions = tuple(q for q in self._mode.questions if not (options.hard and q.needs_hud))
        chosen = (moment for each in questions for moment in self._choose(each, options))
        return Quiz(self._replay, self.match, options, questions, tuple(chosen))

    @cached_property
    def _moments(self) -> list[Moment]:
        return list(self._mode.moments(self._replay))

    def _choose(self, question: Question, options: QuizOptions) -> list[Moment]:
        def shuffled(moments: Sequence[Moment], purpose: str) -> list[Moment]:
            seed = self.match, options.hard, purpose
            return sorted(moments, key=lambda moment: _hash(*seed, _identity(moment)))

        known = (each for each in self._moments if each.since <= options.edition)
        fitting = shuffled([each for each in known if each.question is question], "choice")
        if options.edition == 1:
            fitting.sort(key=lambda each: each.distractions > 0)
        pools = [[each for each in fitting if each.answer == answer] for answer in ANSWERS]
        return shuffled(list(_balanced(pools, options.clips // len(pools))), "order")


def _balanced(pools: list[list[Moment]], most: int) -> Iterator[Moment]:
    """Yield as many moments from one pool as from the other.

    A stretch of the match comes twice only if there is no other.
    """
    shown: Counter[int] = Counter()
    for _ in range(min(most, *map(len, pools))):
        for pool in pools:
            moment = min(pool, key=lambda each: shown[each.last])
            pool.remove(moment)
            shown[moment.last] += 1
            yield moment


def _identity(moment: Moment) -> str:
    swaps = moment.players_swapped, moment.hands_swapped, moment.halves_swapped
    return f"{moment.question.key} {moment.first} {moment.last} {swaps}"


def _hash(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8])
