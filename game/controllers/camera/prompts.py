"""What the camera has to tell the players, in words and as figures."""

import numpy as np
from numpy.typing import NDArray

from game.controllers.camera.problems import WORDINGS
from game.controllers.camera.webcam import Webcam
from game.controllers.fists import Slot
from rules.core.inputs import Hand
from sensors.camera.joints import ELBOWS, NOSE, SHOULDERS, WRISTS, body_size, chest
from sensors.camera.readings import Advice
from sensors.motion.samples import Floats
from ui.pages import cues
from ui.pages.cues import Prompt
from ui.pages.figures import Figure
from ui.phrases import camera as phrases
from ui.toolkit import icons
from ui.toolkit.stickers import Label

ADVICE = {
    Advice.MORE_LIGHT: cues.MORE_LIGHT,
    Advice.STEP_IN: cues.STEP_IN,
    Advice.STEP_BACK: cues.STEP_BACK,
    Advice.STEP_APART: cues.STEP_APART,
}


def camera_notice(webcam: Webcam) -> Label | None:
    """Return a notice that says why the camera gives no picture, or None if it gives one."""
    if webcam.problem:
        return Label(icons.camera, WORDINGS[webcam.problem].on_screen)
    if not webcam.agreed:
        return Label(icons.padlock, phrases.SWITCHED_OFF)
    return None if webcam.reading else Label(icons.camera, phrases.STARTING)


def advice_for(webcam: Webcam, player: int) -> Prompt | None:
    """Return what the player must do to be seen well, or None if they are."""
    advice = webcam.reading.advice(player) if webcam.reading else None
    return ADVICE[advice] if advice else None


def player_prompt(webcam: Webcam, player: int) -> Prompt | None:
    """Return what the player must do to be seen well or to join, or None if all is well."""
    return advice_for(webcam, player) or (None if webcam.is_playing(player) else cues.FISTS_UP)


def about_the_chest(joints: Floats) -> NDArray[np.complex128]:
    """Return the joints as a mirror shows them: each x + yj, in body sizes from the chest."""
    return np.asarray((joints - chest(joints)) / body_size(joints) @ (-1, 1j))


def figure_of(webcam: Webcam, player: int) -> Figure | None:
    """Return the player's head and arms as a mirrored figure, or None if they are not seen.

    Its points are measured from the chest, in body sizes.
    """
    if (joints := webcam.body(player)) is None:
        return None
    points = about_the_chest(joints)
    arms = zip(points[SHOULDERS], points[ELBOWS], points[WRISTS], strict=True)
    raised = [hand for hand in Hand if webcam.fists[Slot(player, hand)].raised]
    return Figure(points[NOSE], dict(zip(Hand, arms, strict=True)), raised)
