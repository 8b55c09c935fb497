"""Answers, marked against the rules."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import frozen

from game.masking.moments import Moment
from game.masking.questions import CHANCE, Question
from game.masking.quiz import Quiz
from game.storage.answers import Sheet
from rules.statistics import Share, wilson
from ui.phrases import Phrase
from ui.playtest import quiz_phrases as words

PASS_MARK = 0.8


class Verdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    TOO_FEW = "too_few_answers"
    NOT_ASKED = "not_asked"
    INCOMPLETE = "incomplete"

    @property
    def words(self) -> Phrase:
        return {
            Verdict.PASS: words.PASS,
            Verdict.FAIL: words.FAIL,
            Verdict.TOO_FEW: words.TOO_FEW,
            Verdict.NOT_ASKED: words.NOT_ASKED,
            Verdict.INCOMPLETE: words.INCOMPLETE,
        }[self]


@frozen
class Score:
    question: Question
    right: int
    asked: int

    @property
    def share(self) -> Share:
        return wilson(self.right, self.asked)

    @property
    def verdict(self) -> Verdict:
        if not self.asked:
            return Verdict.NOT_ASKED
        if self.share.rate < PASS_MARK:
            return Verdict.FAIL
        return Verdict.PASS if self.share.low > CHANCE else Verdict.TOO_FEW


@frozen
class Marking:
    quiz: Quiz
    sheets: Sequence[Sheet]
    """At least one, and all of this quiz."""

    @property
    def scores(self) -> list[Score]:
        misses, scores = self.misses, []
        for question in self.quiz.options.questions:
            moments = [each for each in self.quiz.moments if each.question is question]
            asked = len(moments) * len(self.sheets)
            wrong = sum(len(misses.get(moment, ())) for moment in moments)
            scores.append(Score(question, asked - wrong, asked))
        return scores

    @property
    def misses(self) -> dict[Moment, list[Sheet]]:
        """The most missed first."""
        wrong = {
            moment: [sheet for sheet in self.sheets if sheet.answers[place] != moment.answer]
            for place, moment in enumerate(self.quiz.moments)
        }
        missed = (item for item in wrong.items() if item[1])
        return dict(sorted(missed, key=lambda item: -len(item[1])))

    @property
    def verdict(self) -> Verdict:
        verdicts = {score.verdict for score in self.scores}
        if Verdict.FAIL in verdicts:
            return Verdict.FAIL
        return Verdict.PASS if verdicts == {Verdict.PASS} else Verdict.INCOMPLETE

    def right_on(self, sheet: Sheet) -> int:
        pairs = zip(sheet.answers, self.quiz.moments, strict=True)
        return sum(answer == moment.answer for answer, moment in pairs)
