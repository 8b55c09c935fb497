"""From a few key poses to every joint's rotation on every frame."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from attrs import astuple, evolve, frozen
from scipy.interpolate import PchipInterpolator
from scipy.spatial.transform import Rotation

from models.workshop.fields import Floats, length, unit
from models.workshop.skeleton import JOINTS, Point, ease, offset_of, place_of

MIRROR = np.array([-1, 1, 1])
SIDES = {"R": np.ones(3), "L": MIRROR}
STANCE_FOOT = np.array([0.24, 0, 0.10])
TOE_OUT_DEGREES = 14
STEP_HEIGHT = 0.06
HIPS_SHARE, SPINE_SHARE = 0.45, 0.8
"""How much of the chest's turn the hips and the spine take."""
KNEE_OPENING = np.array([(7, 0, 0), (0, 0, 2), (0, 0, 1)])


@frozen
class ArmPose:
    """The pose of one arm, written for either side with +X pointing outwards."""

    glove: Point
    elbow: Point
    """Which way the elbow points."""
    knuckles: Point
    """Which way the back of the hand faces."""
    shoulder: Point = (0, 0, 0)
    """Where the shoulder is pushed to, from its place on the chest."""
    wrist: Point = (0, 0, 0)
    """The vector added to the forearm's direction to give the glove's."""


@frozen
class KeyPose:
    """The whole body's pose on one key frame.

    `hips` is an offset in metres. `chest` and `head` are angles in degrees: turning the right side
    forward, bowing, and tipping to the right.
    """

    hips: Point
    chest: Point
    head: Point
    right: ArmPose
    left: ArmPose
    right_foot: Point = (0, 0, 0)
    """How far the foot is outwards, forwards and up from its place in the stance."""
    left_foot: Point = (0, 0, 0)
    pelvis: Point = (0, 0, 0)
    """The angles by which the hips turn, beyond their share of the chest's."""
    tumble: Point = (0, 0, 0)
    """The angles by which the finished pose turns as a whole about its hips."""

    def mirrored(self) -> "KeyPose":
        def flip(triple: Point, signs: Point) -> Point:
            return triple[0] * signs[0], triple[1] * signs[1], triple[2] * signs[2]

        angles = (-1, 1, -1)
        return KeyPose(
            flip(self.hips, (-1, 1, 1)),
            flip(self.chest, angles),
            flip(self.head, angles),
            self.left,
            self.right,
            self.left_foot,
            self.right_foot,
            flip(self.pelvis, angles),
            flip(self.tumble, angles),
        )


@frozen
class Step:
    """A foot lifts on one frame and lands on another, `ahead` of its place in the stance."""

    side: str
    lifts: int
    lands: int
    ahead: float


@frozen
class Clip:
    """An animation as it is written: key poses by frame, and the steps that the feet take."""

    keys: Mapping[int, KeyPose]
    steps: Sequence[Step] = ()
    impacts: Sequence[int] = ()
    """The frames that are reached at full speed. Any other key is eased into."""

    def mirrored(self) -> "Clip":
        keys = {frame: pose.mirrored() for frame, pose in self.keys.items()}
        steps = [evolve(step, side="L" if step.side == "R" else "R") for step in self.steps]
        return Clip(keys, steps, self.impacts)


@frozen
class Motion:
    """A solved animation: the place of the hips and the turn of each joint, on every frame."""

    hips: Floats
    turns: dict[str, Rotation]
    """How far each joint has turned from the T pose, in the fighter's own space."""


def solve(clip: Clip) -> Motion:
    """Interpolate the clip's key poses, and work out every joint's rotation on every frame."""
    hips, chest, head, pelvis, tumble, *limbs = _between_keys(clip)
    frames = len(hips)
    turns = {"root": Rotation.identity(frames)}
    turns |= {"hips": turned(chest * HIPS_SHARE + pelvis), "spine": turned(chest * SPINE_SHARE)}
    turns |= {"chest": turned(chest)}
    turns |= {"neck": turned((chest + head) / 2), "head": turned(head), "face": turned(head)}

    def place(joint: str) -> Floats:
        parent = JOINTS[joint].parent
        if parent is None or joint == "hips":
            return np.asarray(place_of("hips") + hips)
        return np.asarray(place(parent) + turns[parent].apply(offset_of(joint)))

    for (side, flip), channels in zip(SIDES.items(), (limbs[:6], limbs[6:]), strict=True):
        glove, elbow, knuckles, shrug, bend, stride = channels
        collarbone = np.abs(offset_of(f"upper_arm.{side}")[0])
        swing = np.degrees(shrug[:, 1:] / collarbone) * (flip[0], -flip[0])
        turns[f"clavicle.{side}"] = turns["chest"] * Rotation.from_euler("ZY", swing, degrees=True)
        chain = f"upper_arm.{side}", f"forearm.{side}", f"glove.{side}"
        turns[chain[0]], turns[chain[1]] = _reach(
            chain, place(chain[0]), glove * flip, elbow * flip, (0, -1, 0)
        )
        along = turns[chain[1]].apply((flip[0], 0, 0)) + bend * flip
        wrist = (
            _frame(along, knuckles * flip)
            * _frame(np.array([flip[0], 0, 0]), np.array([0, 0, 1])).inv()
        )
        turns[f"hand.{side}"] = turns[f"glove.{side}"] = wrist

        chain = f"thigh.{side}", f"shin.{side}", f"foot.{side}"
        steps = [step for step in clip.steps if step.side == side]
        foot = (_footwork(steps, frames) + stride) * flip
        # The knees open as the feet part or lift.
        knee = ((0.25, 1, 0) + stride @ KNEE_OPENING) * flip
        turns[chain[0]], turns[chain[1]] = _reach(chain, place(chain[0]), foot, knee, (0, 1, 0))
        turns[chain[2]] = turned(np.tile([-TOE_OUT_DEGREES * flip[0], 0, 0], (frames, 1)))
    whole = turned(tumble)
    return Motion(place("hips"), {j: t if j == "root" else whole * t for j, t in turns.items()})


def _between_keys(clip: Clip) -> Floats:
    """Return each triple of a key pose on each frame. The curves never overshoot a key."""

    def triples(pose: KeyPose) -> list[Point]:
        limbs = *astuple(pose.right), pose.right_foot, *astuple(pose.left), pose.left_foot
        return [pose.hips, pose.chest, pose.head, pose.pelvis, pose.tumble, *limbs]

    last = max(clip.keys)
    curves = np.zeros((last + 1, len(triples(clip.keys[0])), 3))
    for start, end in pairwise([0, *clip.impacts, last]):
        frames = sorted(frame for frame in clip.keys if start <= frame <= end)
        curve = PchipInterpolator(frames, [triples(clip.keys[frame]) for frame in frames])
        curves[start : end + 1] = curve(np.arange(start, end + 1))
    return curves.swapaxes(0, 1)


def shoulders(pose: KeyPose) -> Floats:
    """Return the point midway between the shoulders in a key pose."""
    chest = np.array(pose.chest)
    turns = turned(np.array([chest * HIPS_SHARE + pose.pelvis, chest * SPINE_SHARE, chest]))
    spine = [offset_of("spine"), offset_of("chest"), offset_of("clavicle.R") * (0, 0, 1)]
    return np.asarray(place_of("hips") + pose.hips + turns.apply(spine).sum(axis=0))


def turned(angles: Floats) -> Rotation:
    """Return the rotation for each row of angles, which are as a `KeyPose` has them."""
    twist, bow, tip = angles.T
    return Rotation.from_euler("XYZ", np.column_stack([-bow, tip, twist]), degrees=True)


def _frame(along: Floats, towards: Floats) -> Rotation:
    x = unit(along)
    z = unit(np.cross(x, towards))
    return Rotation.from_matrix(np.stack([x, np.cross(z, x), z], axis=-1))


def _reach(
    chain: tuple[str, str, str], root: Floats, target: Floats, pole: Floats, rest_pole: Point
) -> tuple[Rotation, Rotation]:
    """Two-bone IK. Both bones share the hinge's axis, which settles their twist."""
    first, middle, tip = map(place_of, chain)
    upper, lower = float(length(middle - first)), float(length(tip - middle))
    aim = unit(target - root)
    span = np.minimum(length(target - root), (upper + lower) * 0.999)[:, None]
    along = (span**2 + upper**2 - lower**2) / (2 * span)
    hinge = unit(np.cross(aim, pole))
    bend = aim * along + np.cross(hinge, aim) * np.sqrt(upper**2 - along**2)
    at_rest = _frame(middle - first, np.cross(middle - first, rest_pole)).inv()
    return _frame(bend, hinge) * at_rest, _frame(aim * span - bend, hinge) * at_rest


def _footwork(steps: Sequence[Step], frames: int) -> Floats:
    path = np.tile(STANCE_FOOT, (frames, 1))
    frame = np.arange(frames, dtype=float)
    ahead = 0.0
    for step in steps:
        # The foot leaves the canvas a frame before it travels, and stops a frame before it lands.
        path[:, 1] += (step.ahead - ahead) * ease(frame, step.lifts + 1, step.lands - 1)
        share = np.clip((frame - step.lifts) / (step.lands - step.lifts), 0, 1)
        path[:, 2] += STEP_HEIGHT * np.sin(np.pi * share)
        ahead = step.ahead
    return path
