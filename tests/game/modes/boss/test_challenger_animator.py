"""A player's arms against a boss."""

from game.modes.boss.challenger_animator import WHOLE_PUNCHES, ChallengerAnimator
from rules.boss.state import LANDING_TICKS, BossSwing, Boxer
from rules.core.inputs import Action, Hand


def test_a_hand_whose_first_punch_is_a_joint_strike_in_a_flurry_has_a_clip(renderer):
    animator, boxer = ChallengerAnimator(renderer.library), Boxer(1, Action.HOOK)
    for _ in range(WHOLE_PUNCHES):
        boxer.swings = [BossSwing(Hand.RIGHT, Action.HOOK, 0, Action.HOOK)]
        animator.follow(boxer, None, blow_arriving=False)
    boxer.swings = []
    joint = BossSwing(Hand.RIGHT, Action.HOOK, 0, Action.HOOK, age=LANDING_TICKS)
    animator.follow(boxer, joint, blow_arriving=False)
    [left] = [each for each in animator.strikes if each.hand is Hand.LEFT]
    assert left.jab
    assert left.clip == "Punch_HookL"
