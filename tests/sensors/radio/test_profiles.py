from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.controllers.bands.profile_format import parse_profile
from game.controllers.bands.profiles import SHIPPED, load_profile
from sensors.radio.packets import MOST_G, DamagedPacketError
from tests.support.places import ROOT

VERSION_1 = Path(__file__).with_name("punchband.toml").read_text()
EXAMPLE = Path(__file__).with_name("punchband_v2.toml").read_text()
PROFILES = {path.stem: load_profile(path) for path in SHIPPED.glob("*.toml")}

WITMOTION_CAPTURE = (
    "55 61 27 06 bc 01 79 06 55 00 e7 fe c4 fa 3e 00 ea ff 00 00"
    "55 61 38 06 c7 01 6b 06 98 ff 79 fe 74 fb 3e 00 ea ff 00 00"
)
MOVESENSE_CAPTURE = (
    "02 63 03 de 01 00 55 ab 8b bf 69 f7 8d 40 81 dd 0a 41 2b 13 87 bf 97 5a 8d 40 20 84 0b 41"
    "e7 91 90 bf 07 6d 8e 40 1b f1 0a 41 2b 13 87 bf 31 6e 8d 40 b9 66 0b 41"
)


def decode(layout, packet):
    return [axis for reading in layout.readings(bytes.fromhex(packet)) for axis in reading]


def test_witmotion_capture():
    expected = [0.7690, 0.2168, 0.8091, 5.1880, -17.1509, -81.7871]
    expected += [0.7773, 0.2222, 0.8022, -6.3477, -23.8647, -71.0449]
    found = decode(PROFILES["witmotion"].layout, WITMOTION_CAPTURE)
    assert found == pytest.approx(expected, abs=1e-4)


def test_witmotion_register_replies_are_skipped_among_samples():
    layout = PROFILES["witmotion"].layout
    reply = "55 71" + 18 * " 7f"
    assert decode(layout, reply + WITMOTION_CAPTURE) == decode(layout, WITMOTION_CAPTURE)


@pytest.mark.parametrize("register", ["1c", "05"])
def test_metamotion_makers_packed_vector_from_either_chip(register):
    """It was taken at 8 g; the same counts mean twice as much at our 16 g."""
    packet = f"03 {register} 62 b7 53 0d e9 fd 16 d0 4d 0e 57 02 8a ff a1 05 0a 01"
    expected = [-4.539, 0.833, -0.131, -2.995, 0.894, 0.146, -0.029, 0.352, 0.065]
    found = decode(PROFILES["metamotion"].layout, packet)
    assert [axis / 2 for axis in found] == pytest.approx(expected, abs=1e-3)


def test_movesense_capture():
    layout = PROFILES["movesense"].layout
    expected = [-1.0912, 4.4365, 8.6791, -1.0553, 4.4173, 8.7198]
    expected += [-1.1295, 4.4508, 8.6839, -1.0553, 4.4197, 8.7126]
    found = [9.80665 * axis for axis in decode(layout, MOVESENSE_CAPTURE)]
    assert found == pytest.approx(expected, abs=1e-4)
    assert layout.clock.read(bytes.fromhex(MOVESENSE_CAPTURE)) == 122371


def test_microbit_packet_as_documented():
    assert decode(PROFILES["microbit"].layout, "00 04 00 fe 00 20") == [1, -0.5, 8]


@pytest.mark.parametrize(
    ("make", "reply"), [("metamotion", "03 80 01 01"), ("movesense", "01 63 c8 00")]
)
def test_replies_hold_no_samples(make, reply):
    assert decode(PROFILES[make].layout, reply) == []


@pytest.mark.parametrize(
    ("name", "services", "makes"),
    [
        ("WT901BLE67", [], ["witmotion"]),
        ("BBC micro:bit [zotug]", [], ["microbit"]),
        ("Movesense 2207", [], ["movesense"]),
        ("", ["326a9000-85cb-9195-d9dd-464cfbbae75a"], ["metamotion"]),
        ("MetaWear", [], ["metamotion"]),
        ("NEWTON", [], []),
        ("Newton's TV", ["0000ffe5-0000-1000-8000-00805f9b34fb"], []),
    ],
)
def test_recognising(name, services, makes):
    assert [make for make, p in PROFILES.items() if p.recognises(name, services)] == makes


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(sorted(PROFILES)), st.binary(min_size=40, max_size=40), st.integers(0, 40))
def test_any_bytes_give_possible_readings_or_one_error(make, noise, length):
    layout = PROFILES[make].layout
    try:
        readings = layout.readings(layout.prefixes[0] + layout.record_prefix + noise[:length])
    except DamagedPacketError:
        return
    assert all(abs(axis) <= MOST_G for reading in readings for axis in reading[:3])


def test_the_example_is_the_one_in_the_manual():
    assert EXAMPLE in (ROOT / "docs" / "bands.md").read_text()


def test_a_version_1_profile_still_matches_anywhere_in_the_name_and_reads_the_same():
    old, new = parse_profile(VERSION_1), parse_profile(EXAMPLE)
    assert [each.recognises("My PunchBand", []) for each in (old, new)] == [True, False]
    assert (old.layout, old.start, old.stop) == (new.layout, new.start, new.stop)


def test_the_example_reads_big_endian_packets():
    assert decode(parse_profile(EXAMPLE).layout, "a1 07 10 00 f8 00 00 00") == [1, -0.5, 0]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"01 68"', '"0168"'),
        ('"01 68"', '"0x01, 0x68"'),
        ('"01 68"', '"01-68"'),
        ('"a1"', '" A1 "'),
        ('"a1"', '["a1"]'),
        ('"fff1"', '"0xFFF1"'),
        ('"fff1"', '"{0000FFF1-0000-1000-8000-00805F9B34FB}"'),
        ("rate_hz = 104", "Rate-Hz = 104.0"),
        ("[packet]", "[Packet]"),
        ("version", "```toml\nversion"),
        ('"big"', '"\uff42\uff49\uff47"'),
        ('"01 68"', '"\uff10\uff11\u00a068"'),
        ('"int16"', "\u201cint16\u201d"),
        ("rate_hz = 104", "rate_hz\u00a0\uff1d\u3000\uff11\uff10\uff14"),
        ('"int16"', '"Int16"'),
        ('[{ send = "00" }]', '{ send = "00" }'),
        ('[{ send = "00" }]', '[{ send = "00", to = "fff2" }]'),
    ],
)
def test_other_spellings_read_the_same(clean, typed):
    assert clean in EXAMPLE
    assert parse_profile(EXAMPLE.replace(clean, typed)) == parse_profile(EXAMPLE)


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("version = 2", "version = 4\ncolour = 3", "version: 4 is from a newer Dual Fist"),
        ("clock =", "gyroscope_at = [0, 2, 4]\nclock =", 'packet: .*"counts_per_dps" is missing'),
        (
            "clock =",
            "gyroscope_at = [0, 2, 4]\ncounts_per_dps = 1\nclock =",
            "gyroscope_at: must be three offsets",
        ),
        ("version = 2", "", 'the field "version" is missing'),
        ("rate_hz", "rate", 'unknown field "rate"; did you mean "rate_hz"'),
        ("rate_hz = 104", "rate_hz = nan", "rate_hz: must be a number of ordinary size"),
        ("rate_hz = 104", "rate_hz = 19", "rate_hz: must be from 20 to 2000, not 19"),
        ("rate_hz = 104", "rate_hz = true", "rate_hz: must be a number"),
        ("rate_hz = 104", "rate_hz = 104\nRATE_HZ = 52", 'the field "rate_hz" is given twice'),
        ("rate_hz = 104", "rate_hz = 104\nrate-hz = 52", 'the field "rate_hz" is given twice'),
        pytest.param("rate_hz", "a." * 2000 + "rate_hz", "line 6: longer than", id="long key"),
        ("rate_hz = 104", "rate_hz = ", "not valid TOML: .*line 6"),
        ('name_starts_with = "PunchBand"', "", "needed to recognise the band"),
        ('with = "PunchBand"', 'with = " "', "name_starts_with: must not be empty"),
        ('"a1"', '"a"', "packet.prefix: must be bytes in hex"),
        ('"a1"', '["a1", "a2 00"]', "packet.prefix: all in the list must be of one length"),
        ('"fff1"', '"fff"', "notify: must be a UUID"),
        ('write_to = "fff2"', "", r'start\[0\]: the field "to" is missing'),
        ('"01 68"', '"1 68"', r"start\[0\].send: must be bytes in hex"),
        ("[0, 2, 4]", "[0, 1, 4]", "packet.axes_at: must be three offsets that do not overlap"),
        ("[0, 2, 4]", "[0, 2]", "packet.axes_at: must be three"),
        ("[0, 2, 4]", "[2, 4, 6]", r"packet.axes_at\[2\]: must be at most 4, not 6"),
        ('"int16"', '"short"', 'packet.number: must be "int8", "int16"'),
        ("= 4096", "= 0", "packet.counts_per_g: must be from"),
        ("at = 1,", "at = 2,", "packet.clock.at: the clock must lie within the header"),
    ],
)
def test_a_mistake_is_named_with_its_place(clean, typed, message):
    with pytest.raises(ValueError, match=message):
        parse_profile(EXAMPLE.replace(clean, typed))
