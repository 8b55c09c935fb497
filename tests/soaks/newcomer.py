"""A newcomer who rests at the chin learns to box before the camera, through the real pose model."""

import sys

import pytest

from game.tools.bench.puppet import RED
from rules.core.inputs import Hand
from tests.game.modes.test_training import Newcomer
from tests.support import camera
from tests.support.camera import filmed
from tests.support.playtests import lettered
from tests.support.walking_up import ACROSS, CHIN, FOREHEAD, WIDE, fists_up, moving, rest

living_room = camera.living_room
MOST_TICKS = 60 * 150
BODIES = {"adult": (420, 130, 85), "child": (420, 190, 55), "chest-up": (400, 262, 150)}


def guard(hand):
    arms = (FOREHEAD, CHIN) if hand is Hand.LEFT else (CHIN, FOREHEAD)
    return [(*arms, 0.25), (*arms, 0.7), (CHIN, CHIN, 0.25)]


HOOK = [(CHIN, WIDE, 0.25), (CHIN, ACROSS, 0.2), (CHIN, CHIN, 0.3)]
WAIT = [(CHIN, CHIN, 0.05)]
ASKED = {
    "Hold your LEFT hand up!": guard(Hand.LEFT),
    "Hold your RIGHT hand up!": guard(Hand.RIGHT),
    "Wide open! PUNCH!": HOOK,
}


@pytest.mark.usefixtures("canvas_only")
@pytest.mark.parametrize("spot", BODIES.values(), ids=BODIES)
def test_they_finish_the_mitts_and_then_block_and_counter(arcade, living_room, monkeypatch, spot):
    def do(steps):
        assert newcomer.ticks < MOST_TICKS
        living_room.show(filmed((moving(spot, steps, (CHIN, CHIN))[1:], RED)))

    def join():
        do([*rest(0.6, CHIN), *fists_up(), *rest(0.2, CHIN)])
        while arcade.scene.title != "Match":
            do(WAIT)

    newcomer = Newcomer(arcade, monkeypatch)
    living_room.until(lambda: arcade.scene.title == "Camera?")
    newcomer.reads_and_presses("Yes")
    living_room.until(lambda: arcade.scene.is_mirror)
    newcomer.reads_and_presses("All games", "Versus", "One player", "FIGHT", "Show me!")
    join()
    lane = arcade.live.match.lanes[1]
    while arcade.scene.title != "Results":
        do(next(filter(None, map(ASKED.get, lettered(arcade))), WAIT))
    assert lane.finished
    print(f"\nMitts: {lane.progress}, after {newcomer.ticks / 60:.0f} s")

    newcomer.reads_and_presses("Now fight!")
    join()
    fight = arcade.live.match.fight
    player, bot = fight.fighters.values()
    while not fight.outcome and player.tally.opening_hits < 3:
        coming = [hand for hand, arm in bot.arms.items() if arm.in_flight]
        blocking = [guard(fight.config.guard.hand_that_blocks(hand)) for hand in coming]
        do(HOOK if bot.opening else blocking[0] if blocking else WAIT)
    print(f"Match: {player.tally}, against {bot.tally.hits} hits taken")
    assert min(player.tally.blocks, player.tally.opening_hits) >= 3


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, "-q", "-s", *sys.argv[1:]]))
