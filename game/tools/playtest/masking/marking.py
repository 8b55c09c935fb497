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
"""The answers needed for any verdict, and for one that goes by the share right alone."""


class QuizVerdict(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    TOO_FEW = "too_few_answers"
    NOT_ASKED = "not_asked"
    INCOMPLETE = "incomplete"

    @property
    def words(self) -> Phrase:
        """The verdict as a phrase to show."""
        return words.VERDICTS[self]


@frozen
class QuestionScore:
    """How many answers to one question were given, and how many of them were right."""

    question: Question
    right: int
    asked: int

    @property
    def share(self) -> Share:
        """The share of answers that were right, with its 95% interval."""
        return wilson(self.right, self.asked)

    @property
    def verdict(self) -> QuizVerdict:
        """Whether the share right reaches `PASS_MARK`, once there are enough answers to tell."""
        if not self.asked:
            return QuizVerdict.NOT_ASKED
        if self.more_needed:
            return QuizVerdict.TOO_FEW
        return QuizVerdict.FAIL if self.share.rate < PASS_MARK else QuizVerdict.PASS

    @property
    def more_needed(self) -> int:
        """How many more answers a verdict needs, if the share right stays as it is."""
        rate, asked = self.share.rate, max(self.asked, FEWEST_ANSWERS)
        while asked < ENOUGH_ANSWERS:
            share = wilson(rate * asked, asked)
            if share.high < PASS_MARK or (rate >= PASS_MARK and share.low > CHANCE):
                break
            asked += 1
        return asked - self.asked if self.asked else 0

    @property
    def said(self) -> Phrase:
        """The phrase to show for this score: how many more answers are needed, or the verdict."""
        return (
            words.MORE_NEEDED.filled(self.more_needed) if self.more_needed else self.verdict.words
        )


def busyness(moment: Moment) -> Phrase:
    """Return the word for how busy a moment is, by its number of distractions."""
    return words.BUSYNESS[min(moment.distractions, len(words.BUSYNESS) - 1)]


@frozen
class Marking:
    """The results of one masking test, worked out from everyone's answers."""

    quiz: Quiz
    sheets: Sequence[AnswerSheet]
    """The answer sheets. There is at least one, and all are for this quiz."""

    @property
    def scores(self) -> list[QuestionScore]:
        """The score of each question, over everyone's answers."""
        misses, scores = self.misses, []
        for question in self.quiz.questions:
            moments = [each for each in self.quiz.moments if each.question is question]
            asked = len(moments) * len(self.sheets)
            wrong = sum(len(misses.get(moment, ())) for moment in moments)
            scores.append(QuestionScore(question, asked - wrong, asked))
        return scores

    @property
    def by_busyness(self) -> dict[Phrase, tuple[int, int]]:
        """The counts of right answers and all answers, from the calmest moments to the busiest."""
        misses, counts = self.misses, {}
        for level in words.BUSYNESS:
            moments = [each for each in self.quiz.moments if busyness(each) is level]
            if asked := len(moments) * len(self.sheets):
                counts[level] = asked - sum(len(misses.get(each, ())) for each in moments), asked
        return counts

    @property
    def misses(self) -> dict[Moment, list[AnswerSheet]]:
        """The sheets that got each missed moment wrong, with the most missed moment first."""
        wrong = {
            moment: [sheet for sheet in self.sheets if sheet.answers[place] != moment.answer]
            for place, moment in enumerate(self.quiz.moments)
        }
        missed = (item for item in wrong.items() if item[1])
        return dict(sorted(missed, key=lambda item: -len(item[1])))

    @property
    def verdict(self) -> QuizVerdict:
        """FAIL if any question failed, PASS if all of them passed, and otherwise INCOMPLETE."""
        verdicts = {score.verdict for score in self.scores}
        if QuizVerdict.FAIL in verdicts:
            return QuizVerdict.FAIL
        return QuizVerdict.PASS if verdicts == {QuizVerdict.PASS} else QuizVerdict.INCOMPLETE

    def right_on(self, sheet: AnswerSheet) -> int:
        """Return how many of the answers on one person's sheet are right."""
        pairs = zip(sheet.answers, self.quiz.moments, strict=True)
        return sum(answer == moment.answer for answer, moment in pairs)
