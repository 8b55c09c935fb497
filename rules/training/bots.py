"""A bot that does as a drill or a workout says, with a person's reaction time and slips."""

from rules.core.dice import Dice
from rules.core.inputs import PUNCHES, Action, Hand, Input
from rules.training.drill_lane import DrillLane
from rules.training.drills import Drill, Exercise
from rules.training.match import Gym
from rules.training.routine import Move
from rules.training.workout import Workout
from rules.versus.strengths import Strength

BAG_PAUSE_TICKS = range(20, 34)
PLANNING_TICKS, GUARD_LEAD_TICKS, GUARD_TICKS = 40, 10, 30


class PupilBot:
    def __init__(self, strength: Strength, player: int, seed: int) -> None:
        self._strength, self._player = strength, player
        self._dice = Dice(f"{seed} pupil {player}")
        self._asked: tuple[Exercise | None, bool] = None, False
        self._acts_at = 0
        self._hand = Hand.LEFT
        self._planned_to = 0
        self._plan: dict[int, list[Input]] = {}

    def inputs(self, fight: Gym) -> list[Input]:
        lane = fight.lanes[self._player]
        if isinstance(lane, Workout):
            return self._follow(lane)
        assert isinstance(lane, DrillLane)
        tick, exercise = lane.sparring.ticks, lane.called
        if (exercise, lane.countering) != self._asked:
            self._asked = exercise, lane.countering
            reacted = tick + self._strength.reaction_ticks + self._dice.pick(range(9))
            self._acts_at = exercise.due if exercise and not exercise.block else reacted
        if tick < self._acts_at:
            return []
        self._acts_at = tick + self._dice.pick(BAG_PAUSE_TICKS)
        return self._act(lane, exercise)

    def _follow(self, workout: Workout) -> list[Input]:
        tick = workout.sparring.ticks
        for move in workout.coming:
            if move.due > tick + PLANNING_TICKS:
                break
            if move.due > self._planned_to:
                self._planned_to = move.due
                self._plan_for(move)
        return self._plan.pop(tick, [])

    def _plan_for(self, move: Move) -> None:
        """Plan a move. A slower bot is later and less steady, and forgets or mixes up more."""
        dice, strength = self._dice, self._strength
        if dice.chance(strength.wrong_hand / 4):
            return
        hand = move.hand.other if dice.chance(strength.wrong_hand / 6) else move.hand
        spread = strength.reaction_ticks // 2
        tick = move.due + sum(dice.pick(range(spread)) for _ in range(3)) - spread
        actions = {tick: move.action}
        if move.is_guard:
            tick -= GUARD_LEAD_TICKS
            actions = {tick: Action.RAISE, tick + GUARD_TICKS: Action.LOWER}
        for when, action in actions.items():
            self._plan.setdefault(when, []).append(Input(self._player, hand, action))

    def _act(self, lane: DrillLane, exercise: Exercise | None) -> list[Input]:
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
