"""`bands scan`, `assign` and `raw`, which talk to bands that need not be in a slot."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import closing, suppress

from game.controllers.bands import BANDS
from game.controllers.bands.profiles import load_profiles, profiles_folder
from game.controllers.fists import SLOTS, Slot
from game.controllers.wrists.bindings import Binding, assigned, load_bindings, save_bindings
from game.platform.console import columns
from game.platform.errors import UserError
from game.tools.bands.radio import ADVICE, polling
from game.tools.bands.terminal import CONNECT_S, WAKE, check, say
from sensors.radio.adapter import Problem
from sensors.radio.link import Packet
from sensors.radio.packets import DamagedPacketError
from sensors.radio.radio import Radio, Sighting
from sensors.radio.simulated import SimulatedAdapter

NAMING_S = 1
"""Seconds to wait for a band's name and services, which may be advertised after its address."""


def scan(seconds: float, everything: bool, as_json: bool, simulated: bool) -> None:
    """Scan for bands and print them, strongest first. `everything` adds devices with no profile."""
    slots = {} if simulated else {band.address: slot for slot, band in load_bindings(BANDS).items()}
    seen: dict[str, Sighting] = {}
    with closing(_radio(simulated)) as radio:
        say(f"Scanning for {seconds:g} s...")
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
        cells = ([str(cell or "-") for cell in row.values()] for row in rows)
        print(columns([list(rows[0]), *cells]))
    else:
        print(f"No bands in sight: {WAKE}. With --all, devices with no profile are listed too.")


def assign(slot: Slot, wanted: str, seconds: float) -> None:
    """Find the band whose address ends in `wanted`, save it in the slot, and print all slots.

    `seconds` is how long to look for it.
    """
    before = load_bindings(BANDS)
    with closing(_radio(simulated=False)) as radio:
        band = _find(radio, wanted, seconds)
    if not band.profile:
        raise UserError(f"{band.address}: no profile recognises it; add one to {profiles_folder()}")
    bindings = save_bindings(
        BANDS, before, assigned(before, slot, Binding(band.address, band.name))
    )
    for each in SLOTS:
        held = bindings.get(each)
        print(f"{each!s:8}  " + (f"{held.address}  {held.name}" if held else "unassigned"))


def raw(wanted: str, seconds: float, simulated: bool) -> None:
    """Connect to the band whose address ends in `wanted`, and print its packets for `seconds`."""
    with closing(_radio(simulated)) as radio, suppress(KeyboardInterrupt):
        band = _find(radio, wanted, CONNECT_S)
        radio.needs_profile = False
        radio.wanted = frozenset([band.address])
        for _ in polling(CONNECT_S):
            if band.address in radio.links or band.address in radio.failures:
                break
        if link := radio.links.get(band.address):
            print(f"# {band.name}: {band.profile.title if band.profile else 'no profile'}")
            for uuid, abilities in link.characteristics.items():
                print(f"# {uuid}  {', '.join(abilities)}")
        began = time.perf_counter()
        for _ in polling(seconds):
            for packet in radio.drain():
                print(_describe(packet, began), flush=True)
            if failure := radio.failures.get(band.address):
                raise UserError(f"{band.address}: {failure}")


def _describe(packet: Packet, began: float) -> str:
    line = f"{max(0, packet.arrived - began):8.3f}  {packet.characteristic:.8}  "
    line += packet.data.hex(" ")
    if not (packet.link.profile and packet.set_up):
        return line
    try:
        readings = packet.link.profile.layout.readings(packet.data)
    except DamagedPacketError as error:
        return f"{line}  ->  {error}"
    for x, y, z, *rates in readings:
        line += f"  ->  {x:+.3f} {y:+.3f} {z:+.3f} g"
        line += " {:+.0f} {:+.0f} {:+.0f} dps".format(*rates) if rates else ""
    return line


def _find(radio: Radio, wanted: str, seconds: float) -> Sighting:
    def digits(address: str) -> str:
        return re.sub(r"[\s:-]", "", address.upper())

    if not re.fullmatch("[0-9A-F]{4,}", digits(wanted)):
        raise UserError(f"band {wanted!r}: give at least the last four digits of its address")
    say(f"Looking for {wanted}...")

    def matching() -> list[Sighting]:
        return [band for band in radio.in_sight() if digits(band.address).endswith(digits(wanted))]

    if not any(matching() for _ in _scanning(radio, seconds)):
        raise UserError(f"band {wanted}: not in sight; {WAKE}")
    for _ in polling(NAMING_S):
        if all(band.profile for band in matching()):
            break
    radio.looking = False
    band, *others = matching()
    if others:
        raise UserError(f"band {wanted}: could be {band.address} or {others[0].address}")
    return band


def _radio(simulated: bool) -> Radio:
    if simulated:
        simulation = SimulatedAdapter()
        return Radio(simulation, [simulation.profile])
    from sensors.radio.bleak_adapter import BleakAdapter

    profiles, errors = load_profiles()
    if errors:
        raise errors[0]
    return Radio(BleakAdapter(), profiles)


def _scanning(radio: Radio, seconds: float) -> Iterator[None]:
    """Poll for `seconds` from when the scan has really begun."""
    radio.looking = True
    for _ in polling(CONNECT_S):
        check(radio.problem)
        if radio.scans:
            return polling(seconds)
    raise UserError(ADVICE[Problem.NO_RADIO])
