"""Which package may import which, as docs/architecture.md has it."""

import ast
import configparser
import re
import subprocess
import sys
from fnmatch import fnmatchcase
from functools import cache
from graphlib import CycleError, TopologicalSorter

import pytest

from rules.boss.definition import BODIES
from rules.core.seat import Occupant
from tests.support.places import ROOT

ENGINE = {"panda3d", "direct"}
OURS = {"rules", "sensors", "game", "ui", "models", "tests", "main"}
FORBIDDEN = {
    "rules": ENGINE | {"bleak"} | OURS - {"rules"},
    "sensors": ENGINE | OURS - {"sensors"},
    "ui": {"bleak"} | OURS - {"ui", "rules"},
    "game": {"bleak", "models", "tests", "main"},
    "models": {"tests", "main"},
}
LAYERS = {
    "game": [
        "cli standalone",
        "tools",
        "app",
        "meeting",
        "round_log netplay",
        "modes controllers",
        "shell",
        "match",
        "players",
        "render audio input",
        "animation",
        "link",
        "storage",
        "platform",
    ],
    "game.modes": ["registry", "career", "training", "versus boss"],
    "ui": ["pages", "hud", "toolkit", "phrases"],
    "rules": ["netplay training career", "versus boss", "core"],
}
"""From the top. Each may import only those in the lines below its own."""


def imports(source):
    """Also those in a function, under `TYPE_CHECKING`, or named as "module:attribute"."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                found |= {alias.name for alias in names}
            case ast.ImportFrom(module, names, level):
                assert not level, "imports are absolute"
                found |= {f"{module}.{alias.name}" for alias in names}
            case ast.Constant(str(text)) if text.startswith("game.") and ":" in text:
                found.add(text.partition(":")[0])
    return found


@cache
def modules_in(package):
    """What each imports, by its dotted name."""
    files = sorted((ROOT / package.replace(".", "/")).rglob("*.py"))
    assert files
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return {name: imports(file.read_bytes()) for name, file in zip(names, files, strict=True)}


def children(package, names):
    inside = (name for name in names if name.startswith(f"{package}."))
    return {name.removeprefix(f"{package}.").split(".")[0] for name in inside} - {"__init__"}


def graph_of(package, modules):
    """Which of its sub-packages and modules import which."""
    graph = {child: set() for child in children(package, modules)}
    for name, imported in modules.items():
        for child in children(package, [name]):
            graph[child] |= children(package, imported) & graph.keys() - {child}
    return graph


@pytest.mark.parametrize("package", FORBIDDEN)
def test_a_package_imports_only_what_it_may(package):
    for module, imported in modules_in(package).items():
        assert not {name.split(".")[0] for name in imported} & FORBIDDEN[package], module


@pytest.mark.parametrize("package", LAYERS)
def test_sub_packages_import_downwards_only(package):
    depth = {name: n for n, line in enumerate(LAYERS[package]) for name in line.split()}
    graph = graph_of(package, modules_in(package))
    assert graph.keys() == depth.keys()
    assert [(a, b) for a in graph for b in graph[a] if depth[b] <= depth[a]] == []


@pytest.mark.parametrize("root", ["game", "ui", "rules", "sensors"])
def test_no_package_holds_a_cycle(root):
    modules = modules_in(root)
    for package in {name.rpartition(".")[0] for name in modules}:
        TopologicalSorter(graph_of(package, modules)).prepare()


def knows_of_modes(source):
    """Return the rules of single modes that code imports, and the bosses' bodies that it names."""
    modes = ("rules.boss.", "rules.versus.", "rules.training.", "rules.career.")
    words = set(re.findall("[a-z]+", ast.unparse(ast.parse(source)).lower()))
    # "robot" is also the icon of every bot.
    return {name for name in imports(source) if name.startswith(modes)} | words & set(BODIES) - {
        "robot"
    }


@pytest.mark.parametrize("package", ["render", "audio", "match", "shell"])
def test_shared_code_knows_no_modes_rules_or_bodies(package):
    files = sorted((ROOT / "game" / package).rglob("*.py"))
    assert files
    for file in files:
        assert not knows_of_modes(file.read_bytes()), file


def test_knowledge_of_a_mode_is_seen():
    assert knows_of_modes("from rules.boss.definition import BODIES")
    assert knows_of_modes("class Music:\n    FROG = auto()")


def hides_types(source):
    """Return whether code uses `Any`, or subclasses a mode's generic base without its types."""
    generic = {"Mode", "Presenter", "LogFormat", "ModeScreens", "ModeRecords"}
    classes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ClassDef))
    bases = {ast.unparse(base) for each in classes for base in each.bases}
    return "typing.Any" in imports(source) or bool(bases & generic)


def test_each_mode_tells_mypy_its_own_types():
    files = sorted((ROOT / "game" / "modes").glob("*/*.py"))
    assert files
    assert [file for file in files if hides_types(file.read_bytes())] == []
    assert hides_types("class Race(Presenter): ...")
    assert hides_types("from typing import Any")


def test_the_3d_picture_takes_only_the_toolkit_from_the_interface():
    assert children("ui", set().union(*modules_in("game.render").values())) == {"toolkit"}


def test_a_hidden_cycle_is_seen():
    modules = {
        "game.a.one": imports("def f():\n    from game import b"),
        "game.b.two": imports("if TYPE_CHECKING:\n    import game.c.three"),
        "game.c.three": imports("LATER = 'game.a.one:f'"),
    }
    with pytest.raises(CycleError):
        TopologicalSorter(graph_of("game", modules)).prepare()


def test_no_installed_module_imports_one_that_is_not_installed():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf-8")
    patterns = setup["options.packages.find"]["exclude"].split(", ")

    def is_installed(name):
        return not any(fnmatchcase(name, pattern) for pattern in patterns)

    modules = {"main": imports((ROOT / "main.py").read_bytes())}
    for package in FORBIDDEN:
        modules |= modules_in(package)
    left_out = {name for name in modules if not is_installed(name)}
    assert {"sensors.camera.lab.fitting", "sensors.motion.lab.fitting"} <= left_out
    # `python -m models` is for a checkout, but setuptools leaves out only whole packages.
    for name in modules.keys() - left_out - {"models.__main__"}:
        assert [each for each in modules[name] if not is_installed(each)] == [], name


def test_commands_that_need_no_picture_start_without_the_engine():
    script = ROOT / "tests" / "support" / "model_counter.json"
    program = f"import main, sys; main.main(['simulate', {str(script)!r}]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    result, modules = done.stdout.splitlines()
    assert '"hp": 12880' in result
    assert not (ENGINE | {"bleak"}) & set(modules.split())


def reads_a_seat(source):
    """Whether code holds the prefix of a seat, or looks inside the text of a source."""
    prefixes = tuple(each.value for each in Occupant if each.value.endswith((":", "-")))
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(str(text)) if text.startswith(prefixes):
                return True
            case ast.Attribute(text, "startswith" | "endswith" | "partition" | "split"):
                if re.search(r"\bsources?\b", ast.unparse(text)):
                    return True
    return False


def test_only_the_seats_own_file_reads_the_text_of_a_source():
    files = (file for root in ("game", "rules", "ui") for file in (ROOT / root).rglob("*.py"))
    readers = [file for file in files if reads_a_seat(file.read_bytes())]
    assert readers == [ROOT / "rules" / "core" / "seat.py"]
    assert reads_a_seat("setup.sources[0].startswith(BOT)")
