"""docs/solo.md stays true."""

import re
from pathlib import Path

from attrs import asdict

from game.storage.bosses import built_in_roster
from rules.config_format import parse_toml
from rules.reading import parse_json
from rules.solo.boss_format import read_boss
from rules.solo.replay import read_solo_replay

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/solo.md").read_text("utf-8")
ROSTER = built_in_roster()


def test_each_of_the_63_live_features_names_a_test_that_exists():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    rows = re.findall(r"^\| (F-.*?) \|.*\| (`.*`) \|$", MANUAL, re.MULTILINE)
    features = sorted(int(number) for listed, _ in rows for number in re.findall(r"\d+", listed))
    assert features == [number for number in range(1, 66) if number not in (4, 5)]
    names = [name for _, listed in rows for name in re.findall(r"`(\w+)`", listed)]
    assert [name for name in names if f"def test_{name}" not in sources] == []


def test_its_numbers_are_those_in_the_data():
    quoted = {name: int(value) for name, value in re.findall(r"`([a-z_]+)` (\d+)", MANUAL)}
    assert quoted == asdict(ROSTER.config)
    for key, boss in ROSTER.bosses.items():
        specials = ", ".join(map(str, boss.special_at))
        figures = (
            f"{boss.health} | {boss.damage} | {boss.seconds} | {boss.rest_ticks} | {specials}%"
        )
        assert figures in re.search(rf"^\| `{key}` .*", MANUAL, re.MULTILINE)[0]


def test_its_examples_can_be_read():
    blocks = dict(re.findall(r"```(toml|json)\n(.*?)```", MANUAL, re.DOTALL))
    assert read_boss("granny", parse_toml(blocks["toml"]), ROSTER.attacks).health == 1200
    assert read_solo_replay(parse_json(blocks["json"]), built_in_roster).play().had_ally
