"""The real bleak client against fake bands, through all that a living room does to them."""

import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.controllers.bands.devices import Bands
from game.controllers.fists import SLOTS
from rules.core.inputs import PUNCHES, Action, Input
from rules.versus.config import VersusConfig
from rules.versus.fight import Fight
from sensors.motion.calibration import Calibration
from sensors.motion.samples import Sample
from sensors.radio.adapter import Problem
from tests.support import band_rig, fake_bluez
from tests.support.band_rig import connect, motion, remember
from tests.support.fake_bluez import wait_until

bluez, open_bands = fake_bluez.bluez, band_rig.open_bands
LEFT_1, RIGHT_1, LEFT_2, RIGHT_2 = SLOTS


def descriptors():
    return len(list(Path("/proc/self/fd").iterdir()))


def inputs(bands, fight=None):
    return band_rig.sources(bands, SimpleNamespace(fight=fight or Fight(VersusConfig())))()


def swings(bands):
    return [(i.player, i.hand) for i in inputs(bands) if i.action in PUNCHES and not i.correct]


def play(bands, motions, worn):
    """Play each slot's moves, and return once the game has felt the end of them all."""
    for slot, moves in motions.items():
        worn[slot].play(motion(moves, slot.side, worn[slot].rate_hz))
    wait_until(lambda: not any(worn[slot].status()["left"] for slot in motions), bands.poll)
    counts = {slot: [] for slot in motions}
    stops = [bands.wrists[slot].tap(counts[slot].append) for slot in motions]
    wait_until(lambda: all(len(felt) > 20 for felt in counts.values()), bands.poll)
    for stop in stops:
        stop()


def fingerprint(bands, worn):
    """Tilt each band by its own amount, and wait until each slot feels its band's."""
    felt = {}
    stops = [
        bands.wrists[s].tap(lambda sample, s=s: felt.update({s: round(sample.y, 2)})) for s in worn
    ]
    tilts = {slot: number / 10 for number, slot in enumerate(worn, start=1)}
    for slot, band in worn.items():
        band.play([Sample(0, 0, tilts[slot], 0.9)])
    wait_until(lambda: felt == tilts, bands.poll)
    for stop in stops:
        stop()


def test_remembered_bands_connect_by_themselves_one_at_a_time(bluez, open_bands):
    worn = remember(bluez)
    bands = open_bands()
    connect(bands)
    fingerprint(bands, worn)
    assert bluez.overlaps() == 0
    assert bands.problem is None

    bands.close()
    assert not any(band.status()["connected"] for band in worn.values())
    assert worn[LEFT_1].status()["writes"][-3:] == ["03 01 00", "03 02 00 01", "03 1c 00"]
    assert worn[RIGHT_2].status()["writes"][-1] == "02 63"


def test_only_the_players_in_use_hold_links(bluez, open_bands):
    worn = remember(bluez, 4 * ["microbit"])
    bands = open_bands()
    connect(bands, [2])
    assert [band.status()["connected"] for band in worn.values()] == [False, False, True, True]
    connect(bands, [1])
    wait_until(lambda: not any(worn[slot].status()["connected"] for slot in (LEFT_2, RIGHT_2)))
    assert LEFT_2 in bands.bindings
    assert not bands.wrists[LEFT_2].streaming


def test_metamotion_is_set_up_for_its_own_chip_and_an_unknown_chip_is_refused(bluez, open_bands):
    worn = remember(bluez, ["metamotion-s", "metamotion-other-chip"])
    bands = open_bands()
    bands.use([1])
    wait_until(lambda: bands.failure(RIGHT_1) and bands.missing() == [RIGHT_1], bands.poll)
    assert "did not answer 03 80" in bands.failure(RIGHT_1)
    assert "03 03 a8 03" in worn[LEFT_1].status()["writes"]


def test_twenty_drops_and_returns_in_shuffled_order(bluez, open_bands):
    worn = remember(bluez)
    bands = open_bands()
    connect(bands)
    before = descriptors()
    shuffler = random.Random(1)
    for _ in range(5):
        for slot in shuffler.sample(SLOTS, 4):
            worn[slot].set(in_range=False)
            wait_until(lambda slot=slot: slot in bands.missing(), bands.poll)
        for slot in shuffler.sample(SLOTS, 4):
            worn[slot].set(in_range=True)
            wait_until(lambda slot=slot: slot not in bands.missing(), bands.poll)
            worn[slot].play(motion(["straight"], slot.side, worn[slot].rate_hz, rest_s=0.25))
        wait_until(lambda: not any(band.status()["left"] for band in worn.values()), bands.poll)
        fingerprint(bands, worn)
        assert swings(bands) == [(slot.player, slot.hand) for slot in SLOTS]
    assert sum(wrist.statistics.drops for wrist in bands.in_use()) == 20
    assert descriptors() == before
    assert bluez.overlaps() == 0


def test_a_silent_band_is_lost_and_lowers_its_hand_while_the_others_stay(bluez, open_bands):
    worn = remember(bluez)
    bands = open_bands()
    connect(bands)
    fight = Fight(VersusConfig())
    play(bands, {LEFT_1: ["raise"]}, worn)
    bands.wrists[LEFT_1].swings.clear()
    assert inputs(bands, fight) == [Input(1, LEFT_1.hand, Action.RAISE)]
    fight.step(inputs(bands, fight))
    assert inputs(bands, fight) == []

    worn[LEFT_1].set(silent=True)
    assert wait_until(bands.missing, bands.poll) == [LEFT_1]
    assert LEFT_1 in bands.bindings
    assert inputs(bands, fight) == [Input(1, LEFT_1.hand, Action.LOWER)]

    worn[LEFT_1].set(silent=False)
    wait_until(lambda: inputs(bands, fight) == [], bands.poll)
    assert "sent nothing" in bands.failure(LEFT_1)
    assert [band.status()["connections"] for band in worn.values()] == [2, 1, 1, 1]


def test_a_band_that_sends_only_rubbish_counts_as_lost(bluez, open_bands):
    worn = remember(bluez, 2 * ["microbit"])
    bands = open_bands()
    connect(bands, [1])
    worn[LEFT_1].set(silent=True)

    def frame():
        worn[LEFT_1].notify(b"\x01\x02\x03")
        bands.poll()

    assert wait_until(bands.missing, frame) == [LEFT_1]
    assert bands.wrists[LEFT_1].statistics.damaged_packets > 0


def test_a_band_that_refuses_does_not_hold_up_the_others(bluez, open_bands):
    worn = remember(bluez)
    worn[LEFT_1].set(refusals=1000)
    bands = open_bands()
    bands.use([1, 2])
    wait_until(lambda: bands.missing() == [LEFT_1] and bands.failure(LEFT_1), bands.poll)
    assert "Connection refused" in bands.failure(LEFT_1)
    worn[LEFT_1].set(refusals=0)
    connect(bands)


def test_a_band_whose_name_comes_late_is_waited_for(bluez, open_bands):
    worn = remember(bluez, 2 * ["microbit"])
    worn[LEFT_1].set(nameless=6)
    connect(open_bands(), [1])
    assert worn[LEFT_1].status()["connections"] == 1


def test_bluetooth_switched_off_and_on_again(bluez, open_bands):
    remember(bluez, 2 * ["microbit"])
    bands = open_bands()
    connect(bands, [1])
    bluez.set(powered=False)
    assert wait_until(lambda: bands.problem, bands.poll) is Problem.OFF
    wait_until(lambda: bands.missing() == [LEFT_1, RIGHT_1], bands.poll)
    bluez.set(powered=True)
    connect(bands, [1])
    assert bands.problem is None


@pytest.mark.parametrize(
    ("mishap", "problem"),
    [
        (lambda bluez: bluez.set(powered=False), Problem.OFF),
        (lambda bluez: bluez.set(denied=True), Problem.DENIED),
        (lambda bluez: bluez.unplug(), Problem.NO_RADIO),
        (lambda bluez: bluez.crash(), Problem.NO_RADIO),
    ],
)
def test_no_bluetooth_has_a_reason_even_before_pairing(bluez, open_bands, mishap, problem):
    mishap(bluez)
    bands = open_bands()
    bands.use([1])
    assert wait_until(lambda: bands.problem, bands.poll) is problem
    assert inputs(bands) == []


def test_no_system_bus_at_all(monkeypatch, tmp_path, open_bands):
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/none")
    bands = open_bands()
    bands.use([1])
    assert wait_until(lambda: bands.problem, bands.poll) is Problem.NO_RADIO


def test_bluez_vanishing_without_a_word(bluez, open_bands):
    remember(bluez, 2 * ["microbit"])
    bands = open_bands()
    connect(bands, [1])
    bluez.crash()
    wait_until(lambda: len(bands.missing()) == 2 and bands.problem, bands.poll)
    assert bands.problem is Problem.NO_RADIO


def test_pairing_lists_assigns_swaps_and_remembers(bluez, open_bands):
    far, near = bluez.add_band("witmotion", signal=-80), bluez.add_band("microbit", signal=-40)
    bluez.add_band("homemade")
    bands = open_bands()
    bands.use([1])
    assert LEFT_1 not in bands.bindings
    bands.scan(True)
    wait_until(lambda: len(bands.in_sight()) == 2)
    first, second = bands.in_sight()
    assert (first.suffix, first.signal_dbm, second.name) == ("0002", -40, "WT901BLE67")

    bands.assign(LEFT_1, first)
    bands.assign(RIGHT_1, second)
    fingerprint(bands, {LEFT_1: near, RIGHT_1: far})
    bands.assign(LEFT_1, second)
    fingerprint(bands, {LEFT_1: far, RIGHT_1: near})
    assert near.status()["connections"] == far.status()["connections"] == 1
    assert bluez.overlaps() == 0

    near.play(100 * [Sample(0, 2.5, 0, 0)])
    wait_until(lambda: bands.wrists[RIGHT_1].motion > 0.9, bands.poll)
    assert bands.wrists[LEFT_1].motion < 0.2
    assert Bands().bindings == bands.bindings


def test_a_calibration_turns_the_bands_axes_into_the_wrists(bluez, open_bands):
    worn = remember(bluez, 2 * ["microbit"])  # Lying flat, they read 1 g along Z.
    bands = open_bands()
    connect(bands, [1])
    bands.calibrate(LEFT_1, Calibration(axes=((0, 0, 1), (1, 0, 0), (0, 1, 0))))
    assert wait_until(lambda: inputs(bands), bands.poll) == [Input(1, LEFT_1.hand, Action.RAISE)]
    assert worn[LEFT_1].status()["connections"] == 1


def test_three_times_the_rate_loses_no_packet(bluez, open_bands):
    worn = remember(bluez, 4 * ["microbit"])
    for band in worn.values():
        band.set(speed=3.12)
    bands = open_bands()
    connect(bands)
    wait_until(lambda: all(bands.wrists[s].statistics.packets > 400 for s in SLOTS), bands.poll)
    for band in worn.values():
        band.set(silent=True)
    sent = [band.status()["sent"] for band in worn.values()]
    counts = [bands.wrists[slot].statistics for slot in SLOTS]
    wait_until(lambda: [each.early_packets + each.packets for each in counts] == sent, bands.poll)
    assert bands.overflowed == 0
