"""A bot that does as the drill says, after a person's reaction time."""

from rules.core.dice import Dice
from rules.core.inputs import PUNCHES, Action, Hand, Input
from rules.training.drills import Drill, Exercise
from rules.training.lane import Lane
from rules.training.match import Gym
from rules.versus.strengths import Strength

BAG_PAUSE_TICKS = range(20, 34)


class PupilBot:
    def __init__(self, strength: Strength, player: int, seed: int) -> None:
        self._strength, self._player = strength, player
        self._dice = Dice(f"{seed} pupil {player}")
        self._asked: tuple[Exercise | None, bool] = None, False
        self._acts_at = 0
        self._hand = Hand.LEFT

    def inputs(self, fight: Gym) -> list[Input]:
        lane = fight.lanes[self._player]
        tick, exercise = lane.sparring.ticks, lane.called
        if (exercise, lane.countering) != self._asked:
            self._asked = exercise, lane.countering
            reacted = tick + self._strength.reaction_ticks + self._dice.pick(range(9))
            self._acts_at = exercise.due if exercise and not exercise.block else reacted
        if tick < self._acts_at:
            return []
        self._acts_at = tick + self._dice.pick(BAG_PAUSE_TICKS)
        return self._act(lane, exercise)

    def _act(self, lane: Lane, exercise: Exercise | None) -> list[Input]:
        guard = punch = None
        if lane.drill is Drill.BAG:
            punch = self._hand = self._hand.other
        elif exercise and (lane.countering or not exercise.block):
            punch = exercise.hand.other if lane.countering else exercise.hand
        elif exercise:
            slips = self._dice.chance(self._strength.wrong_hand / 2)
            guard = exercise.hand.other if slips else exercise.hand
        poses = [
            Input(self._player, hand, Action.RAISE if hand is guard else Action.LOWER)
            for hand, arm in lane.sparring.pupil.arms.items()
            if arm.raised != (hand is guard)
        ]
        return poses + ([Input(self._player, punch, self._dice.pick(PUNCHES))] if punch else [])
