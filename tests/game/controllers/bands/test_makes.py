"""The shipped profiles, through the real bleak client, against each make's documented quirks."""

import pytest

from game.controllers.fists import SLOTS
from sensors.motion.samples import Sample
from tests.support import band_rig, fake_bluez
from tests.support.band_rig import connect, remember
from tests.support.fake_bluez import wait_until

bluez, open_bands = fake_bluez.bluez, band_rig.open_bands


def listen(bands, slots):
    felt = {slot: [] for slot in slots}
    for slot, samples in felt.items():
        bands.wrists[slot].tap(samples.append)
    return felt


def test_each_make_is_listed_by_its_name_and_other_devices_are_not(bluez, open_bands):
    for other in ("speaker", "microbit-phone", "movesense-laptop"):
        bluez.add_band(other)
    makes = ("metamotion", "witmotion", "microbit", "movesense", "metamotion-renamed")
    names = [bluez.add_band(make).name for make in makes]
    bands = open_bands()
    bands.scan(True)
    # They advertise in turn, so all have been heard once the last has.
    wait_until(lambda: names[-1] in [band.name for band in bands.in_sight()])
    assert [band.name for band in bands.in_sight()] == names


def test_a_metamotion_that_hides_its_service_comes_back_after_a_drop(bluez, open_bands):
    band, _ = remember(bluez, ["metamotion", "microbit"]).values()
    bands = open_bands()
    connect(bands, [1])
    band.set(in_range=False)
    wait_until(bands.missing, bands.poll)
    band.set(in_range=True)
    connect(bands, [1])
    assert band.status()["connections"] == 2


def test_four_metamotions_lose_no_sample_on_a_crowded_radio(bluez, open_bands):
    worn = remember(bluez, ["metamotion-renamed", "metamotion", "metamotion-s", "metamotion-s"])
    bands = open_bands()
    felt = listen(bands, SLOTS)
    connect(bands)
    for band in worn.values():
        band.set(crowded=True)
        band.play([Sample(0, n / 100, 0, 1) for n in range(1, 51)])
    wait_until(lambda: all(samples[-1].x > 0.495 for samples in felt.values()), bands.poll)
    for slot, samples in felt.items():
        assert {round(100 * sample.x) for sample in samples} >= set(range(1, 51))
        assert worn[slot].status()["interval_ms"] == 15


@pytest.mark.parametrize("make", ["witmotion-displacement", "metamotion-renamed"])
def test_a_band_left_in_another_mode_gives_only_acceleration(bluez, open_bands, make):
    worn = remember(bluez, 2 * [make])  # Lying flat.
    bands = open_bands()
    felt = listen(bands, worn)
    connect(bands, [1])
    wait_until(lambda: all(len(samples) > 20 for samples in felt.values()), bands.poll)
    for slot, samples in felt.items():
        assert {(round(s.x, 1), round(s.y, 1), round(s.z, 1)) for s in samples} == {(0, 0, 1)}
        assert "ff aa 00 00 00" not in worn[slot].status()["writes"], "nothing is to be stored"
