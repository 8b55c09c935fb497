"""The poses that clips start from and return to. Where there is a side, it is the right."""

from attrs import evolve

from models.workshop.posing import ArmPose, KeyPose
from models.workshop.skeleton import Point

ELBOW_DOWN = (0.45, -0.3, -1)

READY = ArmPose((0.245, 0.41, 1.24), ELBOW_DOWN, knuckles=(0.6, -0.3, 0.7))
COVERING = ArmPose((0.20, 0.38, 1.55), (0.1, 0.3, -1), (0.25, 1, 0), shoulder=(0, 0.04, 0.02))
DROPPED = ArmPose((0.30, 0.38, 1.10), (0.7, -0.6, -0.7), knuckles=(0.7, -0.1, 0.7))

STANCE = KeyPose(hips=(0, 0, -0.06), chest=(0, 8, 0), head=(0, 0, 0), right=READY, left=READY)

# The whole body tucks in behind the glove, and leaves the other cheek and shoulder bare.
GUARD = KeyPose(
    hips=(0.02, 0, -0.085),
    chest=(10, 9, 5),
    head=(-4, 4, 7),
    right=evolve(COVERING, glove=(0.225, 0.38, 1.53)),
    left=DROPPED,
)

_SHUT = evolve(COVERING, glove=(0.098, 0.39, 1.51), knuckles=(0.1, 1, 0))
DOUBLE_GUARD = KeyPose((0, -0.01, -0.10), chest=(0, 12, 0), head=(0, 6, 0), right=_SHUT, left=_SHUT)


def plus(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1], point[2] + by[2]


def nudged(
    pose: KeyPose,
    hips: Point = (0, 0, 0),
    chest: Point = (0, 0, 0),
    head: Point = (0, 0, 0),
    right: Point = (0, 0, 0),
    left: Point = (0, 0, 0),
) -> KeyPose:
    return KeyPose(
        plus(pose.hips, hips),
        plus(pose.chest, chest),
        plus(pose.head, head),
        evolve(pose.right, glove=plus(pose.right.glove, right)),
        evolve(pose.left, glove=plus(pose.left.glove, left)),
    )
