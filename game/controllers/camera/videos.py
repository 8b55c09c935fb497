"""Videos and pose files on disk, and the gestures that the game would find in them."""

from contextlib import closing
from pathlib import Path

from game.controllers.camera.problems import WORDINGS, cause_of, installation_problem
from game.platform.errors import UserError, warn
from game.storage.files import MEGABYTE, load_text, reading
from rules.core.inputs import PLAYERS
from sensors.camera.deciding import HandGesture
from sensors.camera.detector import PoseDetector, settled
from sensors.camera.joints import body_size, mirrored
from sensors.camera.pose_files import PoseFrame, parse_poses, reversed_axes
from sensors.camera.readings import CameraProblem, Reading

POSES_LIMIT = 20 * MEGABYTE
"""The size limit of a pose file, which allows over half an hour at 60 frames a second."""
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
SMALLEST_PARTNER = 0.5
"""A person smaller than this share of another's size is in the background."""
MISSING_SHARE, MISSING_S = 0.02, 0.5
"""A video may be this much shorter than its header says, which may be its sound's length."""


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


def gestures_in(
    path: Path, encoding: str | None = None, is_mirrored: bool = False
) -> dict[int, list[HandGesture]]:
    """Return the gestures that the game would detect in a video or a pose file, by player."""
    if path.suffix.lower() in TEXT_SUFFIXES:
        return {1: PoseDetector().run(_upright(path, load_poses(path, encoding), is_mirrored))}
    check_video(path)
    from sensors.camera.capture import stated_length

    players: tuple[int, ...] = PLAYERS
    if not _shows_two(readings := _readings(path, players, is_mirrored)):
        readings = _readings(path, players := (1,), is_mirrored)
    length, stated = readings[-1].t - readings[0].t, stated_length(path)
    if length < (1 - MISSING_SHARE) * stated - MISSING_S:
        warn(f"{path}: the file ends early, after {length:.1f} s of its {stated:.1f}")
    return {p: settled([g for each in readings for g in each.gestures.get(p, ())]) for p in players}


def _upright(path: Path, frames: list[PoseFrame], is_mirrored: bool) -> list[PoseFrame]:
    """Return the frames with x and y as in an unmirrored picture, and warn of any change."""
    x_reversed, y_reversed = reversed_axes(frames)
    if y_reversed:
        warn(f"{path}: the nose is below the shoulders, so y was read as running upwards")
    if x_reversed and not is_mirrored:
        warn(f"{path}: the left shoulder has the smaller x, so it was read as a mirror image")
    signs = 1 - 2 * x_reversed, 1 - 2 * y_reversed
    # A pose model that is shown a mirror image names the right arm left.
    swapped = is_mirrored and not x_reversed
    return [(t, mirrored(joints * signs) if swapped else joints * signs) for t, joints in frames]


def _readings(path: Path, players: tuple[int, ...], is_mirrored: bool) -> list[Reading]:
    from sensors.camera.capture import video_pictures
    from sensors.camera.pipeline import Pipeline

    with closing(Pipeline(players)) as pipeline:
        return [pipeline.feed(t, picture) for t, picture in video_pictures(path, is_mirrored)]


def _shows_two(readings: list[Reading]) -> bool:
    """Return whether two people ever play side by side, or often stand so."""
    sizes = [[float(body_size(b)) for b in r.bodies.values()] for r in readings if r.bodies]
    pairs = sum(len(each) == 2 and min(each) > SMALLEST_PARTNER * max(each) for each in sizes)
    return pairs > len(sizes) / 3 or any(len(each.confirmed) == 2 for each in readings)


def _unreadable(path: Path, problem: CameraProblem, detail: str = "") -> UserError:
    return UserError(f"{path}: {cause_of(problem, detail)}; {WORDINGS[problem].remedy}")
