"""The poses that clips start from and return to. Where there is a side, it is the right."""

from attrs import evolve

from models.workshop.posing import ArmPose, KeyPose
from models.workshop.skeleton import Point

ELBOW_DOWN = (0.45, -0.3, -1)

READY = ArmPose(
    glove=(0.225, 0.45, 1.165),
    elbow=(0.8, -0.25, -0.9),
    knuckles=(0.45, -0.55, 0.7),
    shoulder=(0, 0.04, 0.05),
    wrist=(0, 0.25, 0.35),
)
COVERING = ArmPose((0.215, 0.38, 1.53), (0.3, 0.3, -1), (0.3, 1, 0), shoulder=(0, 0.04, 0.03))
DROPPED = ArmPose((0.33, 0.42, 1.11), (0.8, -0.6, -0.5), knuckles=(0.7, -0.1, 0.7))

# Crouched, with the shoulders up and the chin tucked between them.
STANCE = KeyPose((0, -0.085, -0.105), chest=(0, 20, 0), head=(0, 5, 0), right=READY, left=READY)

# The whole body tucks in behind the glove, and leaves the other cheek and shoulder bare.
GUARD = KeyPose(
    hips=(0.0, -0.07, -0.105),
    chest=(10, 17, 4),
    head=(-4, 8, 6),
    right=COVERING,
    left=DROPPED,
)

_SHUT = evolve(COVERING, glove=(0.114, 0.39, 1.51), elbow=(0.15, 0.3, -1), knuckles=(0.45, 1, 0))
DOUBLE_GUARD = KeyPose((0, -0.03, -0.10), (0, 14, 0), head=(0, 6, 0), right=_SHUT, left=_SHUT)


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
    """Return the pose with these offsets added. `right` and `left` move the gloves."""
    return evolve(
        pose,
        hips=plus(pose.hips, hips),
        chest=plus(pose.chest, chest),
        head=plus(pose.head, head),
        right=evolve(pose.right, glove=plus(pose.right.glove, right)),
        left=evolve(pose.left, glove=plus(pose.left.glove, left)),
    )
