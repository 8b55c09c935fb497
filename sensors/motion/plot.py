"""Recordings drawn with their gestures. Only this file needs matplotlib."""

import io
import warnings
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from sensors.motion.gestures import Gesture, Move
from sensors.motion.samples import Sample, to_rows

Panel = tuple[str, Sequence[Sample], Sequence[Gesture]]
"""A title, a recording and its settled gestures."""

_AXES = {"x, along the forearm": "#222222", "y": "#56b4e9", "z": "#e69f00"}
_MARKS = {
    Move.STRAIGHT: ("#d55e00", "o"),
    Move.HOOK: ("#0072b2", "s"),
    Move.UPPERCUT: ("#009e73", "^"),
}
_GUARD = "#e6dcf2"
_INCHES_PER_S = 0.5
_WIDTH_INCHES = (10, 40)


def draw(panels: Sequence[Panel], file_format: str, creator: str) -> bytes:
    """Plot each recording with its gestures, and return the picture file's contents.

    `creator` goes into the metadata, as plain text in PNG, SVG and PDF alike.
    """
    longest = max(samples[-1].t - samples[0].t for _, samples, _ in panels)
    width = min(max(longest * _INCHES_PER_S, _WIDTH_INCHES[0]), _WIDTH_INCHES[1])
    figure = Figure(figsize=(width, 0.5 + 3 * len(panels)), layout="constrained")
    for row, panel in enumerate(panels, start=1):
        _draw_panel(figure.add_subplot(len(panels), 1, row), *panel)
    key = [
        *(Line2D([], [], color=colour, label=name) for name, colour in _AXES.items()),
        *(Line2D([], [], ls="", color=c, marker=m, label=kind) for kind, (c, m) in _MARKS.items()),
        Patch(color=_GUARD, label="guard up"),
    ]
    figure.legend(handles=key, loc="outside upper left", ncols=len(key), frameon=False)
    picture = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # A title in a script that the font lacks.
        figure.savefig(picture, format=file_format, metadata={"Creator": creator})
    return picture.getvalue()


def _draw_panel(
    axes: Axes, title: str, samples: Sequence[Sample], gestures: Sequence[Gesture]
) -> None:
    times, *readings = to_rows(samples).T[:4]
    for values, colour, order in zip(readings, _AXES.values(), (3, 2, 2), strict=True):
        axes.plot(times, values, color=colour, linewidth=0.8, zorder=order)
    top = axes.get_xaxis_transform()
    for kind, (colour, marker) in _MARKS.items():
        found = [gesture.t for gesture in gestures if gesture.move is kind]
        axes.vlines(found, 0, 0.96, transform=top, colors=colour, linewidth=0.8)
        axes.plot(found, [0.96] * len(found), marker, transform=top, color=colour, zorder=4)
    changes = [*(gesture.t for gesture in gestures if gesture.move not in _MARKS), times[-1]]
    for raised, lowered in zip(changes[::2], changes[1::2], strict=False):
        axes.axvspan(raised, lowered, color=_GUARD, linewidth=0, zorder=0)
    axes.set_title(title.encode(errors="replace").decode(), loc="left", parse_math=False)
    axes.set(xlabel="seconds", ylabel="g")
    axes.margins(x=0, y=0.12)
