"""Which band is on which wrist, remembered from one day to the next."""

import json
from collections.abc import Mapping
from pathlib import Path

from attrs import frozen

from game.errors import UserError
from game.storage.files import MEGABYTE, load_text, set_aside, write_atomically
from game.storage.folders import home
from rules.inputs import PLAYERS, Hand
from rules.reading import Value
from sensors.motion.calibration import VERSION as CALIBRATION_VERSION
from sensors.motion.calibration import Calibration
from sensors.motion.samples import Side

VERSION = 1
SIZE_LIMIT = 2 * MEGABYTE


@frozen
class Slot:
    player: int
    hand: Hand

    def __str__(self) -> str:
        return f"{self.player}P {self.hand}"

    @property
    def side(self) -> Side:
        return "left" if self.hand is Hand.LEFT else "right"


SLOTS = tuple(Slot(player, hand) for player in PLAYERS for hand in Hand)


@frozen
class Binding:
    address: str
    name: str
    calibration: Calibration | None = None


class _NewerFileError(ValueError):
    pass


def bindings_path() -> Path:
    return home() / "bands.json"


def assigned(bindings: Mapping[Slot, Binding], slot: Slot, band: Binding) -> dict[Slot, Binding]:
    """Put `band` in `slot`. If another slot holds it, the two swap.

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


def load_bindings() -> tuple[dict[Slot, Binding], str | None]:
    """The bindings, and a notice if the file was damaged and has been set aside.

    A file that is newer, or cannot be read or moved, raises `UserError`. Do not save over it.
    """
    path = bindings_path()
    try:
        return load_text(path, _parse, SIZE_LIMIT), None
    except UserError as error:
        if isinstance(error.__cause__, FileNotFoundError):
            return {}, None
        if isinstance(error.__cause__, OSError | _NewerFileError):
            raise
        return {}, f"{error}; it was set aside as {set_aside(path).name}, so pair the bands again"


def save_bindings(bindings: Mapping[Slot, Binding]) -> None:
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
    text = f'{{"version": {VERSION}, "slots": [\n{lines}\n]}}\n'
    write_atomically(bindings_path(), text.encode())


class BindingsFile:
    """The game's use of the file: whatever is wrong with it is a notice, and play goes on."""

    def __init__(self, notices: list[str]) -> None:
        self._notices = notices
        self._writable = False

    def load(self) -> dict[Slot, Binding]:
        try:
            bindings, notice = load_bindings()
        except UserError as error:
            self._give_up(error)
            return {}
        self._notices += [notice] if notice else []
        self._writable = True
        return bindings

    def save(self, bindings: Mapping[Slot, Binding]) -> None:
        """Only a file that was loaded is saved over."""
        try:
            if self._writable:
                save_bindings(bindings)
        except UserError as error:
            self._give_up(error)

    def _give_up(self, error: UserError) -> None:
        self._notices.append(f"{error}; pairing will not be remembered")


def _parse(text: str) -> dict[Slot, Binding]:
    try:
        table = Value(json.loads(text))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise ValueError("brackets are nested too deeply") from error
    _refuse_newer(table, VERSION)
    bindings: dict[Slot, Binding] = {}
    for entry in table.fields(required=["version", "slots"])["slots"].items():
        fields = entry.fields(["player", "hand", "address", "name"], optional=["calibration"])
        slot = Slot(fields["player"].whole(*PLAYERS), fields["hand"].choice(Hand))
        address = fields["address"].text().strip().upper()
        if slot in bindings or any(held.address == address for held in bindings.values()):
            raise entry.fault("its slot or its band is listed twice")
        calibration = _calibration(fields.get("calibration"))
        bindings[slot] = Binding(address, fields["name"].text(), calibration)
    return bindings


def _refuse_newer(table: Value, newest: int) -> None:
    if (version := table.get("version")) and version.whole(least=1) > newest:
        raise _NewerFileError(f"{version.place}: is from a newer Dual Fist; this reads {newest}")


def _calibration(value: Value | None) -> Calibration | None:
    if value is None or value.content is None:
        return None
    _refuse_newer(value, CALIBRATION_VERSION)
    try:
        return Calibration.from_data(value.content)
    except ValueError as error:
        raise value.fault(str(error)) from error
