"""The expressions, drawn for the half of the face on the viewer's right and mirrored."""

from collections.abc import Callable

import numpy as np

from models.workshop.characters import Build
from models.workshop.decals import Curve, Patch, between, bulge, oval, stroke
from models.workshop.fields import Floats, length, unit
from models.workshop.paints import INK, WHITE, Paint

Drawing = list[tuple[Patch, Paint]]

EYE_X, EYE_Y = 0.058, -0.004
MOUTH_WIDTH, MOUTH_TOP = 0.06, -0.05
KEYLINE_WIDTH = 0.004
MOUTH = Paint("#7A2238")
TONGUE = Paint("#F4788A")
SWEAT = Paint("#BDEBFF")


def paired(drawing: Drawing) -> Drawing:
    """Return the drawing together with its left-to-right mirror image."""
    return [(patch * (side, 1), paint) for patch, paint in drawing for side in (1, -1)]


def flipped(drawing: Drawing) -> Drawing:
    """Return the drawing's left-to-right mirror image."""
    return [(patch * (-1, 1), paint) for patch, paint in drawing]


def fitted(build: Build, drawing: Drawing) -> Drawing:
    """Return an expression with its eyes and mouth where this build has them, and its keylines."""

    def moved(patch: Patch) -> Patch:
        x, y = patch.mean(axis=(0, 1))
        feature = build.mouth if abs(x) < MOUTH_WIDTH and y < MOUTH_TOP else build.eyes
        return np.asarray(patch * feature.stretch + np.multiply(feature.move, (np.sign(x), 1)))

    layers = [(moved(patch), paint) for patch, paint in drawing]
    if not build.keyline:
        return layers
    keylines = []
    for patch, paint in layers:
        across = patch[-1] - patch[0]
        if paint == INK and 0.008 < length(across).max() < 0.025:
            edge = unit(across) * KEYLINE_WIDTH
            keylines.append((np.stack([patch[0] - edge, patch[-1] + edge]), build.keyline))
    return keylines + layers


def open_eye(build: Build, lid: float, slant: float, gaze: float = 0) -> Drawing:
    """Draw an eye whose lid cuts it `lid` above its middle, rising outwards by `slant`."""

    def below_lid(x: float, y: float, width: float, height: float, margin: float = 0) -> Patch:
        patch = oval(EYE_X + x, EYE_Y + y, width, height)
        ceiling = EYE_Y + lid + margin + slant * (patch[..., 0] - EYE_X)
        patch[..., 1] = np.minimum(patch[..., 1], ceiling)
        return patch

    corner = np.array([EYE_X + 0.024, EYE_Y + lid + slant * 0.024])
    lashes = stroke((-0.012, 0.002), (0.01, -0.002), (0.021, 0.009), 0.006, 0.3) + corner
    return [
        (below_lid(0, 0.001, 0.034, 0.039, margin=0.007), INK),
        *([(lashes, INK)] if build.lashes else []),
        (below_lid(0, 0, 0.031, 0.036), WHITE),
        (below_lid(-0.006, gaze - 0.002, 0.021, 0.027), build.iris),
        (below_lid(-0.006, gaze - 0.001, 0.0125, 0.017), INK),
        (below_lid(0.002, gaze + 0.009, 0.007, 0.008), WHITE),
    ]


def brow(build: Build, inner: float, middle: float, outer: float) -> Drawing:
    """Draw an eyebrow through these heights above the middle of the head."""
    path = (0.02, inner), (0.06, middle), (0.098, outer)
    paint, width, taper = build.brows.paint, build.brows.width, build.brows.taper
    edge = [(stroke(*path, width + 0.0028, taper), INK)] if build.brows.edged else []
    return [*edge, (stroke(*path, width, taper), paint)]


def cheek(build: Build) -> Drawing:
    return [(oval(0.086, -0.058, 0.021, 0.012), build.blush)]


def mouth(width: float, bottom: Curve, top: Curve, teeth: float, tongue: float) -> Drawing:
    """Draw an open mouth between two curves, showing this depth of teeth and of tongue."""

    def lip(curve: Curve, by: float) -> Curve:
        return lambda u: curve(u) + by * (0.3 + bulge(u))

    def floor(across: Floats) -> Floats:
        return bottom(across * 0.6)

    def crest(across: Floats) -> Floats:
        return floor(across) + tongue * bulge(across)

    def bite(across: Floats) -> Floats:
        return np.maximum(top(across) - teeth, bottom(across))

    drawing = [
        (between(-width - 0.003, width + 0.003, lip(bottom, -0.003), lip(top, 0.003)), INK),
        (between(-width, width, bottom, top), MOUTH),
    ]
    if tongue:
        drawing.append((between(-width * 0.6, width * 0.6, floor, crest), TONGUE))
    if teeth:
        drawing.append((between(-width, width, bite, top), WHITE))
    return drawing


def _focused(build: Build) -> Drawing:
    half = cheek(build) + open_eye(build, 0.024, 0.2) + brow(build, 0.039, 0.058, 0.06)
    grin = mouth(
        0.038, lambda u: -0.076 - 0.026 * bulge(u), lambda u: -0.083 + 0.007 * u**2, 0.012, 0
    )
    return paired(half) + grin


def _fierce(build: Build) -> Drawing:
    half = cheek(build) + open_eye(build, 0.014, 0.42) + brow(build, 0.02, 0.046, 0.058)
    shout = mouth(
        0.044,
        lambda u: -0.1 - 0.016 * bulge(u**3),
        lambda u: -0.094 + 0.026 * bulge(u**3),
        0.014,
        0.012,
    )
    return paired(half) + shout


def _squeezed_eye() -> Drawing:
    return [
        (stroke((0.028, -0.006), (0.06, 0.004), (0.092, 0.022), 0.0068), INK),
        (stroke((0.028, -0.004), (0.06, -0.012), (0.092, -0.028), 0.0068), INK),
    ]


def _hurt(build: Build) -> Drawing:
    half = cheek(build) + _squeezed_eye() + brow(build, 0.058, 0.044, 0.042)
    yell = mouth(
        0.042, lambda u: -0.104 - 0.014 * bulge(u), lambda u: -0.1 + 0.038 * bulge(u), 0.011, 0.014
    )
    return paired(half) + yell


def _gritting(build: Build) -> Drawing:
    """Draw a face that is hit while punching: one eye is screwed shut, and the other glares."""
    shut = flipped(_squeezed_eye())
    brows = paired(cheek(build) + brow(build, 0.026, 0.05, 0.056))
    teeth = mouth(
        0.052, lambda u: -0.098 - 0.012 * bulge(u**3), lambda u: -0.082 + 0.012 * bulge(u**3), 1, 0
    )
    gaps = [(stroke((x, -0.072), (x, -0.09), (x, -0.108), 0.0018), INK) for x in (-0.024, 0, 0.024)]
    bite = stroke((-0.05, -0.09), (0, -0.09), (0.05, -0.09), 0.002), INK
    return [*brows, *shut, *open_eye(build, 0.01, 0.42), *teeth, *gaps, bite]


def _shocked(build: Build) -> Drawing:
    staring = [
        (oval(EYE_X, EYE_Y + 0.004, 0.037, 0.044), INK),
        (oval(EYE_X, EYE_Y + 0.003, 0.033, 0.04), WHITE),
        (oval(EYE_X - 0.003, EYE_Y + 0.002, 0.009, 0.011), INK),
    ]
    gasp = mouth(
        0.022, lambda u: -0.094 - 0.028 * bulge(u), lambda u: -0.094 + 0.028 * bulge(u), 0, 0.014
    )
    return paired(cheek(build) + staring + brow(build, 0.07, 0.074, 0.056)) + gasp


def _winded(build: Build) -> Drawing:
    half = cheek(build) + open_eye(build, 0.002, -0.22, -0.008) + brow(build, 0.054, 0.036, 0.028)
    pant = mouth(
        0.028, lambda u: -0.09 - 0.018 * bulge(u), lambda u: -0.09 + 0.022 * bulge(u), 0, 0
    )
    lolling = between(
        -0.017, 0.017, lambda u: -0.104 - 0.022 * bulge(u), lambda u: -0.094 + 0.004 * bulge(u)
    )
    drop = between(
        0.086, 0.11, lambda u: -0.05 - 0.013 * bulge(u), lambda u: -0.05 + 0.034 * (1 - np.abs(u))
    )
    return [*paired(half), *pant, (lolling, TONGUE), (drop, SWEAT)]


def _weary(build: Build) -> Drawing:
    """Draw a face that is near defeat: one eye is shut and puffy, and the mouth wobbles."""
    puffy = [
        (oval(-EYE_X, EYE_Y - 0.002, 0.038, 0.031), build.bruise),
        (stroke((-0.028, -0.002), (-0.058, -0.02), (-0.09, -0.008), 0.0065), INK),
    ]
    brows = paired(cheek(build) + brow(build, 0.066, 0.044, 0.03))
    frown = mouth(
        0.042,
        lambda u: -0.114 + 0.005 * np.cos(7 * u) * bulge(u),
        lambda u: -0.112 + 0.034 * bulge(u),
        0.012,
        0,
    )
    return [*brows, *puffy, *open_eye(build, 0.012, -0.35), *frown]


def _joyful(build: Build) -> Drawing:
    smiling = [(stroke((0.026, -0.012), (0.058, 0.042), (0.092, -0.014), 0.007), INK)]
    half = cheek(build) + smiling + brow(build, 0.046, 0.068, 0.046)
    cheer = mouth(
        0.052, lambda u: -0.062 - 0.056 * bulge(u), lambda u: -0.067 + 0.005 * u**2, 0.012, 0.022
    )
    return paired(half) + cheer


EXPRESSIONS: dict[str, Callable[[Build], Drawing]] = {
    "focused": _focused,
    "fierce": _fierce,
    "hurt": _hurt,
    "gritting": _gritting,
    "shocked": _shocked,
    "winded": _winded,
    "weary": _weary,
    "joyful": _joyful,
}
