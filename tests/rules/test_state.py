"""Copying and describing a match's whole state."""

import pytest

from game.match.mode import Plan
from rules.core.inputs import PLAYERS, Action, Hand, Input
from rules.core.state import describe, restore
from rules.versus.config import VersusConfig
from rules.versus.match import VersusMatch
from tests.support.linked_bots import MODES


def first_tick_that_restoring_loses(new_match, bots, ticks=600):
    """Each tick is played by a match that went elsewhere, and was restored from the other."""
    straight, wandering = new_match(), new_match()
    for tick in range(ticks):
        for _ in range(tick % 3):
            wandering.step([Input(1, Hand.LEFT, Action.HOOK), Input(2, Hand.RIGHT, Action.RAISE)])
        restore(wandering, straight)
        moves = [each for bot in bots for each in bot.inputs(straight.fight)]
        if straight.step(moves) != wandering.step(moves) or describe(straight) != describe(
            wandering
        ):
            return tick
    return None


@pytest.mark.parametrize("plan", [Plan("versus", 3), Plan("duet", 3, "bear")], ids=lambda p: p.key)
def test_a_restored_match_plays_on_as_the_original_does(plan):
    mode = MODES[plan.key]
    bots = [mode.bot("hard", player, 3) for player in PLAYERS]
    assert first_tick_that_restoring_loses(lambda: mode.new_match(plan), bots) is None


def test_a_planted_piece_of_unsaved_state_is_caught():
    class Leaky(VersusMatch):
        not_state = (*VersusMatch.not_state, "steps")
        steps = 0

        def _play(self, commands):
            self.steps += 1
            self.fight.fighters[1].score += self.steps == 50
            return super()._play(commands)

    assert first_tick_that_restoring_loses(lambda: Leaky(VersusConfig()), []) == 49


def test_restoring_keeps_the_objects_that_a_hud_holds_and_shares_none():
    source, target = VersusMatch(VersusConfig()), VersusMatch(VersusConfig())
    fight, fighter = target.fight, target.fight.fighters[1]
    source.step([Input(1, Hand.LEFT, Action.HOOK)])
    restore(target, source)
    source.step()
    assert target.fight is fight
    assert fight.fighters[1] is fighter
    assert fighter.arms[Hand.LEFT].swing.age == 0


def test_punches_in_flight_are_told_apart():
    def after(*moves):
        (match := VersusMatch(VersusConfig())).step(moves)
        return describe(match)

    punches = [Input(1, hand, kind) for hand in Hand for kind in (Action.STRAIGHT, Action.UPPERCUT)]
    assert len({after(), *map(after, punches)}) == 5
