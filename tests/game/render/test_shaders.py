import re

from tests.support.places import ROOT

SOURCES = [
    path for path in (ROOT / "shaders").rglob("*.*") if path.suffix in (".vert", ".frag", ".glsl")
]
OVERLOADED = {"clamp", "max", "min", "mix", "mod", "pow", "smoothstep", "step"}
EDGES = re.compile(r"smoothstep\(\s*(-?[\d.]+),\s*(-?[\d.]+),")


def test_no_smoothstep_has_its_edges_reversed():
    """GLSL leaves that undefined. Only edges that are plain numbers can be checked."""
    edges = [
        (path.name, float(low), float(high))
        for path in SOURCES
        for low, high in EDGES.findall(path.read_text())
    ]
    assert len(edges) > 5
    assert [each for each in edges if each[1] >= each[2]] == []


def whole_number_arguments(source):
    """Find where a whole number is handed to a function of floats that has a twin for doubles."""
    integers, calls = set(re.findall(r"\bint (\w+)", source)), []
    for token in re.finditer(r"(\w*)\((?=(\w*))|\)|(?:(?<=\()|(?<=, ))-?\d+(?=[,)])", source):
        if token[0].endswith("("):
            calls.append(token[1] in OVERLOADED and token[2] not in integers)
        elif token[0] == ")":
            calls.pop()
        elif calls and calls[-1]:
            yield token


def test_no_overloaded_function_is_handed_a_whole_number():
    """GLSL allows it, but NVIDIA's compiler has refused such calls as ambiguous."""
    found = [
        (path.name, token[0])
        for path in SOURCES
        for token in whole_number_arguments(path.read_text())
    ]
    assert found == []
    planted = "int n; clamp(f(x, 2), 0, 1.0); mix(vec2(3, 4), b, -5); clamp(n, 6, 7); min(8, x);"
    assert [token[0] for token in whole_number_arguments(planted)] == ["0", "-5", "8"]
