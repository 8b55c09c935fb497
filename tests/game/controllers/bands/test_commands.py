import csv
import json
import subprocess
import sys

import pytest

from game.controllers.fists import SLOTS
from game.controllers.wrists.bindings import Binding, load_bindings
from game.controllers.wrists.calibration_files import load_calibration
from game.controllers.wrists.recordings import load_recording
from main import main
from sensors.motion.calibration import Calibration
from tests.support import fake_bluez
from tests.support.band_rig import remember
from tests.support.band_wearers import store
from tests.support.places import ROOT

bluez = fake_bluez.bluez
EXAMPLE = ROOT / "tests" / "sensors" / "radio" / "punchband.toml"

# No command here may reach the computer's own Bluetooth, even by mistake.
pytestmark = pytest.mark.usefixtures("bluez")


@pytest.fixture
def bands(capsys):
    def run(*arguments, status=0):
        found = main(["bands", *map(str, arguments)])
        out, err = capsys.readouterr()
        assert found == status, err
        return err if status else out

    return run


def add_profile(home, text):
    (home / "profiles").mkdir(parents=True)
    (home / "profiles" / "mine.toml").write_text(text)


def test_scan_lists_known_bands_strongest_first_with_their_slots(bluez, bands):
    remember(bluez, ["movesense"])
    bluez.add_band("witmotion", signal=-40)
    bluez.add_band("homemade", signal=-90)
    listed = json.loads(bands("scan", "--seconds", 1, "--json"))["bands"]
    assert [(band["suffix"], band["profile"], band["slot"]) for band in listed] == [
        ("0002", "WitMotion WT901", None),
        ("0001", "Movesense", "1P left"),
    ]
    assert "PunchBand" in bands("scan", "--seconds", 1, "--all").splitlines()[-1]


def test_an_unknown_band_is_added_with_one_file_as_the_manual_says(bluez, bands, home):
    band = bluez.add_band("homemade")
    assert "no profile recognises it" in bands("assign", 1, "left", "0001", status=2)
    view = bands("raw", "0001", "--seconds", 1)
    assert "# 0000fff2-0000-1000-8000-00805f9b34fb  write" in view
    assert "0000fff1  a1 00 00 00 00 00 10 08" in view

    add_profile(home, EXAMPLE.read_text())
    assert "->  +0.000 +0.000 +1.002 g" in bands("raw", "0001", "--seconds", 1)
    assert f"1P left   {band.address}" in bands("assign", 1, "Left", band.address.lower())
    assert load_bindings("bands") == {SLOTS[0]: Binding(band.address, "PunchBand")}
    assert band.status()["writes"] == ["01 68", "00"]


def test_record_saves_numbered_takes_in_the_wrist_frame(bluez, bands, home):
    flat, turned = remember(bluez, 2 * ["microbit"]).values()
    calibration = Calibration(axes=((0, 0, 1), (1, 0, 0), (0, 1, 0)), guard_deg=45)
    store({SLOTS[0]: Binding(flat.address, ""), SLOTS[1]: Binding(turned.address, "", calibration)})
    folder = home / "recordings"
    for take in (1, 2):
        paths = [folder / f"jab_{take}_1p_{hand}.csv" for hand in ("left", "right")]
        assert bands("record", "jab", "--seconds", 1).splitlines() == list(map(str, paths))
    left, right = (load_recording(path)[-1] for path in paths)
    assert (left.x, left.z, right.x, right.z) == pytest.approx((0, 1, 1, 0), abs=0.01)
    assert load_calibration(folder / "jab_2_1p_right.calibration") == Calibration(guard_deg=45)


def test_simulated_bands_need_no_bluetooth_and_no_engine(home):
    program = """if True:
        import sys, main
        main.main(["bands", "record", "sparring", "--simulated", "--seconds", "1"])
        assert not {"bleak", "panda3d"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
    assert len([load_recording(path) for path in (home / "recordings").iterdir()]) == 4
    assert not (home / "bands.json").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["record", "hook"], "no band is assigned"),
        (["record", "../hook"], "label '../hook'"),
        (["record", "hook", "--out", EXAMPLE], "punchband.toml: cannot be written"),
        (["raw", "12"], "at least the last four digits"),
        (["assign", 1, "left", "ffff", "--seconds", 0.1], "not in sight; wake the band"),
    ],
)
def test_mistakes_get_one_message(bands, arguments, message):
    assert message in bands(*arguments, status=2).splitlines()[-1]


def test_bluetooth_off_gets_advice(bluez, bands):
    bluez.set(powered=False)
    assert "Bluetooth is off; switch it on" in bands("scan", status=2)


def test_a_broken_profile_is_named(bands, home):
    add_profile(home, EXAMPLE.read_text().replace("rate_hz", "rate"))
    mistake = 'mine.toml: top level: unknown field "rate"; did you mean "rate_hz"'
    assert mistake in bands("scan", status=2)


def test_stress_measures_while_drawing_and_fails_a_slow_band(bluez, home):
    add_profile(home, EXAMPLE.read_text().replace('title = "PunchBand"', 'title = "=1+1"'))
    worn = remember(bluez, ["homemade", "microbit"])
    worn[SLOTS[1]].set(speed=0.5)
    path = home / "stress.csv"
    command = ["bands", "stress", "--seconds", "2", "--offscreen", "90", "--json", "--out", path]
    run = subprocess.run([sys.executable, "main.py", *command], cwd=ROOT, capture_output=True)
    assert run.returncode == 1, run.stderr
    report = json.loads(run.stdout)
    counted, slow = report["bands"]
    assert (report["verdict"], report["packets_lost_in_game"]) == ("fail", 0)
    assert report["frames_per_second"] > 0
    assert (counted["loss_percent"], counted["loss_is_estimate"]) == (0, False)
    assert (slow["faults"][:4], slow["loss_is_estimate"]) == ("loss", True)

    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["profile"] for row in rows] == ["'=1+1", "BBC micro:bit"]
    assert [int(row["packets"]) for row in rows] == [counted["packets"], slow["packets"]]
