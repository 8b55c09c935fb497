"""Google's BlazePose on LiteRT: one model finds people, and another places one person's joints."""

from importlib import resources

import cv2
import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter
from attrs import frozen
from numpy.typing import NDArray

from sensors.motion.samples import Floats

Picture = NDArray[np.uint8]
"""A picture as an array of height x width x BGR."""
FINDER_PIXELS, LANDMARK_PIXELS = 224, 256
LANDMARKS = [0, 11, 12, 13, 14, 15, 16, 23, 24]
"""BlazePose's numbers for `joints.NAMES`."""
CROP_LANDMARKS = [33, 34]
CROP_MARGIN = 2.5
MOST_PEOPLE = 5
_ANCHORS = np.array(
    [
        ((column + 0.5) / cells, (row + 0.5) / cells)
        for cells, count in ((28, 2), (14, 2), (7, 6))
        for row in range(cells)
        for column in range(cells)
        for _ in range(count)
    ]
)


@frozen(eq=False)
class Crop:
    """A square round one person, turned so that they are upright."""

    hips: Floats
    top: Floats

    def to_picture(self) -> Floats:
        """Return the affine map from the landmark model's pixels to the picture's."""
        x, y = (self.hips - self.top) * CROP_MARGIN / LANDMARK_PIXELS
        turn = np.array([[y, x], [-x, y]])
        return np.column_stack([turn, self.hips - turn @ np.full(2, LANDMARK_PIXELS / 2)])


@frozen(eq=False)
class Body:
    """One person found in a picture."""

    joints: Floats
    visibility: Floats
    """For each joint, the model's chance that it is in the picture and not hidden."""
    crop: Crop
    """Where to look for this person in the next picture."""


class PersonFinder:
    def __init__(self) -> None:
        self._model = _Model(_weights("pose_detection"))

    def find(self, picture: Picture, left: int, right: int) -> list[Crop]:
        """Return a crop for each person whose face is between these pixel columns, surest first."""
        part = picture[:, left:right]
        side = max(part.shape[:2])
        corner = np.array([left - (side - part.shape[1]) / 2, -(side - part.shape[0]) / 2])
        scale = FINDER_PIXELS / side
        small = cv2.resize(part, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        square = np.zeros((FINDER_PIXELS, FINDER_PIXELS, 3), np.uint8)
        top, start = ((FINDER_PIXELS - each) // 2 for each in small.shape[:2])
        square[top : top + small.shape[0], start : start + small.shape[1]] = small
        boxes, scores = self._model.run(square[..., ::-1] / np.float32(127.5) - 1)
        boxes, scores = boxes.reshape(-1, 6, 2) / FINDER_PIXELS, scores.ravel()
        points = (boxes + _ANCHORS[:, None]) * side + corner
        faces, widths = points[:, 0], boxes[:, 1, 0] * side
        found: list[int] = []
        for index in sorted(np.flatnonzero(scores > 0).tolist(), key=lambda each: -scores[each]):
            if all(np.hypot(*(faces[index] - faces[other])) > widths[other] for other in found):
                found.append(index)
        return [Crop(*points[index, 2:4]) for index in found[:MOST_PEOPLE]]


class Landmarker:
    def __init__(self, trimmed: bool = True) -> None:
        """Load the model. Unless `trimmed`, it spends most of its time on a mask and a heat map."""
        weights = _weights("pose_landmark_lite")
        self._model = _Model(_trim(weights, outputs=2) if trimmed else weights)

    def place(self, picture: Picture, crop: Crop) -> Body | None:
        """Locate the joints of the person in `crop`, or return None if nobody is there."""
        affine = crop.to_picture()
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        # With black beyond the edge, the model folds a cut-off body into the picture.
        size, border = (LANDMARK_PIXELS, LANDMARK_PIXELS), cv2.BORDER_REPLICATE
        square = cv2.warpAffine(picture, affine, size, flags=flags, borderMode=border)
        landmarks, presence = self._model.run(square[..., ::-1] / np.float32(255))
        landmarks = landmarks.reshape(-1, 5)
        points = landmarks[:, :2] @ affine[:, :2].T + affine[:, 2]
        if presence.item() < 0.5 or not np.isfinite(points).all():
            return None
        visibility = 0.5 + 0.5 * np.tanh(landmarks[LANDMARKS, 3] / 2)
        return Body(points[LANDMARKS], visibility, Crop(*points[CROP_LANDMARKS]))


class _Model:
    def __init__(self, weights: bytes) -> None:
        self._interpreter = Interpreter(model_content=weights, num_threads=1)
        self._interpreter.allocate_tensors()
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._outputs = [each["index"] for each in self._interpreter.get_output_details()[:2]]

    def run(self, pixels: NDArray[np.floating]) -> list[Floats]:
        self._interpreter.set_tensor(self._input, pixels[None])
        self._interpreter.invoke()
        return [self._interpreter.get_tensor(each).astype(float) for each in self._outputs]


def _weights(name: str) -> bytes:
    return (resources.files("sensors.camera") / "weights" / f"{name}.tflite").read_bytes()


def _trim(weights: bytes, outputs: int) -> bytes:
    """Return the model with only its first outputs, and the operators that feed them."""
    model = schema.ModelT.InitFromPackedBuf(weights, 0)
    graph = model.subgraphs[0]
    graph.outputs = graph.outputs[:outputs]
    needed, kept = set(graph.outputs), []
    for operator in reversed(graph.operators):
        if needed.intersection(operator.outputs):
            needed.update(operator.inputs)
            kept.append(operator)
    graph.operators = kept[::-1]
    builder = flatbuffers.Builder(len(weights))
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())
