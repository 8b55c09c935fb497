"""Motion capture from ACCAD and CMU, with the model-labelled moves in `mocap_labels.csv`.

A label gives the moment at which a fist arrives. A hook arrives as it crosses the body's middle.
"""

import csv
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d

from sensors.camera.joints import NOSE, SHOULDERS, WRISTS, chest
from sensors.camera.lab.performances import Mark, Performance
from sensors.motion.gestures import Move
from sensors.motion.samples import SIDES, Floats

LABELS = Path(__file__).with_name("mocap_labels.csv")
RATE_HZ = 30
LEFT_OUT = re.compile("Extended_2|Form_1|135_0[123]")
"""The takes of martial-arts forms, whose chops and turns are neither punches nor blocks."""
IN_STANCE = re.compile(
    r"Stance|Step|Turn|Advance|Retreat|Bounce|Dodge|Duck|Jab|Cross|Hook|Uppercut|Extended"
    r"|cmu_(13|14|17|143|80)_|144_(13|14|20|21)"
)
UNCLEAR_S = 0.4
NECK_M, FACE_M = 0.18, 0.1
"""How far the nose is above the shoulders, and in front of the middle of the head."""

Label = Mapping[str, str]


def load_mocap(folder: Path) -> list[Performance]:
    """Load the takes that the folder's `index.csv` lists, each turned to face along X."""
    labels = _rows(LABELS)
    takes = {Path(row["file"]).stem: row["person"] for row in _rows(folder / "index.csv")}
    return [
        _performance(folder, take, person, [each for each in labels if each["take"] == take])
        for take, person in takes.items()
        if not LEFT_OUT.search(take)
    ]


def _rows(path: Path) -> list[Label]:
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def _performance(folder: Path, take: str, person: str, labels: list[Label]) -> Performance:
    def times_of(move: str) -> Iterable[float]:
        return (float(each["t_s"]) for each in labels if each["move"] == move)

    table = np.loadtxt(folder / f"{take}.csv", delimiter=",", skiprows=1)
    joints = _facing_forwards(table[:, 1:].reshape(len(table), -1, 3)[..., [2, 0, 1]])
    neck = joints[:, NOSE] - chest(joints)
    neck *= NECK_M / np.median(np.linalg.norm(neck, axis=1))
    joints[:, NOSE] = chest(joints) + neck + (FACE_M, 0, 0)
    marks = tuple(
        Mark(float(each["t_s"]), SIDES[each["hand"] == "right"], *map(Move, each["move"].split()))
        for each in labels
        if each["move"] not in ("block", "unclear")
    )
    unclear = tuple((t - UNCLEAR_S, t + UNCLEAR_S) for t in times_of("unclear"))
    blocks, in_stance = tuple(times_of("block")), bool(IN_STANCE.search(take))
    return Performance(table[:, 0], joints, marks, unclear, person, take, blocks, in_stance)


def _facing_forwards(joints: Floats) -> Floats:
    """Take the slow walking and turning out of a take, as if the person kept facing a screen.

    A boxer stands side-on, so the fists show where the opponent is better than the chest does.
    """
    floor = joints[..., 0] + 1j * joints[..., 1]
    middle = floor[:, SHOULDERS].mean(axis=1, keepdims=True)
    across, reaches = np.diff(floor[:, SHOULDERS]), floor[:, WRISTS] - middle
    aim = (reaches * (0.5 + 4 * np.abs(reaches) ** 2)).sum(axis=1, keepdims=True)
    heading, path = (
        gaussian_filter1d(each, 0.8 * RATE_HZ, axis=0, mode="nearest")
        for each in (aim + 0.15j * across / np.abs(across), middle)
    )
    floor = (floor - path) * np.abs(heading) / heading
    heights = joints[..., 2] - np.median(chest(joints)[:, 2])
    return np.stack([floor.real, floor.imag, heights], axis=-1)
