from datetime import date
from html.parser import HTMLParser
from pathlib import Path

import pytest

from game.match.replay_files import save_replay
from game.round_log.files import todays_log
from game.tools.charts import BOTTOM, LEFT, RIGHT, TOP
from main import main
from rules.core.setup import Setup
from tests.support.playtests import SPARRING
from tests.support.rounds import HOSTILE_NAMES, PEOPLE, finished, logged


class Page(HTMLParser):
    def __init__(self, capsys, *arguments):
        super().__init__()
        self.tags, self.texts = [], []
        assert main(["report", *map(str, arguments)]) == 0
        out, self.warnings = capsys.readouterr()
        self.feed(Path(out.strip()).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)

    def all(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]


def test_the_charts_follow_the_match(capsys):
    logged()
    page = Page(capsys)
    assert len(page.all("svg")) == 2
    points = [point.split(",") for point in page.all("polyline")[0]["points"].split()]
    ticks = [442 * (float(x) - LEFT) / (RIGHT - LEFT) for x, _ in points]
    healths = [6000 * (BOTTOM - float(y)) / (BOTTOM - TOP) for _, y in points]
    assert ticks[::2] == pytest.approx([0, 62, 76, 231, 442], abs=0.1)
    assert healths[::2] == pytest.approx([6000, 5000, 3600, 3500, 3500], abs=3)
    assert {"Counter punches per opening", "2.00", "Bout 1: 1P guest won (KO, 7.4 s)"} <= set(
        page.texts
    )


def test_names_stay_text_and_the_page_needs_nothing_else(capsys):
    names = [*HOSTILE_NAMES, "</svg><script>", "&lt;"]
    for number, pair in enumerate(zip(names[::2], names[1::2], strict=True)):
        logged(finished(rules=f"match.health = {5990 + number}"), names=pair)
    page = Page(capsys)
    assert set(names) <= set(page.texts)
    assert not page.all("b") + page.all("script") + page.all("link")
    assert not any({"src", "href"} & set(attributes) for _, attributes in page.tags)


def test_a_missing_or_damaged_replay_costs_only_its_own_charts(capsys, home, tmp_path):
    missing, damaged, _ = (home / "replays" / logged().replay for _ in range(3))
    missing.unlink()
    damaged.write_text("{")
    page = Page(capsys, "--out", tmp_path / "day.html")
    assert len(page.all("svg")) == 2
    assert page.warnings.count("no charts") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "no round log yet"), (["absent.csv"], "absent.csv: cannot be read")],
)
def test_with_no_log_it_says_so(capsys, arguments, message):
    assert main(["report", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_the_log_cannot_be_overwritten_by_its_report(capsys, home):
    logged()
    (log,) = home.glob("log/*.csv")
    assert main(["report", "--out", str(log)]) == 2
    assert "must end in .html" in capsys.readouterr().err


def test_scripts_can_be_logged_without_a_screen_but_only_whole_matches(capsys, tmp_path):
    whole, cut = tmp_path / "whole.json", tmp_path / "cut.json"
    whole.write_text(finished().replay(Setup()).to_json())
    cut.write_text('{"ticks": 5, "inputs": []}')
    assert main(["report", "--add", str(whole), str(cut)]) == 2
    assert "cut.json: stops before the match is over" in capsys.readouterr().err
    assert main(["report", "--add", str(whole)]) == 0
    line, page = capsys.readouterr().out.splitlines()
    assert " seconds=7.37 ending=ko winner=p1 " in line
    assert Path(page).read_text("utf-8").count("<svg") == 2


def test_files_dated_in_the_future_are_not_taken_for_todays(home, capsys):
    logged(names=("Later", ""))
    future = todays_log().rename(todays_log().with_name("rounds-9999-01-01.csv"))
    save_replay(SPARRING.play().replay(PEOPLE), home / "replays" / "9999-01-02_10-00-00_left.json")
    assert main(["report"]) == main(["retune"]) == 2
    assert f"{future}: is dated in the future" in capsys.readouterr().err
    logged()
    assert f"Dual Fist round log: {date.today()}" in Page(capsys).texts
    assert "Later" in Page(capsys, future).texts
