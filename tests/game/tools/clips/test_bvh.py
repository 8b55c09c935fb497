"""Motion capture, as the many exporters of BVH write it."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from game.animation.clip_files import fighter_contract, load_library
from game.animation.quaternions import matrices
from game.animation.retargeting.bone_names import BONES as HUMAN_BONES
from game.animation.takes import ClipFile
from game.platform.errors import UserError
from tests.support.clip_files import BONES, BUILT_IN
from tests.support.strangers import Y_UP, names_of

HOOK = BUILT_IN.clips["Punch_HookR"]
POSITION = "Xposition", "Yposition", "Zposition"


def bvh(clip=HOOK, order="ZXY", space=Y_UP, heaped=False, positions=False, start=(0, 0, 0)):
    """If `heaped`, each limb has axes of its own, so that zero angles do not make a T-pose."""
    names, places, turns = names_of("mixamo"), BONES.paths(clip) + start, matrices(clip.turns)
    squares = Rotation.create_group("O").as_matrix()
    lines, columns = [], []

    def axes(bone):
        number = BONES.index(bone.replace("hand", "forearm"))
        return squares[number] if heaped else space.T

    def joint(bone, parent):
        at, turn = BONES.index(bone), space @ turns[:, BONES.index(bone)] @ axes(bone)
        offset = np.zeros(3) if parent is None else 100 * BONES.t_offsets[at] @ axes(parent)
        channels = [f"{axis}rotation" for axis in order]
        if parent is None:
            columns.append(100 * places[:, at] @ space.T)
        else:
            turn = (space @ turns[:, BONES.index(parent)] @ axes(parent)).swapaxes(1, 2) @ turn
            columns.extend([np.tile(offset, (len(turn), 1))] * positions)
        channels[:0] = POSITION * (parent is None or positions)
        columns.append(Rotation.from_matrix(turn).as_euler(order, degrees=True))
        lines.extend([f"{'JOINT' if parent else 'ROOT'} {names[bone]}", "{"])
        lines.append(f"\tOFFSET {' '.join(map(str, offset))}")
        lines.append(f"\tCHANNELS {len(channels)} {' '.join(channels)}")
        children = [each for each in HUMAN_BONES if BONES.parents[BONES.index(each)] == at]
        for child in children:
            joint(child, bone)
        lines.extend(["End Site", "{", "OFFSET 0 0 0", "}"] * (not children) + ["}"])

    joint("hips", None)
    rows = [" ".join(f"{value:.4f}" for value in row) for row in np.hstack(columns)]
    timing = "MOTION", f"Frames: {len(rows)}", "Frame Time: 0.0166667"
    return "\n".join(["HIERARCHY", *lines, *timing, *rows, ""])


def gap(path):
    """Return how far any joint is from its place in the hook, which begins over the origin."""
    ours = BONES.paths(HOOK)[:, 1:]
    theirs = BONES.paths(ClipFile(path, BUILT_IN).clip(path.stem))[:, 1:]
    return np.abs(theirs - ours + ours[0, 0] * (1, 1, 0)).max()


@pytest.mark.filterwarnings("ignore:Gimbal lock")
@pytest.mark.parametrize(
    "dialect",
    [
        {},
        {"order": "XYZ", "positions": True},
        {"space": np.eye(3)},
        {"heaped": True},
        {"space": Y_UP @ Rotation.from_euler("z", 90, degrees=True).as_matrix()},
        {"start": (3, -2, 0.5)},
    ],
)
def test_each_dialect_gives_the_clip_that_was_captured(tmp_path, dialect):
    (path := tmp_path / "hook.bvh").write_text(bvh(**dialect))
    assert gap(path) < 0.01


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, encoding):
    text = bvh().replace("mixamorig:", "Zoë 01 ").replace("\n", " \r\n")
    (path := tmp_path / "hook.bvh").write_bytes(f"\r\n{text}\r\n".encode(encoding))
    assert gap(path) < 0.01


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-2000], r"MOTION: is cut short, at frame 5\d of 61"),
        (lambda text: text[:900], "has no 'Frames:'"),
        (lambda text: text.replace("Frames: 61", "Frames: 9000"), "the limit is 1200"),
        (lambda text: text.replace("0.0166667", "0"), "no time between them"),
        (lambda text: text.replace("0.0166667\n", "0.0166667\nnan "), "not a number"),
        (lambda text: text.replace("OFFSET 0 0 0", "OFFSET 0", 1), "HIERARCHY: .* at line 22"),
        (lambda text: text.replace("CHANNELS 3", "3", 1), "each with its CHANNELS"),
    ],
)
def test_what_is_wrong_with_a_file_is_named(tmp_path, change, cause):
    (path := tmp_path / "hook.bvh").write_text(change(bvh()))
    with pytest.raises(UserError, match=rf"hook\.bvh: .*{cause}") as caught:
        ClipFile(path, BUILT_IN)
    assert "take.bvh" not in str(caught.value)


def test_the_game_plays_a_dropped_in_capture_that_is_named_for_a_clip(home):
    (folder := home / "clips").mkdir(parents=True)
    (folder / "JSG01_2P_Win.bvh").write_text(bvh(BUILT_IN.clips["Win"]))
    library, notices = load_library(fighter_contract())
    assert notices == []
    assert library.clips["Win"] is not BUILT_IN.clips["Win"]
