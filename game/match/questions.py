"""What a mode gives the masking test: questions, and moments of a match that answer them."""

from attrs import evolve, frozen

from rules.core.inputs import Ally, Command, opponent_of
from rules.core.match import Replay
from ui.phrases import Phrase

VIEWER = 1


@frozen
class Question:
    """A question with two options, which the masking test asks about a clip with no words in it."""

    key: str
    asks: Phrase
    hint: Phrase
    options: tuple[Phrase, Phrase]
    split: bool = False
    """Whether the clip shows both halves of the screen, and not 1P's eye alone."""
    needs_hud: bool = False
    """Whether the answer is read from the HUD, so that the hard test leaves the question out."""
    stacked: bool = False
    """Whether the options are stacked, since side by side they would seem to label the halves."""


@frozen
class Moment:
    """A stretch of a match, from tick `first` to tick `last`, that answers a question clearly."""

    question: Question
    first: int
    last: int
    answer: int
    """The index of the right one among the question's options."""
    distractions: int
    """The number of other things that are going on in the match meanwhile."""
    players_swapped: bool = False
    hands_swapped: bool = False
    halves_swapped: bool = False
    inputs_end: int | None = None
    """From this tick on, the players do nothing more."""
    since: int = 1
    """The first edition of the masking test that may show this moment."""

    def staged(self, replay: Replay) -> Replay:
        """Return the replay as this moment shows it, with 1P as the viewer.

        Players and hands are swapped as the moment says, and later inputs are dropped. So are a
        rival's gestures, which would stay on their own side and point away from the answer.
        """

        def turned(entry: Command) -> Command:
            if isinstance(entry, Ally):
                return entry
            player = opponent_of(entry.player) if self.players_swapped else entry.player
            hand = entry.hand.other if self.hands_swapped else entry.hand
            return evolve(entry, player=player, hand=hand)

        end = self.inputs_end or self.last + 1
        inputs = {
            t: tuple(map(turned, each)) for t, each in replay.script.inputs.items() if t < end
        }
        script = evolve(replay.script, inputs=inputs)
        if self.players_swapped:
            replay = evolve(replay, delays=replay.delays[::-1], handicaps=replay.handicaps[::-1])
        return evolve(replay.without_gestures(), script=script, result=None, checkpoints=())
