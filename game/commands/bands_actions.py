"""What each action of the `bands` command does."""

import itertools
import json
import re
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from attrs import evolve

from game.devices.bands import Bands
from game.errors import UserError
from game.storage.bindings import SLOTS, Binding, Slot, assigned, load_bindings, save_bindings
from game.storage.files import write_atomically
from game.storage.folders import home
from game.storage.profiles import load_profiles, profiles_folder
from sensors.motion.recordings import format_recording
from sensors.motion.samples import Sample
from sensors.radio.adapter import Problem
from sensors.radio.link import Packet
from sensors.radio.packets import DamagedPacketError
from sensors.radio.radio import Radio, Sighting
from sensors.radio.simulated import PROFILE, SimulatedAdapter

CONNECT_S = 60
POLL_S = 0.02

ADVICE = {
    Problem.NO_RADIO: "no Bluetooth was found; plug in a Bluetooth LE adapter"
    " (on Linux, also install bluez and start its service)",
    Problem.OFF: "Bluetooth is off; switch it on in the system's settings",
    Problem.DENIED: "the system refuses the use of Bluetooth; allow it in the privacy settings"
    " (on Linux, join the bluetooth group)",
}
WAKE = "wake the band, bring it close, and disconnect it from any phone"


def scan(seconds: float, everything: bool, as_json: bool, simulated: bool) -> None:
    slots = {} if simulated else {band.address: slot for slot, band in _bindings().items()}
    seen: dict[str, Sighting] = {}
    with closing(_radio(simulated)) as radio:
        _say(f"Scanning for {seconds:g} s...")
        for _ in _scanning(radio, seconds):
            seen |= {each.address: each for each in radio.in_sight() if each.profile or everything}
    rows = [
        {
            "suffix": band.suffix,
            "address": band.address,
            "signal_dbm": band.signal_dbm,
            "name": band.name,
            "profile": band.profile.title if band.profile else None,
            "slot": str(slots[band.address]) if band.address in slots else None,
        }
        for band in sorted(seen.values(), key=lambda band: -band.signal_dbm)
    ]
    if as_json:
        print(json.dumps({"bands": rows}))
    elif rows:
        table = [list(rows[0]), *([str(cell or "-") for cell in row.values()] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for line in table:
            print("  ".join(map(str.ljust, line, widths)).rstrip())
    else:
        print(f"No bands in sight: {WAKE}. With --all, devices with no profile are listed too.")


def assign(slot: Slot, wanted: str, seconds: float) -> None:
    before = _bindings()
    with closing(_radio(simulated=False)) as radio:
        band = _find(radio, wanted, seconds)
    if not band.profile:
        raise UserError(f"{band.address}: no profile recognises it; add one to {profiles_folder()}")
    bindings = assigned(before, slot, Binding(band.address, band.name))
    save_bindings(bindings)
    for each in SLOTS:
        held = bindings.get(each)
        print(f"{each!s:8}  " + (f"{held.address}  {held.name}" if held else "unassigned"))


def raw(wanted: str, seconds: float, simulated: bool) -> None:
    with closing(_radio(simulated)) as radio, suppress(KeyboardInterrupt):
        band = _find(radio, wanted, CONNECT_S)
        radio.wanted = frozenset([band.address])
        for _ in _polling(CONNECT_S):
            if band.address in radio.links or band.address in radio.failures:
                break
        if link := radio.links.get(band.address):
            print(f"# {band.name}: {band.profile.title if band.profile else 'no profile'}")
            for uuid, abilities in link.characteristics.items():
                print(f"# {uuid}  {', '.join(abilities)}")
        began = time.perf_counter()
        for _ in _polling(seconds):
            for packet in radio.drain():
                print(_describe(packet, began), flush=True)
            if failure := radio.failures.get(band.address):
                raise UserError(f"{band.address}: {failure}")


def record(
    label: str, players: list[int], seconds: float, folder: Path | None, simulated: bool
) -> None:
    if not re.fullmatch(r"\w[\w -]{0,39}", label):
        raise UserError(f"label {label!r}: use up to 40 letters, digits, spaces and hyphens")
    folder = folder or home() / "recordings"
    with closing(Bands(simulated)) as bands:
        traces: dict[Slot, list[Sample]] = {s: [] for s in bands.bindings if s.player in players}
        bands.use({slot.player for slot in traces})
        for notice in bands.notices:
            _say(f"dualfist: warning: {notice}")
        if not traces:
            raise UserError("no band is assigned; see `dualfist bands assign --help`")
        _connect(bands, list(traces))
        for slot, trace in traces.items():
            bands.tap(slot, trace.append)
        _say(f"Recording for {seconds:g} s; Ctrl+C ends it early.")
        with suppress(KeyboardInterrupt):
            for _ in _polling(seconds):
                bands.poll()
        for slot in bands.missing():
            if slot in traces:
                _say(f"dualfist: warning: {slot} was lost: {bands.failure(slot)}")
    _save(label, {slot: trace for slot, trace in traces.items() if trace}, folder)


def _connect(bands: Bands, slots: list[Slot]) -> None:
    _say(f"Connecting {', '.join(map(str, slots))}...")
    for _ in _polling(CONNECT_S):
        bands.poll()
        _check(bands.problem)
        if not (missing := [slot for slot in bands.missing() if slot in slots]):
            return
    raise UserError(f"{missing[0]}: {bands.failure(missing[0]) or f'not in sight; {WAKE}'}")


def _save(label: str, traces: dict[Slot, list[Sample]], folder: Path) -> None:
    """The files of one take share a number and a time zero, and never replace an earlier take."""
    start = min((trace[0].t for trace in traces.values()), default=0)
    take = next(n for n in itertools.count(1) if not any(folder.glob(f"{label}_{n}_?p_*.csv")))
    for slot, trace in traces.items():
        path = folder / f"{label}_{take}_{slot.player}p_{slot.hand}.csv"
        write_atomically(path, format_recording(evolve(s, t=s.t - start) for s in trace).encode())
        print(path)


def _describe(packet: Packet, began: float) -> str:
    line = f"{max(0, packet.arrived - began):8.3f}  {packet.characteristic:.8}  "
    line += packet.data.hex(" ")
    try:
        readings = packet.link.profile.layout.readings(packet.data) if packet.link.profile else []
    except DamagedPacketError as error:
        return f"{line}  ->  {error}"
    return line + "".join(f"  ->  {x:+.3f} {y:+.3f} {z:+.3f} g" for x, y, z in readings)


def _find(radio: Radio, wanted: str, seconds: float) -> Sighting:
    def digits(address: str) -> str:
        return re.sub(r"[\s:-]", "", address.upper())

    if not re.fullmatch("[0-9A-F]{4,}", digits(wanted)):
        raise UserError(f"band {wanted!r}: give at least the last four digits of its address")
    _say(f"Looking for {wanted}...")
    for _ in _scanning(radio, seconds):
        found = [band for band in radio.in_sight() if digits(band.address).endswith(digits(wanted))]
        if len(found) > 1:
            raise UserError(f"band {wanted}: could be {' or '.join(b.address for b in found)}")
        if found:
            radio.looking = False
            return found[0]
    raise UserError(f"band {wanted}: not in sight; {WAKE}")


def _radio(simulated: bool) -> Radio:
    if simulated:
        return Radio(SimulatedAdapter(), [PROFILE])
    from sensors.radio.bleak_adapter import BleakAdapter

    profiles, errors = load_profiles()
    if errors:
        raise errors[0]
    return Radio(BleakAdapter(), profiles)


def _bindings() -> dict[Slot, Binding]:
    bindings, notice = load_bindings()
    if notice:
        _say(f"dualfist: warning: {notice}")
    return bindings


def _scanning(radio: Radio, seconds: float) -> Iterator[None]:
    """Poll for `seconds` from when the scan has really begun."""
    radio.looking = True
    for _ in _polling(CONNECT_S):
        _check(radio.problem)
        if radio.scans:
            return _polling(seconds)
    raise UserError(ADVICE[Problem.NO_RADIO])


def _polling(seconds: float) -> Iterator[None]:
    deadline = time.perf_counter() + seconds
    while time.perf_counter() < deadline:
        time.sleep(POLL_S)
        yield


def _check(problem: Problem | None) -> None:
    if problem:
        raise UserError(ADVICE[problem])


def _say(text: str) -> None:
    print(text, file=sys.stderr)
