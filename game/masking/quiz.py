"""One match's test. The same match and options always give the same clips in the same order."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import frozen

from game.fingerprint import match_fingerprint
from game.masking.moments import Moment, fair_moments
from game.masking.questions import ANSWERS, Question
from rules.replay import Replay
from ui.phrases import Phrase
from ui.playtest import quiz_phrases

CLIP_COUNTS = (2, 4, 6, 8)


@frozen(order=True)
class Options:
    hard: bool = False
    """No HUD, and so no question about health."""
    clips: int = 4
    """For each question, if the match has that many."""

    @property
    def questions(self) -> list[Question]:
        return [each for each in Question if not (self.hard and each is Question.LOSING)]

    @property
    def title(self) -> Phrase:
        return quiz_phrases.HARD_TITLE if self.hard else quiz_phrases.TITLE


@frozen
class Quiz:
    replay: Replay
    match: str
    """The match's fingerprint."""
    options: Options
    moments: tuple[Moment, ...]

    @property
    def unasked(self) -> list[Question]:
        asked = {moment.question for moment in self.moments}
        return [question for question in self.options.questions if question not in asked]

    @property
    def key(self) -> int:
        """Differs if any clip does, so that answers are never marked against other clips."""
        return _hash(self.match, *map(_identity, self.moments))


class Examiner:
    """Sets the tests of one match."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.match = match_fingerprint(replay, replay.play().fight.ticks)

    def quiz(self, options: Options) -> Quiz:
        chosen = (moment for each in options.questions for moment in self._choose(each, options))
        return Quiz(self._replay, self.match, options, tuple(chosen))

    @cached_property
    def _moments(self) -> list[Moment]:
        return fair_moments(self._replay)

    def _choose(self, question: Question, options: Options) -> list[Moment]:
        def shuffled(moments: Sequence[Moment], purpose: str) -> list[Moment]:
            seed = self.match, options.hard, purpose
            return sorted(moments, key=lambda moment: _hash(*seed, _identity(moment)))

        fitting = shuffled([each for each in self._moments if each.question is question], "choice")
        pools = [[each for each in fitting if each.answer == answer] for answer in ANSWERS]
        return shuffled(list(_balanced(pools, options.clips // len(pools))), "order")


def _balanced(pools: list[list[Moment]], most: int) -> Iterator[Moment]:
    """As many from one pool as from the other. A stretch comes twice only if there is no other."""
    shown: Counter[int] = Counter()
    for _ in range(min(most, *map(len, pools))):
        for pool in pools:
            moment = min(pool, key=lambda each: (shown[each.last], each.busy))
            pool.remove(moment)
            shown[moment.last] += 1
            yield moment


def _identity(moment: Moment) -> str:
    swaps = moment.players_swapped, moment.hands_swapped, moment.halves_swapped
    return f"{moment.question.value} {moment.first} {moment.last} {swaps}"


def _hash(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8])
