"""One controller's devices, as the game sees them: four slots. Nothing waits for the radio."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import ClassVar

from attrs import evolve

from game.controllers.fists import SLOTS, Slot
from game.controllers.wrists.bindings import Binding, assigned, bindings_file
from game.controllers.wrists.wrist import Wrist
from game.platform.errors import warn
from rules.core.inputs import Hand
from sensors.motion.calibration import Calibration
from sensors.radio.adapter import Problem
from sensors.radio.radio import Radio, Sighting
from sensors.radio.simulated import SimulatedAdapter, SimulatedBand
from ui.phrases import HANDS, Phrase
from ui.phrases.wrists import Wording
from ui.toolkit.icons import Icon


class Devices(ABC):
    """One controller's motion sensors, in a slot for each hand of each player.

    Simulated devices start out assigned, and nothing about them is remembered.
    """

    name: ClassVar[str]
    """The name of the controller that these devices belong to."""
    icon: Icon
    wording: ClassVar[Wording]

    def __init__(
        self, simulated: bool | SimulatedAdapter = False, warn: Callable[[str], None] = warn
    ) -> None:
        self._warn = warn
        self.wrists: Mapping[Slot, Wrist] = {slot: Wrist(slot) for slot in SLOTS}
        self._players: frozenset[int] = frozenset()
        self.bindings: dict[Slot, Binding] = {}
        self._file = bindings_file(self.name, warn)
        self._radio: Radio | None = None
        self._simulation = SimulatedAdapter() if simulated is True else simulated or None
        known = _worn_in_order(self._simulation) if self._simulation else self._file.load()
        self._bind(known)

    @abstractmethod
    def _new_radio(self) -> Radio: ...

    @property
    @abstractmethod
    def advice(self) -> Phrase | None:
        """What the players should do if the computer keeps the devices from connecting, or None."""

    def fill_slots(self) -> None:  # noqa: B027
        """Assign any devices that need no choosing. The pairing page calls this every tick."""

    def battery(self, slot: Slot) -> float | None:
        """Return the charge of the slot's device from 0 to 1, or None if it does not report any."""
        return None

    def use(self, players: Collection[int]) -> None:
        """Keep these players' devices connected, and let go of the rest."""
        self._players = frozenset(players)
        self._tell_radio()

    def poll(self) -> None:
        """Pass the packets that have arrived to their wrists.

        Call this once a frame, before the rules step.
        """
        if not self._radio:
            return
        wrists = {address: self.wrists[slot] for slot, address in self._wanted().items()}
        for packet in self._radio.drain():
            if wrist := wrists.get(packet.link.address):
                wrist.take(packet)
        for wrist in self.wrists.values():
            wrist.check_link()

    def wrists_of(self, player: int) -> list[Wrist]:
        return [wrist for slot, wrist in self.wrists.items() if slot.player == player]

    def in_use(self) -> list[Wrist]:
        """Return the wrists of the players who are using these devices now."""
        return [wrist for slot, wrist in self.wrists.items() if slot.player in self._players]

    def missing(self) -> list[Slot]:
        """Return the slots in use from which no motion is arriving."""
        return [wrist.slot for wrist in self.in_use() if not wrist.streaming]

    def loss_words(self, slot: Slot) -> Phrase:
        """Return the notice that tells a player that this hand's device is not connected."""
        return self.wording.needs.filled(slot.player, HANDS[slot.hand])

    @property
    def problem(self) -> Problem | None:
        """The reason why the computer's radio cannot be used, or None if none is known."""
        return self._radio.problem if self._radio else None

    def close(self) -> None:
        """Shut the radio down, and let go of every device."""
        if self._radio:
            self._radio.close()
        self._radio = None
        self.use(())

    # For pairing and calibration.

    def are_paired(self, players: Collection[int]) -> bool:
        """Return whether every wrist of these players has a device with a calibration."""
        return all(w.calibration for slot, w in self.wrists.items() if slot.player in players)

    def scan(self, looking: bool) -> None:
        """Start or stop scanning for devices. Stop when done, as it takes air time from links."""
        if looking or self._radio:
            self._started_radio().looking = looking

    def in_sight(self) -> list[Sighting]:
        """Return the visible devices that have a profile, connected ones too, strongest first."""
        return [seen for seen in self._radio.in_sight() if seen.profile] if self._radio else []

    def assign(self, slot: Slot, band: Sighting | Binding) -> None:
        """Put a device in a slot and save that. If another slot holds the device, the two swap."""
        self._bind(assigned(self.bindings, slot, Binding(band.address, band.name)))
        self._save()

    def calibrate(self, slot: Slot, calibration: Calibration | None) -> None:
        """Set and save the calibration of the slot's device, or clear it if given None."""
        self._bind(self.bindings | {slot: evolve(self.bindings[slot], calibration=calibration)})
        self._save()

    def hand_over(self, player: int, worn: Mapping[Hand, Binding], may_take: bool) -> None:
        """Give a side's new player the devices that they last wore, with their calibrations.

        A device on the other side is taken only with `may_take`. A hand that does not get its own
        device keeps the one that is there, without its calibration.
        """
        for hand in Hand:
            slot, own = Slot(player, hand), worn.get(hand)
            others = {each.address for s, each in self.bindings.items() if s.player != player}
            if own and (may_take or own.address not in others):
                self.assign(slot, own)
                self.calibrate(slot, own.calibration)
            elif slot in self.bindings:
                self.calibrate(slot, None)

    @property
    def simulated(self) -> bool:
        return self._simulation is not None

    def simulated_band(self, slot: Slot) -> SimulatedBand | None:
        """Return the slot's simulated band, so that it can be made to follow a prompt, or None."""
        binding = self.bindings.get(slot)
        return self._simulation.bands[binding.address] if self._simulation and binding else None

    # For measuring and diagnosing.

    @property
    def overflowed(self) -> int:
        """The number of packets lost inside the game, because `poll` was not called in time."""
        return self._radio.overflowed if self._radio else 0

    def failure(self, slot: Slot) -> str | None:
        """Return why the slot's device last failed to connect or was lost, in English, or None."""
        binding = self.bindings.get(slot)
        return self._radio.failures.get(binding.address) if self._radio and binding else None

    def _bind(self, bindings: dict[Slot, Binding]) -> None:
        for slot, wrist in self.wrists.items():
            old, new = self.bindings.get(slot), bindings.get(slot)
            if not (old and new and old.address == new.address):
                wrist.unlink()
            if old != new:
                # Simulated bands report in the wrist frame, so their axes are known.
                default = Calibration() if self._simulation else None
                wrist.calibrate((new.calibration or default) if new else None)
        self.bindings = bindings
        self._tell_radio()

    def _save(self) -> None:
        if not self.simulated:
            self._file.save(self.bindings)

    def _wanted(self) -> dict[Slot, str]:
        return {s: b.address for s, b in self.bindings.items() if s.player in self._players}

    def _tell_radio(self) -> None:
        wanted = self._wanted()
        for slot in self.wrists.keys() - wanted.keys():
            self.wrists[slot].unlink()
        if self._players or self._radio:
            self._started_radio().wanted = frozenset(wanted.values())

    def _started_radio(self) -> Radio:
        if not self._radio:
            stand_in = self._simulation
            self._radio = Radio(stand_in, [stand_in.profile]) if stand_in else self._new_radio()
        return self._radio


def _worn_in_order(simulation: SimulatedAdapter) -> dict[Slot, Binding]:
    pairs = zip(SLOTS, simulation.bands, strict=True)
    return {slot: Binding(address, simulation.profile.title) for slot, address in pairs}
