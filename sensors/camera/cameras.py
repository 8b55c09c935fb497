"""Cameras as players know them, by name, and the order in which to try them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import frozen

LONGEST_NAME = 100
_UNUSUAL = re.compile(
    # Linux cuts names at 31 characters, which leaves only the I of an "Integrated IR Camera".
    r"\bIR\b|Integrated I$|infrared|紅外線|depth|\brear\b|iPhone|iPad|Desk View"
    r"|virtual|虛擬|dummy|loopback|\bOBS\b|\bNDI\b|\bCamo\b|mmhmm|Snap Camera|NVIDIA Broadcast"
    r"|XSplit|ManyCam|DroidCam|EpocCam|Iriun",
    re.IGNORECASE,
)


@frozen
class Camera:
    name: str
    number: int
    """OpenCV opens it by this number, which changes as other cameras come and go."""

    @property
    def is_unusual(self) -> bool:
        """Whether the camera's name shows it to be infrared, virtual, a phone, or facing away."""
        return bool(_UNUSUAL.search(self.name))


@frozen
class CameraChoice:
    """Which camera the players would like."""

    preferred: Sequence[str | int] = ()
    """Camera names, or numbers from before cameras were named, with the most wanted first."""
    after: str | None = None
    """The name of a camera that the players have turned down for the next one."""

    def in_order(self, cameras: Iterable[Camera]) -> list[Camera]:
        """Return the cameras in the order in which to try them.

        The preferred come first and the unusual last. With `after`, the order instead starts at the
        camera that follows that one.
        """
        usual_first = sorted(cameras, key=lambda each: each.is_unusual)
        if self.after in (names := [each.name for each in usual_first]):
            start = names.index(self.after) + 1
            return usual_first[start:] + usual_first[:start]
        return sorted(usual_first, key=self._rank)

    def includes(self, camera: Camera) -> bool:
        """Return whether the players asked for this camera, so that it is used even if grey."""
        return self.after is not None or self._rank(camera) < len(self.preferred)

    def _rank(self, camera: Camera) -> int:
        known_as = camera.name, camera.number
        matches = (rank for rank, each in enumerate(self.preferred) if each in known_as)
        return next(matches, len(self.preferred))


def named_apart(listed: Iterable[tuple[int, str]]) -> list[Camera]:
    """Turn numbers and names into cameras. The second of two alike has "(2)" after its name."""
    cameras, seen = [], Counter[str]()
    for number, given in sorted(listed):
        name = " ".join(given.split())[:LONGEST_NAME] or "Camera"
        seen[name] += 1
        cameras.append(Camera(name if seen[name] == 1 else f"{name} ({seen[name]})", number))
    return cameras
