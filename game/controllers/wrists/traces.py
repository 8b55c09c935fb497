"""Gathers every sample from the wrists, to be saved as recordings."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from game.controllers.fists import SLOTS, Slot
from game.controllers.traces import Traces, TraceWriter
from game.controllers.wrists.devices import Devices
from game.controllers.wrists.trace_files import TracePart
from sensors.motion.samples import Sample


class WristTraces(Traces[TracePart]):
    """Records every sample from these players' wrists until it is saved or closed.

    Each wrist has one part in memory. Earlier parts wait in temporary files in `folder`.
    """

    def __init__(
        self, devices: Devices, players: Collection[int], writer: TraceWriter, folder: Path
    ) -> None:
        super().__init__(writer)
        self._devices, self._folder = devices, folder
        slots = (slot for slot in SLOTS if slot.player in players)
        self._untaps = [devices.wrists[slot].tap(partial(self._keep, slot)) for slot in slots]

    def close(self) -> None:
        """Stop recording, and drop whatever has not been queued to be saved."""
        while self._untaps:
            self._untaps.pop()()
        super().close()

    def _keep(self, slot: Slot, sample: Sample) -> None:
        parts = self._parts.setdefault((slot.player, slot.side), [])
        binding = self._devices.bindings.get(slot)
        calibration = binding.calibration if binding else None
        if not parts or parts[-1].is_full or parts[-1].calibration != calibration:
            if parts:
                self._writer.submit(partial(parts[-1].spill, self._folder))
            parts.append(TracePart(calibration, sample.t))
        parts[-1].add(sample)
