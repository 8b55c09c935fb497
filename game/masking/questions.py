"""The five questions."""

from enum import Enum

from attrs import frozen

from ui.phrases import Phrase
from ui.playtest import quiz_phrases as words

ANSWERS = (0, 1)
CHANCE = 1 / len(ANSWERS)


@frozen
class Wording:
    asks: Phrase
    hint: Phrase
    options: tuple[Phrase, Phrase]


class Question(Enum):
    LOSING = "losing"
    LANDED = "landed"
    SIDE = "side"
    OPEN = "open"
    PLAYER = "player"

    @property
    def split(self) -> bool:
        """It shows both halves. The others show 1P's eye alone."""
        return self in (Question.LOSING, Question.PLAYER)

    @property
    def wording(self) -> Wording:
        return _WORDINGS[self]


_WORDINGS = {
    Question.LOSING: Wording(
        words.WHO_IS_LOSING, words.ABOUT_LOSING, (words.LEFT_HALF, words.RIGHT_HALF)
    ),
    Question.LANDED: Wording(words.DID_IT_LAND, words.ABOUT_LANDED, (words.LANDED, words.BLOCKED)),
    Question.SIDE: Wording(words.WHICH_SIDE, words.ABOUT_SIDE, (words.MY_LEFT, words.MY_RIGHT)),
    Question.OPEN: Wording(words.WHO_IS_OPEN, words.ABOUT_OPEN, (words.ME, words.OPPONENT)),
    Question.PLAYER: Wording(words.WHICH_PLAYER, words.ABOUT_PLAYER, (words.PINK, words.BLUE)),
}
