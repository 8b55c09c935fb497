"""Answers, marked against the rules."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import frozen

from game.match.questions import Moment, Question
from game.tools.playtest.masking.answers import AnswerSheet
from game.tools.playtest.masking.quiz import CHANCE, Quiz
from rules.core.statistics import Share, wilson
from ui.phrases import Phrase
from ui.phrases import quiz as words

PASS_MARK = 0.8
FEWEST_ANSWERS, ENOUGH_ANSWERS = 8, 100
"""For any verdict, and for one that goes by the share right alone."""


class QuizVerdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    TOO_FEW = "too_few_answers"
    NOT_ASKED = "not_asked"
    INCOMPLETE = "incomplete"

    @property
    def words(self) -> Phrase:
        return words.VERDICTS[self]


@frozen
class QuestionScore:
    question: Question
    right: int
    asked: int

    @property
    def share(self) -> Share:
        return wilson(self.right, self.asked)

    @property
    def verdict(self) -> QuizVerdict:
        if not self.asked:
            return QuizVerdict.NOT_ASKED
        if self.more_needed:
            return QuizVerdict.TOO_FEW
        return QuizVerdict.FAIL if self.share.rate < PASS_MARK else QuizVerdict.PASS

    @property
    def more_needed(self) -> int:
        """Answers until there is a verdict, if the share right stays as it is."""
        rate, asked = self.share.rate, max(self.asked, FEWEST_ANSWERS)
        while asked < ENOUGH_ANSWERS:
            share = wilson(rate * asked, asked)
            if share.high < PASS_MARK or (rate >= PASS_MARK and share.low > CHANCE):
                break
            asked += 1
        return asked - self.asked if self.asked else 0

    @property
    def said(self) -> Phrase:
        return (
            words.MORE_NEEDED.filled(self.more_needed) if self.more_needed else self.verdict.words
        )


def busyness(moment: Moment) -> Phrase:
    return words.BUSYNESS[min(moment.distractions, len(words.BUSYNESS) - 1)]


@frozen
class Marking:
    quiz: Quiz
    sheets: Sequence[AnswerSheet]
    """At least one, and all of this quiz."""

    @property
    def scores(self) -> list[QuestionScore]:
        misses, scores = self.misses, []
        for question in self.quiz.questions:
            moments = [each for each in self.quiz.moments if each.question is question]
            asked = len(moments) * len(self.sheets)
            wrong = sum(len(misses.get(moment, ())) for moment in moments)
            scores.append(QuestionScore(question, asked - wrong, asked))
        return scores

    @property
    def by_busyness(self) -> dict[Phrase, tuple[int, int]]:
        """The answers that were right and all of them, from the calmest moments to the busiest."""
        misses, counts = self.misses, {}
        for level in words.BUSYNESS:
            moments = [each for each in self.quiz.moments if busyness(each) is level]
            if asked := len(moments) * len(self.sheets):
                counts[level] = asked - sum(len(misses.get(each, ())) for each in moments), asked
        return counts

    @property
    def misses(self) -> dict[Moment, list[AnswerSheet]]:
        """The most missed first."""
        wrong = {
            moment: [sheet for sheet in self.sheets if sheet.answers[place] != moment.answer]
            for place, moment in enumerate(self.quiz.moments)
        }
        missed = (item for item in wrong.items() if item[1])
        return dict(sorted(missed, key=lambda item: -len(item[1])))

    @property
    def verdict(self) -> QuizVerdict:
        verdicts = {score.verdict for score in self.scores}
        if QuizVerdict.FAIL in verdicts:
            return QuizVerdict.FAIL
        return QuizVerdict.PASS if verdicts == {QuizVerdict.PASS} else QuizVerdict.INCOMPLETE

    def right_on(self, sheet: AnswerSheet) -> int:
        pairs = zip(sheet.answers, self.quiz.moments, strict=True)
        return sum(answer == moment.answer for answer, moment in pairs)
