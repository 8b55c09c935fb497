"""The permission that macOS wants before a program may use a camera.

OpenCV would ask for it too, but fails without waiting, and prints three lines each time.
"""

from functools import cache
from importlib import import_module
from typing import Any

from sensors.camera.readings import CameraError, CameraProblem


def require_permission() -> None:
    """Raise `CameraError` until the player has allowed the camera, asking them once."""
    framework = import_module("AVFoundation")
    status = framework.AVCaptureDevice.authorizationStatusForMediaType_(framework.AVMediaTypeVideo)
    if status == framework.AVAuthorizationStatusNotDetermined:
        _ask(framework)
        raise CameraError(CameraProblem.ASKING)
    if status != framework.AVAuthorizationStatusAuthorized:
        raise CameraError(CameraProblem.REFUSED)


@cache
def _ask(framework: Any) -> None:
    request = framework.AVCaptureDevice.requestAccessForMediaType_completionHandler_
    request(framework.AVMediaTypeVideo, lambda granted: None)
