"""Gathers the joints that the camera sees, to be saved as pose files. It keeps no pictures."""

from collections.abc import Iterable
from pathlib import Path

from attrs import Factory, define

from game.controllers.camera import CAMERA
from game.controllers.traces import Traces
from game.storage.files import write_atomically
from sensors.camera.pose_files import PoseFrame, format_poses
from sensors.camera.readings import Reading


@define
class _Poses:
    start: float
    frames: list[PoseFrame] = Factory(list)

    def save(self, path: Path, time_zero: float) -> Path:
        write_atomically(path, format_poses((t - time_zero, body) for t, body in self.frames))
        return path

    def close(self) -> None:
        self.frames = []


class PoseTraces(Traces[_Poses]):
    """Each player's poses through one match."""

    def keep(self, player: int, readings: Iterable[Reading]) -> None:
        """Add the player's pose from each reading that shows them and has not been added yet."""
        for reading in readings:
            if player in reading.bodies:
                [poses] = self._parts.setdefault((player, CAMERA), [_Poses(reading.t)])
                if not poses.frames or reading.t > poses.frames[-1][0]:
                    poses.frames.append((reading.t, reading.seen(player)))
