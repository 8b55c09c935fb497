"""One hand of one player, as a motion sensor reports it."""

from collections import deque
from collections.abc import Iterator

from attrs import frozen

from rules.core.inputs import PLAYERS, Action, Hand, Input
from sensors.motion.gestures import PUNCHES, Gesture, Move
from sensors.motion.samples import Side

MOST_WAITING_SWINGS = 16


@frozen
class Slot:
    """One hand of one player, to which a sensor can be assigned."""

    player: int
    hand: Hand

    def __str__(self) -> str:
        return f"{self.player}P {self.hand}"

    @property
    def side(self) -> Side:
        """The hand as the sensors name it: "left" or "right"."""
        return "left" if self.hand is Hand.LEFT else "right"


SLOTS = tuple(Slot(player, hand) for player in PLAYERS for hand in Hand)


class Fist:
    """One hand's sensed state: whether it is raised, and its punches that are yet to be read."""

    def __init__(self, slot: Slot) -> None:
        self.slot = slot
        self.raised = False
        self.swings: deque[Input] = deque(maxlen=MOST_WAITING_SWINGS)
        self.thrown = 0
        """The number of punches thrown since the game began, in a match or not."""

    def follow(self, gesture: Gesture) -> None:
        """Take in a detected gesture: queue a punch, or raise or lower the hand."""
        if gesture.move in PUNCHES:
            action = Action(gesture.move.value)
            self.thrown += not gesture.correction
            self.swings.append(Input(self.slot.player, self.slot.hand, action, gesture.correction))
        else:
            self.raised = gesture.move is Move.RAISE

    def inputs(self) -> Iterator[Input]:
        """Yield the hand's present pose, and then the punches that it threw since the last call."""
        yield Input(self.slot.player, self.slot.hand, Action.RAISE if self.raised else Action.LOWER)
        while self.swings:
            yield self.swings.popleft()
