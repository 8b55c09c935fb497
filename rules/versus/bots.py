"""Opponents that watch, guess, counter and blunder, with a child's reaction time."""

from collections import deque
from collections.abc import Iterable, Sequence

from rules.core.dice import Dice
from rules.core.inputs import PUNCHES, Action, Hand, Input, opponent_of
from rules.core.numbers import HOUR
from rules.versus.config import VersusConfig
from rules.versus.expectation import Expectation
from rules.versus.fight import Fight
from rules.versus.strengths import BOTH_HANDS, STRENGTHS, Strength
from rules.versus.view import Body, View

_BURST_GAP_TICKS = range(12, 24)
_GUARD_LINGER_TICKS = _WAIT_TICKS = range(4, 12)


class Bot:
    """A computer player for versus.

    Call `inputs` before every tick. A caller that skips ticks instead calls `watch` after each
    step, and `act` on the tick `wakes`: the bot then does exactly the same.
    """

    def __init__(self, strength: str | Strength, player: int, seed: int) -> None:
        self._strength = STRENGTHS[strength] if isinstance(strength, str) else strength
        self._player = player
        self._dice = Dice(f"{seed} {player}")
        self._next_move = (
            self._strength.reaction_ticks - 1 + self._dice.pick(self._strength.pause_ticks)
        )
        self.wakes = self._next_move
        self._sights: deque[tuple[int, View]] = deque()
        """The changes that the bot has yet to notice, each with the tick on which it will."""
        self._alarms: deque[int] = deque()
        """The ticks on which it will notice a change that it may answer."""
        self._newest = self._seen = View(True, (), (), False)
        self._punches_left = 0
        self._raised: tuple[Hand, ...] = ()
        self._jitter = Dice(f"{seed} {player} reactions")
        self._expectation = Expectation()

    @property
    def sees_a_chance(self) -> bool:
        """Whether the opponent is open or winded, as far as the bot has noticed."""
        return self._seen.opponent_exposed

    def inputs(self, fight: Fight) -> Iterable[Input]:
        """Look at the fight, and return the bot's inputs for the next tick."""
        self.watch(fight)
        return self.act(fight) if fight.ticks >= self.wakes else ()

    def watch(self, fight: Fight) -> None:
        """Note any change in the fight, for the bot to notice after its reaction time."""
        before, view = self._newest, View.of(fight, self._player)
        if view == before:
            return
        noticed = fight.ticks + self._strength.reaction_ticks - 1
        if spread := self._strength.reaction_spread:
            noticed += self._jitter.pick(range(-spread, spread + 1))
            noticed = max(noticed, self._sights[-1][0] + 1) if self._sights else noticed
        self._newest = view
        self._sights.append((noticed, view))
        if (self._strength.counter and _newly_exposed(before, view)) or (
            self._strength.notice and _new_threats(before, view)
        ):
            self._alarms.append(noticed)
            self.wakes = min(self.wakes, noticed)

    def act(self, fight: Fight) -> list[Input]:
        """Act on what the bot has noticed by now: return its inputs, and set when it `wakes`."""
        tick, was_raised = fight.ticks, self._raised
        before = self._seen
        while self._sights and self._sights[0][0] <= tick:
            before, self._seen = self._seen, self._sights.popleft()[1]
            if self._strength.learns:
                self._expectation.see(_new_windups(before, self._seen))
        if self._alarms and self._alarms[0] <= tick:
            self._alarms.popleft()
            self._react(before, fight)
        inputs = []
        if self._next_move <= tick:
            body = Body(fight, self._player)
            if not self._punches_left:
                self._choose_move(body, tick)
            if self._punches_left:
                inputs = self._punch(body, tick, fight.config)
        self.wakes = min(self._next_move, self._alarms[0] if self._alarms else HOUR)
        if self._raised == was_raised:
            return inputs
        return [
            Input(self._player, hand, Action.RAISE if hand in self._raised else Action.LOWER)
            for hand in BOTH_HANDS
            if (hand in self._raised) != (hand in was_raised)
        ] + inputs

    def _react(self, before: View, fight: Fight) -> None:
        strength, tick, config = self._strength, fight.ticks, fight.config
        if _newly_exposed(before, self._seen) and self._dice.chance(strength.counter):
            self._punches_left = strength.counter_size
            if not (self._expectation.foresaw and self._seen.opponent_windups):
                self._next_move = tick
        for hand in _new_threats(before, self._seen):
            foresaw = self._expectation.foresaw
            if foresaw or self._dice.chance(strength.notice):
                guard = config.guard.hand_that_blocks(hand)
                slips = not foresaw and self._dice.chance(strength.wrong_hand)
                guard = guard.other if slips else guard
                self._raised = BOTH_HANDS if strength.answers_with_both else (guard,)
                to_land = fight.windup_ticks(opponent_of(self._player)) - strength.reaction_ticks
                self._next_move = tick + to_land + self._dice.pick(_GUARD_LINGER_TICKS)

    def _choose_move(self, body: Body, tick: int) -> None:
        strength = self._strength
        if self._dice.chance(strength.attack):
            tired = body.stamina_share < strength.reserve
            self._punches_left = 1 if tired else self._dice.pick(strength.burst_sizes)
        else:
            self._raised = self._dice.pick(strength.guesses)
            self._next_move = tick + self._dice.pick(strength.pause_ticks)

    def _punch(self, body: Body, tick: int, config: VersusConfig) -> list[Input]:
        if not (free_hands := body.free_hands):
            self._next_move = tick + body.ticks_to_free_hand
            return []
        strength = self._strength
        hands = BOTH_HANDS if self._dice.chance(strength.hurry) else free_hands
        if expected := self._expectation.next_punch:
            # It keeps back the hand that it expects to need for a block.
            hands = [hand for hand in hands if hand is not config.guard.hand_that_blocks(expected)]
        guards = self._seen.opponent_guards
        clear = [hand for hand in hands if config.guard.hand_that_blocks(hand) not in guards]
        if not (clear if strength.patient else hands):
            self._next_move = tick + self._dice.pick(_WAIT_TICKS)
            return []
        hand = self._dice.pick(clear if clear and self._dice.chance(strength.aim) else hands)
        if not strength.covers:
            self._raised = ()
        self._punches_left -= 1
        pauses = _BURST_GAP_TICKS if self._punches_left else strength.pause_ticks
        self._next_move = tick + self._dice.pick(pauses)
        return [Input(self._player, hand, self._dice.pick(PUNCHES))]


def _newly_exposed(before: View, now: View) -> bool:
    return now.opponent_exposed and not before.opponent_exposed


def _new_threats(before: View, now: View) -> Sequence[Hand]:
    return _new_windups(before, now) if now.can_guard and now.opponent_windups else ()


def _new_windups(before: View, now: View) -> Sequence[Hand]:
    return [hand for hand in now.opponent_windups if hand not in before.opponent_windups]
