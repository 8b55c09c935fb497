"""Videos and pose files on disk, and the gestures that the game would find in them."""

from contextlib import closing
from itertools import islice
from pathlib import Path

from game.controllers.camera.problems import WORDINGS, cause_of, installation_problem
from game.platform.errors import UserError
from game.storage.files import MEGABYTE, load_text, reading
from sensors.camera.detector import HandGesture, PoseDetector, settled
from sensors.camera.pose_files import PoseFrame, parse_poses
from sensors.camera.readings import CameraProblem

POSES_LIMIT = 20 * MEGABYTE
"""The size limit of a pose file, which allows over half an hour at 60 frames a second."""
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
COUNTED_FRAMES, COUNT_EVERY = 150, 10


def load_poses(path: Path, encoding: str | None = None) -> list[PoseFrame]:
    return load_text(path, parse_poses, POSES_LIMIT, encoding)


def check_video(path: Path) -> None:
    """Raise `UserError` unless this installation can read a picture from the video."""
    if problem := installation_problem():
        raise _unreadable(path, problem)
    with reading(path):
        try:
            from sensors.camera.capture import video_pictures
        except ImportError as error:
            raise _unreadable(path, CameraProblem.FAILED, str(error)) from error
        if next(video_pictures(path), None) is None:
            raise UserError(f"{path}: is neither a video that can be read nor a pose file (.csv)")


def gestures_in(path: Path, encoding: str | None = None) -> dict[int, list[HandGesture]]:
    """Return the gestures that the game would detect in a video or a pose file, by player."""
    if path.suffix.lower() in TEXT_SUFFIXES:
        return {1: PoseDetector().run(load_poses(path, encoding))}
    check_video(path)
    from sensors.camera.capture import video_pictures
    from sensors.camera.pipeline import Pipeline
    from sensors.camera.tracker import count_players

    opening = islice(video_pictures(path), 0, COUNTED_FRAMES, COUNT_EVERY)
    players = range(1, 1 + count_players(picture for _, picture in opening))
    found: dict[int, list[HandGesture]] = {player: [] for player in players}
    with closing(Pipeline(players)) as pipeline:
        for t, picture in video_pictures(path):
            for player, gestures in pipeline.feed(t, picture).gestures.items():
                found[player] += gestures
    return {player: settled(gestures) for player, gestures in found.items()}


def _unreadable(path: Path, problem: CameraProblem, detail: str = "") -> UserError:
    return UserError(f"{path}: {cause_of(problem, detail)}; {WORDINGS[problem].remedy}")
