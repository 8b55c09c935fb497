"""Which device is on which wrist, remembered from one day to the next."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

from attrs import frozen

from game.controllers.fists import SLOTS, Slot
from game.controllers.wrists.calibration_files import read_calibration
from game.platform.errors import warn
from game.platform.folders import home
from game.storage.files import MEGABYTE, load_text
from game.storage.kept import FileFormat, KeptFile, load_kept, with_changes
from rules.core.inputs import PLAYERS, Hand
from rules.core.reading import parse_json
from sensors.motion.calibration import Calibration

VERSION = 1
SIZE_LIMIT = 2 * MEGABYTE


@frozen
class Binding:
    """The device that is assigned to a slot, and its calibration on that wrist if it has one."""

    address: str
    name: str
    calibration: Calibration | None = None


Bindings = dict[Slot, Binding]


def bindings_path(controller: str) -> Path:
    """Return the path of the file that says which wrist each of a controller's devices is on."""
    return home() / f"{controller}.json"


def assigned(bindings: Mapping[Slot, Binding], slot: Slot, band: Binding) -> dict[Slot, Binding]:
    """Return a copy of `bindings` with `band` in `slot`. If another slot holds it, the two swap.

    A calibration is of one band on one wrist, so it does not move with the band.
    """
    result = dict(bindings)
    holder = next((s for s, held in bindings.items() if held.address == band.address), None)
    if holder == slot:
        return result
    if holder:
        del result[holder]
        if displaced := bindings.get(slot):
            result[holder] = Binding(displaced.address, displaced.name)
    return result | {slot: Binding(band.address, band.name)}


def read_bindings(path: Path) -> dict[Slot, Binding]:
    return load_text(path, parse_bindings, SIZE_LIMIT)


def load_bindings(controller: str) -> dict[Slot, Binding]:
    """Return the named controller's saved bindings, if any, for a command-line tool.

    A file that is newer, or cannot be read or moved, raises `UserError`.
    """
    return load_kept(bindings_path(controller), read_bindings, warn) or {}


def save_bindings(controller: str, before: Bindings, after: Bindings) -> Bindings:
    """Save the changes from `before` to `after`, and return all that the file then holds."""
    return bindings_format(controller).save(before, after, warn)


def bindings_file(controller: str, warn: Callable[[str], None]) -> KeptFile[Bindings]:
    """Return the object that loads and saves a controller's bindings, and warns of failures."""
    return KeptFile(bindings_format(controller), warn, "pairing will not be remembered")


def bindings_format(controller: str) -> FileFormat[Bindings]:
    """Return how the named controller's file of bindings is read, merged and written."""
    return FileFormat(bindings_path(controller), dict, read_bindings, _merge, format_bindings)


def _merge(stored: Bindings, before: Bindings, after: Bindings) -> Bindings:
    """A band that two copies of the game have put in different slots stays in the later one."""
    moved = {band.address for slot, band in after.items() if before.get(slot) != band}
    others = {slot: band for slot, band in stored.items() if band.address not in moved}
    return with_changes(others, before, after)


def format_bindings(bindings: Mapping[Slot, Binding]) -> bytes:
    """Return the bindings as the bytes of their JSON file."""
    slots = [
        {
            "player": slot.player,
            "hand": slot.hand,
            "address": binding.address,
            "name": binding.name,
            "calibration": binding.calibration.to_data() if binding.calibration else None,
        }
        for slot in SLOTS
        if (binding := bindings.get(slot))
    ]
    lines = ",\n".join(json.dumps(slot) for slot in slots)
    return f'{{"version": {VERSION}, "slots": [\n{lines}\n]}}\n'.encode()


def parse_bindings(text: str) -> dict[Slot, Binding]:
    table = parse_json(text)
    table.check_version(VERSION)
    bindings: dict[Slot, Binding] = {}
    for entry in table.fields(required=["version", "slots"])["slots"].items():
        fields = entry.fields(["player", "hand", "address", "name"], optional=["calibration"])
        slot = Slot(fields["player"].whole(*PLAYERS), fields["hand"].choice(Hand))
        address = fields["address"].text().strip().upper()
        if slot in bindings or any(held.address == address for held in bindings.values()):
            raise entry.fault("its slot or its band is listed twice")
        stored = fields.get("calibration")
        calibration = read_calibration(stored) if stored and stored.content is not None else None
        bindings[slot] = Binding(address, fields["name"].text(), calibration)
    return bindings
