"""Keeps what the bands feel, to be saved as recordings."""

from array import array
from collections.abc import Collection
from functools import partial
from pathlib import Path

import numpy as np

from game.devices.bands import SLOTS, Bands, Slot
from game.storage.traces import save_trace
from sensors.motion.samples import Sample

MOST_SAMPLES = 720_000
"""An hour at 200 a second, so that a match left paused overnight does not fill the memory."""
COLUMNS = 4


class Traces:
    def __init__(self, bands: Bands, players: Collection[int]) -> None:
        self._bands = bands
        self._numbers = {slot: array("d") for slot in SLOTS if slot.player in players}
        self._untaps = [bands.wrists[slot].tap(partial(self._keep, slot)) for slot in self._numbers]

    def save_beside(self, path: Path) -> list[Path]:
        """One file for each band that was heard, named after `path`. They share a time zero."""
        heard = {slot: numbers for slot, numbers in self._numbers.items() if numbers}
        start = min((numbers[0] for numbers in heard.values()), default=0)
        paths = []
        for slot, numbers in heard.items():
            rows = np.array(numbers).reshape(-1, COLUMNS) - (start, 0, 0, 0)
            binding = self._bands.bindings.get(slot)
            paths.append(path.with_name(f"{path.stem}_{slot.player}p_{slot.hand}.csv"))
            save_trace(paths[-1], rows, binding.calibration if binding else None)
        return paths

    def close(self) -> None:
        while self._untaps:
            self._untaps.pop()()

    def _keep(self, slot: Slot, sample: Sample) -> None:
        numbers = self._numbers[slot]
        if len(numbers) < COLUMNS * MOST_SAMPLES:
            numbers.extend((sample.t, sample.x, sample.y, sample.z))
