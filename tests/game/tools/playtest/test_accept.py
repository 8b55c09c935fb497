"""`accept`, from a replay through a real browser to the report."""

import json
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.match.offscreen import OffscreenRenderer
from game.match.replay_files import save_replay
from game.tools.playtest.masking.codes import write_code
from game.tools.playtest.masking.page import frame_ticks
from game.tools.playtest.masking.quiz import QuizMaker, QuizOptions
from main import main
from tests.support import moments
from tests.support.browser import Browser
from tests.support.places import ROOT
from tests.support.playtests import AWKWARD, SPARRING, bot_match
from ui.phrases import Language
from ui.toolkit.pen import Pen

MAIN = ROOT / "main.py"
TINY = ("--size", "128x72")
HURRY = """
const frame = requestAnimationFrame;
window.requestAnimationFrame = (paint) => frame((now) => paint(now + 60000));
"""


@pytest.fixture
def replay(tmp_path):
    return save_replay(SPARRING, tmp_path / "sparring.json")


@pytest.fixture
def accept(replay, capsys, monkeypatch, engine, renderer):
    """A process has one engine, so the command borrows that of the tests."""

    @contextmanager
    def borrow(_beasts, size, _language):
        engine.resize(*size)
        with closing(Pen(engine.canvas, Language.ENGLISH)) as pen:
            yield OffscreenRenderer(engine, renderer, pen)

    def run(*arguments, file=replay):
        status = main(["accept", str(file), *map(str, arguments)])
        return status, *capsys.readouterr()

    monkeypatch.setattr(OffscreenRenderer, "start", borrow)
    return run


def code_for(choose, replay=SPARRING, **options):
    quiz = QuizMaker(replay).quiz(QuizOptions(**options))
    return write_code(quiz, [choose(moment) for moment in quiz.moments])


def take(browser, answers):
    browser.tap("#start")
    for number, answer in enumerate(answers):
        browser.until(f"document.getElementById('progress').value == {number}")
        browser.tap(f".option:nth-child({answer + 1})")
    return browser.until("code.checkVisibility() && code.textContent")


def test_the_page_is_taken_in_a_browser_and_its_answers_reach_the_report(
    accept, tmp_path, monkeypatch
):
    for step in ("CLOSE_STEP", "FAR_STEP", "SPLIT_STEP"):
        monkeypatch.setattr(f"game.tools.playtest.masking.page.{step}", 20)
    page, report = tmp_path / "test.html", tmp_path / "report.html"
    status, _, progress = accept("--html", page, "--clips", 2, *TINY)
    assert status == 0
    assert progress.endswith("frames (100%)\n")
    right = [moment.answer for moment in QuizMaker(SPARRING).quiz(QuizOptions(clips=2)).moments]

    with closing(Browser(tmp_path / "browser")) as browser:
        browser.open(page)
        browser.tap("#start")
        browser.until("asks.textContent == 'Who is losing?' && !again.disabled")
        pixels = browser.value("[...clip.getContext('2d').getImageData(0, 40, 128, 1).data]")
        assert len(set(pixels)) > 50

        browser.open(page)
        browser.value(HURRY)
        browser.tap("#viewer")
        browser.type(AWKWARD)
        take(browser, right)
        browser.tap("#save")
        [saved] = browser.until(lambda: list(browser.downloads.glob("*.json")))

        browser.tap("#next")
        browser.tap("#language")
        browser.resize(640, 360)
        browser.value("start.scrollIntoView()")
        always_first = take(browser, [0] * len(right))
        assert browser.value("asks.textContent") == "左半邊是哪一位玩家的畫面？"  # noqa: RUF001

        status, out, _ = accept(
            "--answers", saved, always_first, "--json", "--report", report, *TINY
        )
        [test] = json.loads(out)["tests"]
        assert (status, test["verdict"]) == (1, "incomplete")
        assert {v["viewer"]: v["right"] for v in test["viewers"]} == {AWKWARD: 10, "": 5}
        assert [(q["right"], q["asked"]) for q in test["questions"]] == [(3, 4)] * 5

        browser.open(report)
        assert AWKWARD in browser.value("document.body.innerText")
        assert browser.value("[...document.images].map((each) => each.naturalHeight)") == [72] * 5
        assert browser.errors == []
        assert browser.schemes_asked_for <= {"file", "data", "blob"}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("choice", [0, 1])
def test_always_picking_the_same_option_scores_chance_and_fails(accept, choice, hard):
    codes = (code_for(lambda _: choice, hard=hard) for _ in range(5))
    status, out, _ = accept("--answers", *codes, "--json")
    [test] = json.loads(out)["tests"]
    assert (status, test["hard"], len(test["questions"])) == (1, hard, 5 - hard)
    assert {(q["share"], q["verdict"]) for q in test["questions"]} == {(0.5, "fail")}


def test_right_answers_pass_and_each_person_counts_once_however_often_handed_in(accept):
    codes = set()
    while len(codes) < 2:
        codes.add(code_for(lambda moment: moment.answer))
    first, second = codes
    accept("--answers", first, first.lower())
    status, out, _ = accept("--answers", first, second)
    assert status == 0
    assert "Pass. People: 2." in out
    assert len(re.findall(r"8/8 \(100%\) +68% - 100% +Pass", out)) == 5


def test_the_last_frame_of_a_clip_on_the_page_is_its_last_tick():
    for moment in QuizMaker(SPARRING).quiz(QuizOptions()).moments:
        ticks = frame_ticks(moment)
        assert ticks == sorted(set(ticks))
        assert (ticks[-1], 0 <= ticks[0] - moment.first < 18) == (moment.last, True)


def test_a_name_stays_text_in_the_report(accept, tmp_path):
    name, sheet, report = "</td><b>\n'\"&amp;", tmp_path / "a.json", tmp_path / "r.html"
    table = {"format": "dualfist-answers", "version": 1, "viewer": name}
    table["code"] = code_for(lambda moment: moment.answer)
    sheet.write_text(json.dumps(table), encoding="utf-16")
    accept("--answers", sheet, "--report", report, "--language", "zh-TW")
    text = report.read_text("utf-8")
    assert "&lt;/td&gt;&lt;b&gt;\n&#39;&#34;&amp;amp;" in text
    assert "沒有人答錯" in text
    assert '<html lang="zh-TW">' in text


def test_one_bad_code_or_file_gets_one_message_and_none_of_the_batch_is_kept(accept, replay):
    good = code_for(lambda _: 0)
    for bad, cause in (
        ("hello.json", "there is no such file"),
        ("Z" + good[1:], "newer Dual Fist"),
        (code_for(lambda _: 0, bot_match("hard", "easy")), "another match"),
        (replay, 'format: must be "dualfist-answers"'),
        (replay.parent, "cannot be read"),
    ):
        status, out, error = accept("--answers", good, bad)
        assert (status, out, error.count("\n")) == (2, "", 1)
        assert f"{bad}: " in error
        assert cause in error
    assert "nobody has answered yet" in accept("--json")[2]


def test_a_damaged_sheet_is_told_of_and_the_rest_still_count(accept, home):
    accept("--answers", code_for(lambda _: 0))
    [sheet] = home.glob("masking/*/*.json")
    sheet.with_stem("torn").write_text("{")
    _, out, error = accept("--json")
    assert len(json.loads(out)["tests"][0]["viewers"]) == 1
    assert "torn.json: line 1" in error


def test_what_cannot_work_is_refused_before_anything_is_drawn(accept, tmp_path):
    short = save_replay(moments.time_up(), tmp_path / "short.json")
    assert "too short" in accept("--html", tmp_path / "t.html", file=short)[2]
    assert "must end in .html" in accept("--html", tmp_path / "t.mp4")[2]
    assert "--html first" in accept("--html", tmp_path / "t.html", "--json")[2]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a screen")
@pytest.mark.usefixtures("engine")
def test_with_no_screen_and_no_ffmpeg_it_writes_the_page(monkeypatch, tmp_path):
    script = tmp_path / "one.json"
    script.write_text(
        '{"ticks": 20, "inputs": [{"tick":0,"player":2,"hand":"left","action":"hook"}]}'
    )
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("PATH", "")
    command = [sys.executable, MAIN, "accept", script, "--hard", *TINY]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "no screen" in done.stderr
    assert done.stderr.count("is left out") == 3
    page = Path(done.stdout.removeprefix("2 clips: ").strip()).read_text()
    assert page.count('"frames"') == 2
    assert "Who is wide open?" in page.partition("cannot pass the test")[2].partition("</div>")[0]
