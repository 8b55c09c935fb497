"""A versus bot that keeps falling into a habit."""

from collections import deque
from collections.abc import Iterable

from rules.career.habit import GESTURES, Freedom, Gesture, Habit, Move, Step, Trigger
from rules.core.dice import Dice
from rules.core.inputs import Action, Hand, Input
from rules.core.numbers import HOUR
from rules.versus.bots import Bot
from rules.versus.events import Blocked, Landed, VersusEvent
from rules.versus.fight import Fight
from rules.versus.state import Fighter
from rules.versus.strengths import Strength

_FREEDOM_TO_GUARD = {None: Freedom.GUARD, Move.PUNCH: Freedom.COVER, Move.WAIT: Freedom.COVER}
"""What a habit must allow for the level's bot to guard, by the move that the rival is making."""


class RivalBot:
    """A level's bot, whose inputs give way to a habit. It reacts no sooner than that bot does.

    Call `watch` after each step of the fight, and `act` on the tick `wakes`.
    """

    def __init__(self, strength: Strength, habit: Habit, player: int, seed: int) -> None:
        self._bot, self._habit, self._player = Bot(strength, player, seed), habit, player
        self._reaction_ticks = strength.reaction_ticks
        self._dice = Dice(f"{seed} {player} habit")
        self._steps = deque[Step]()
        self._doing: Move | None = None
        """The move of the present step, or None between runs of the habit."""
        self._due = self._dice.pick(habit.rest_ticks)
        """The tick of the next step or, between runs, the one on which the rest is over."""
        self._patience = 0 if habit.when is Trigger.RESTED else habit.patience_ticks
        self._same = Hand.LEFT
        self._triggers = deque[tuple[int, Hand]]()
        """The punches that it has yet to notice, each with the tick on which it will."""
        self._bots_guards: set[Hand] = set()
        self._habits_guards: set[Hand] = set()
        self.wakes = 0

    def watch(self, fight: Fight, events: Iterable[VersusEvent]) -> None:
        """Note what happened in the last tick, to be noticed after the reaction time."""
        self._bot.watch(fight)
        when = self._habit.when
        for event in events:
            if isinstance(event, Landed | Blocked) and event.player != self._player:
                hit = when is Trigger.HIT and isinstance(event, Landed)
                if hit or when is Trigger.PUNCHED_AT:
                    self._triggers.append((fight.ticks + self._reaction_ticks - 1, event.hand))
        self._set_alarm(fight.ticks)

    def act(self, fight: Fight) -> tuple[list[Input], Gesture | None]:
        """Return the inputs for the next tick, and any gesture that begins on it."""
        tick, own = fight.ticks, fight.fighters[self._player]
        punches = self._bots_punches(fight)
        if self._doing and not self._steps and tick >= self._due:
            self._doing, self._due = None, tick + self._dice.pick(self._habit.rest_ticks)
        self._heed_triggers(tick)
        gesture = None
        if self._doing:
            punches = []
            if tick >= self._due and _is_ready(self._steps[0], self._hands(fight), own):
                punches, gesture = self._take_step(fight)
        free = _FREEDOM_TO_GUARD.get(self._doing) in self._habit.also
        guards = self._bots_guards if free else self._habits_guards
        poses = [
            Input(self._player, hand, Action.RAISE if hand in guards else Action.LOWER)
            for hand, arm in own.arms.items()
            if arm.raised != (hand in guards)
        ]
        self._set_alarm(tick + 1)
        return poses + punches, gesture

    def _bots_punches(self, fight: Fight) -> list[Input]:
        """Let the level's bot act, note its guards, and return those punches that it may throw."""
        punches, also = [], self._habit.also
        for entry in self._bot.act(fight) if fight.ticks >= self._bot.wakes else ():
            if entry.action is Action.RAISE:
                self._bots_guards.add(entry.hand)
            elif entry.action is Action.LOWER:
                self._bots_guards.discard(entry.hand)
            elif Freedom.PUNCH in also or (Freedom.COUNTER in also and self._bot.sees_a_chance):
                punches.append(entry)
        return punches

    def _heed_triggers(self, tick: int) -> None:
        side = None
        while self._triggers and self._triggers[0][0] <= tick:
            _, side = self._triggers.popleft()
        habit, is_rested = self._habit, not self._doing and tick >= self._due
        is_set_off = bool(side) or tick >= self._due + self._patience
        if (is_rested and is_set_off) or (side and not habit.rest_ticks[-1]):
            self._same = side or self._dice.pick(tuple(Hand))
            self._doing, self._due = Move.WAIT, tick
            self._steps = deque(habit.steps)

    def _hands(self, fight: Fight) -> list[Hand]:
        """Return the rival's own hands on the side of the next step."""
        sides = self._steps[0].side.hands(self._same)
        return [fight.config.guard.hand_that_blocks(side) for side in sides]

    def _take_step(self, fight: Fight) -> tuple[list[Input], Gesture | None]:
        hands, step = self._hands(fight), self._steps.popleft()
        if step.move is Move.PUNCH:
            self._habits_guards -= set(hands)
        else:
            self._habits_guards = set(hands) if step.move is Move.GUARD else set()
        self._doing, self._due = step.move, fight.ticks + step.ticks
        if step.move is Move.PUNCH:
            return [Input(self._player, hand, step.kind) for hand in hands], None
        if step.move in GESTURES:
            return [], Gesture(step.move, step.ticks, hands[0] if step.move is Move.POINT else None)
        return [], None

    def _set_alarm(self, soonest: int) -> None:
        due = self._due if self._doing else self._due + self._patience
        trigger = self._triggers[0][0] if self._triggers else HOUR
        self.wakes = max(soonest, min(self._bot.wakes, trigger, due))


def _is_ready(step: Step, hands: Iterable[Hand], own: Fighter) -> bool:
    """Return whether a step can begin: a punch needs its hand, and a gesture has to be seen."""
    if step.move is Move.PUNCH:
        return not any(own.arms[hand].swing for hand in hands)
    if step.move in GESTURES:
        return not (own.opening or any(arm.in_flight for arm in own.arms.values()))
    return True
