"""What the camera has to tell the players, in words and as figures."""

from game.controllers.camera.problems import WORDINGS
from game.controllers.camera.webcam import Webcam
from game.controllers.fists import Slot
from rules.core.inputs import Hand
from sensors.camera.joints import ELBOWS, NOSE, SHOULDERS, WRISTS, body_size, chest
from sensors.camera.readings import Advice
from ui.pages.camera import Figure
from ui.phrases import camera as phrases
from ui.toolkit import icons, pose_icons
from ui.toolkit.stickers import Label

ADVICE = {
    Advice.MORE_LIGHT: Label(icons.bolt, phrases.MORE_LIGHT),
    Advice.STEP_IN: Label(icons.camera, phrases.STEP_IN),
    Advice.STEP_BACK: Label(pose_icons.arms_down, phrases.STEP_BACK),
    Advice.STEP_APART: Label(pose_icons.apart, phrases.STEP_APART),
}


def camera_notice(webcam: Webcam) -> Label | None:
    """Return a notice that says why the camera gives no picture, or None if it gives one."""
    if webcam.problem:
        return Label(icons.camera, WORDINGS[webcam.problem].on_screen)
    return None if webcam.reading else Label(icons.camera, phrases.STARTING)


def player_notice(webcam: Webcam, player: int) -> Label | None:
    """Return what the player must do to be seen well or to join, or None if all is well."""
    if webcam.reading and (advice := webcam.reading.advice(player)):
        return ADVICE[advice]
    return None if webcam.is_playing(player) else Label(icons.glove, phrases.RAISE_A_FIST)


def figure_of(webcam: Webcam, player: int) -> Figure | None:
    """Return the player's head and arms as a mirrored figure, or None if they are not seen.

    Its points are measured from the chest, in body sizes.
    """
    if not webcam.reading or (joints := webcam.reading.bodies.get(player)) is None:
        return None
    points = (joints - chest(joints)) / body_size(joints) @ (-1, 1j)
    arms = zip(points[SHOULDERS], points[ELBOWS], points[WRISTS], strict=True)
    raised = [hand for hand in Hand if webcam.fists[Slot(player, hand)].raised]
    return Figure(points[NOSE], dict(zip(Hand, arms, strict=True)), raised)
