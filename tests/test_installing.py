"""What pip is asked for on each computer, the README's commands, and what the downloads declare."""

import configparser
import re
import shlex
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from game.standalone.mac import app_details
from tests.support.places import ROOT

SETUP = configparser.ConfigParser()
SETUP.read(ROOT / "setup.cfg", "utf-8")
REQUIREMENTS = {
    each.name: each
    for each in map(Requirement, SETUP["options"]["install_requires"].strip().splitlines())
}
CAMERA = "ai-edge-litert", "cv2-enumerate-cameras", "opencv-python-headless"


def commands(shell):
    """List the lines that the README and the page on installing give for this kind of shell."""
    text = "".join((ROOT / page).read_text("utf-8") for page in ("README.md", "docs/installing.md"))
    return "".join(re.findall(rf"(?s)```{shell}\n(.*?)```", text)).splitlines()


@pytest.mark.parametrize(
    ("system", "machine", "has_camera"),
    [
        ("win32", "AMD64", True),
        ("win32", "ARM64", True),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", False),
        ("linux", "x86_64", True),
    ],
)
def test_every_computer_but_an_intel_mac_gets_the_camera(system, machine, has_camera):
    """On Windows for Arm, an Intel Python reports the machine as ARM64."""
    computer = {"sys_platform": system, "platform_machine": machine}
    assert {REQUIREMENTS[name].marker.evaluate(computer) for name in CAMERA} == {has_camera}


def test_pip_takes_only_the_pythons_that_the_libraries_have_wheels_for():
    minors = SpecifierSet(SETUP["options"]["python_requires"]).filter(f"3.{n}" for n in range(20))
    assert list(minors) == ["3.11", "3.12", "3.13", "3.14"]
    assert "Python 3.11 to 3.14" in (ROOT / "README.md").read_text("utf-8")


def test_opencv_is_new_enough_to_have_its_log_level_set():
    assert "4.12.0.88" not in REQUIREMENTS["opencv-python-headless"].specifier


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("sys.version_info = (3, 10, 9)", "needs Python 3.11 to 3.14"),
        ("sys.version_info = (3, 15, 0)", "This is Python 3.15"),
        ("sysconfig.get_platform = lambda: 'win-arm64'", "64-bit Python for Intel"),
        ("sysconfig.get_platform = lambda: 'win32'", "64-bit Python for Intel"),
        ("sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1", "free-threaded"),
    ],
)
def test_another_kind_of_python_is_refused_with_its_cause(change, cause):
    program = f"import sys, sysconfig; {change}; import build_backend"
    folder = ROOT / "game/standalone"
    done = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True)
    assert (done.returncode, cause in done.stderr.decode()) == (1, True)


def test_commands_for_zsh_have_no_comments_or_bare_brackets():
    """At its prompt, zsh takes neither as bash does."""
    words = [word for line in commands("sh") for word in shlex.split(line, posix=False)]
    assert '".[test]"' in words
    assert [word for word in words if re.match(r"#|[^\"']*[\[*?]", word)] == []


def test_each_readme_command_has_its_twin_for_the_powershell_that_comes_with_windows():
    """That one has no `&&`."""
    windows = commands("powershell")
    twins = [
        line.replace("python3", "py")
        .replace(" &&", ";")
        .replace(".venv/bin/", ".\\.venv\\Scripts\\")
        for line in commands("sh")
        if ".venv" in line
    ]
    assert len(twins) >= 2
    assert set(twins) <= set(windows)
    assert not any("&&" in line for line in windows)


def test_the_mac_app_says_why_it_wants_the_camera_in_both_languages():
    reason = app_details()["NSCameraUsageDescription"]
    assert ("never saved or sent" in reason, "不會儲存" in reason) == (True, True)


def test_a_mac_download_is_refused_where_it_could_not_be_signed(tmp_path):
    if sys.platform == "darwin":
        pytest.skip("this is a Mac")
    command = sys.executable, "-m", "game.standalone", "--only=macos-arm", f"--out={tmp_path}"
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, "only on that system" in done.stderr) == (2, True)
