"""Which package may import which, as docs/architecture.md has it."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ENGINE = {"panda3d", "direct"}
OURS = {"rules", "sensors", "game", "ui", "models", "tests", "main"}
FORBIDDEN = {
    "rules": ENGINE | {"bleak"} | OURS - {"rules"},
    "sensors": ENGINE | OURS - {"sensors"},
    "ui": {"bleak"} | OURS - {"ui", "rules"},
    "game": {"bleak", "models", "tests", "main"},
    "models": ENGINE | OURS - {"models"},
}


def imports(source):
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            found.add(node.module)
    return {name.split(".")[0] for name in found}


@pytest.mark.parametrize("package", FORBIDDEN)
def test_a_package_imports_only_what_it_may(package):
    files = sorted((ROOT / package).rglob("*.py"))
    assert files
    wrong = {file: imports(file.read_bytes()) & FORBIDDEN[package] for file in files}
    assert {file: names for file, names in wrong.items() if names} == {}


def test_an_import_hidden_in_a_function_is_seen():
    assert imports("def f():\n    from panda3d.core import Vec3\n    import game.app") == {
        "panda3d",
        "game",
    }


def test_commands_that_need_no_picture_start_without_the_engine():
    script = ROOT / "tests" / "support" / "model_counter.json"
    program = f"import main, sys; main.main(['simulate', {str(script)!r}]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    result, modules = done.stdout.splitlines()
    assert '"hp": 12880' in result
    assert not (ENGINE | {"bleak"}) & set(modules.split())
