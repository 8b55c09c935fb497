"""What can keep the camera from working, as told on the screen and in a terminal."""

import platform
import sys
from importlib.util import find_spec

from attrs import frozen

from game.platform import cpp_runtime
from sensors.camera.readings import CameraProblem
from ui.phrases import Phrase
from ui.phrases import camera as phrases

LIBRARIES = "ai_edge_litert", "cv2", "cv2_enumerate_cameras"
ALLOW = (
    "join the video group, and log in again"
    if sys.platform == "linux"
    else "allow the camera in the privacy settings, for Dual Fist or for the terminal that runs it"
)


@frozen
class Wording:
    """The words for one camera problem: a notice for the screen, and English for a terminal."""

    on_screen: Phrase
    cause: str
    remedy: str


WORDINGS = {
    CameraProblem.INTEL_MAC: Wording(
        phrases.INTEL_MAC,
        "the pose model's library is not made for Intel Macs",
        "on Apple silicon, use its own download or an Arm Python; or choose another controller",
    ),
    CameraProblem.NOT_INSTALLED: Wording(
        phrases.NOT_INSTALLED, "OpenCV or LiteRT is not installed", "install the game again"
    ),
    CameraProblem.NO_RUNTIME: Wording(
        phrases.NO_RUNTIME,
        "the camera needs a recent Microsoft Visual C++ Redistributable",
        "install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, or use our download",
    ),
    CameraProblem.NO_CAMERA: Wording(phrases.NO_CAMERA, "no camera was found", "plug one in"),
    CameraProblem.ASKING: Wording(
        phrases.ASKING, "the system is asking whether the camera may be used", "allow it"
    ),
    CameraProblem.BUSY: Wording(
        phrases.BUSY, "another program has the camera", "close any video call"
    ),
    CameraProblem.REFUSED: Wording(phrases.REFUSED, "the system refuses the camera", ALLOW),
    CameraProblem.UNAVAILABLE: Wording(
        phrases.UNAVAILABLE,
        "no camera gives a picture",
        "close any video call, and allow the camera in the privacy settings",
    ),
    CameraProblem.BLACK: Wording(
        phrases.BLACK,
        "the camera's picture is black",
        "close any video call, uncover the camera, and add light",
    ),
    CameraProblem.UNPLUGGED: Wording(phrases.UNPLUGGED, "the camera stopped", "plug it in again"),
    CameraProblem.FAILED: Wording(
        phrases.FAILED, "the camera failed", "plug it in again, or install the game again"
    ),
}


def installation_problem() -> CameraProblem | None:
    """Say why this copy of the game can use no camera at all, without loading its libraries."""
    if not all(map(find_spec, LIBRARIES)):
        on_intel_mac = sys.platform == "darwin" and platform.machine() == "x86_64"
        return CameraProblem.INTEL_MAC if on_intel_mac else CameraProblem.NOT_INSTALLED
    return None if cpp_runtime.serves_the_camera() else CameraProblem.NO_RUNTIME


def cause_of(problem: CameraProblem, detail: str = "") -> str:
    """Return the problem's cause in English, followed by any `detail` in brackets."""
    return WORDINGS[problem].cause + (f" ({detail})" if detail else "")
