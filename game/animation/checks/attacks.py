"""Checks that a boss's attack shows what its checkpoints ask for."""

from collections.abc import Iterator, Mapping

import numpy as np

from game.animation.checks.problems import Problem, centimetres
from game.animation.contract import ClipLibrary, attack_clip
from game.animation.poses import glove_bone
from game.animation.quaternions import length
from rules.boss.definition import Attack
from rules.core.inputs import Hand

TELL_FRAME = 24
"""How many frames before a checkpoint a child must see the wind-up, to answer it in time."""
LEAST_TELL, LEAST_REACH, MOST_IDLE_REACH = 0.3, 0.85, 0.7
AROUND = 20


def strikes_on_checkpoints(
    attacks: Mapping[str, Attack], library: ClipLibrary
) -> Iterator[Problem]:
    """Yield a problem for each hand that does not show what an attack's checkpoint asks for.

    A hand that must be blocked winds up in time and reaches furthest on that frame. Any other hand
    stays back.
    """
    for attack in attacks.values():
        name = attack_clip(attack.name)
        for checkpoint in attack.checkpoints:
            frame, guard = checkpoint.frame, checkpoint.guard
            for hand in Hand:
                bone = glove_bone(hand)
                path = library.path(name, bone)
                furthest = frame - AROUND + int(np.argmax(path[frame - AROUND : frame + AROUND, 1]))
                tell = float(length(path[frame - TELL_FRAME] - library.path("Stay", bone)[0]))
                if hand.other not in guard.hands:
                    if path[frame, 1] > MOST_IDLE_REACH:
                        cause = (
                            f"this hand strikes too, but the checkpoint asks for the {guard} guard"
                        )
                        yield Problem(name, cause, frame, bone)
                elif path[frame, 1] < LEAST_REACH:
                    cause = f"does not strike, but the checkpoint asks for the {guard} guard"
                    yield Problem(name, cause, frame, bone)
                elif furthest != frame:
                    cause = (
                        f"the reach is furthest here, and must be on the checkpoint, frame {frame}"
                    )
                    yield Problem(name, cause, furthest, bone)
                elif tell < LEAST_TELL:
                    cause = f"wound up only {centimetres(tell)}; at least {centimetres(LEAST_TELL)}"
                    yield Problem(name, cause, frame - TELL_FRAME, bone)
