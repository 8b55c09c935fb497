"""Notes, tuning, the log, the report, video and the masking test, against a boss."""

import json
import time

import pytest
from attrs import evolve

from game.match.presenter import Phase
from game.modes.boss import moments
from game.modes.boss.mode import BossMode
from game.modes.boss.roster_files import built_in_roster
from game.modes.boss.scores import load_scores
from game.round_log.files import load_rounds, todays_log
from game.tools.playtest.masking.codes import write_code
from game.tools.playtest.masking.quiz import QuizMaker, QuizOptions
from game.tools.playtest.notes.files import saved_notes
from main import main
from rules.boss.bots import STYLES
from rules.boss.events import Hurt, Shielded
from rules.boss.match import Variant
from rules.boss.sweep import play_out
from rules.core.config import settings_of
from rules.core.setup import Setup
from tests.support import needs
from tests.support.boss_fights import DUMMY, boss
from tests.support.boss_tour import at_results, reach, saved, start
from tests.support.playtests import choose, lettered, write
from tests.support.videos import streams_of


def bot_run(style="normal", key="bear"):
    course = built_in_roster().course(Variant.BOSS, 1, key)
    return play_out(course, STYLES[style]).replay(Setup())


def test_a_note_keeps_the_one_players_state_and_is_found_in_the_viewer(arcade, capsys):
    reach(arcade, start(arcade, DUMMY), Phase.FIGHT)
    arcade.tap("q")
    arcade.wait(20)
    arcade.tap("n")
    write(arcade, "too easy")
    [note] = saved_notes(pytest.fail).values()
    [state] = note.state
    assert (note.mode, state["combo"], note.events[-1].split()[1]) == ("boss", "1", "Hit")
    arcade.stack.home()
    arcade.stack.open(viewer := arcade.navigator.viewer(saved()))
    arcade.tap("j")
    assert (viewer.position, "too easy" in lettered(arcade)) == (note.tick, True)
    assert main(["notes"]) == 0
    assert "> too easy" in capsys.readouterr().out


def test_every_number_is_on_the_tuning_panel():
    listed = [field for fields in BossMode().field_groups().values() for field in fields]
    assert sorted(listed) == sorted(settings_of(BossMode().defaults))


def test_a_tuned_match_replays_exactly_is_logged_as_tuned_and_sets_no_score(arcade):
    scene = start(arcade, boss(health=500, special_at=()))
    reach(arcade, scene, Phase.FIGHT, 10)
    arcade.tap("`")
    choose(arcade, "Damage")
    for field in ("Any punch", "On the weak point"):
        choose(arcade, field)
        write(arcade, "500")
    arcade.tap("`", "q")
    at_results(arcade)
    assert saved().play().result() == scene.live.match.result()
    [round_] = load_rounds(todays_log("boss"))
    assert (round_.tuned, round_.changes) == (True, "hit_damage=500 | weak_damage=500")
    assert load_scores(pytest.fail) == []


def test_a_days_report_has_both_boss_and_versus_matches(arcade, capsys, tmp_path):
    reach(arcade, start(arcade, boss(health=10, special_at=())), Phase.FIGHT)
    arcade.tap("q")
    at_results(arcade)
    assert capsys.readouterr().out.startswith("[JSG01-1P][RoundEnd] ")
    (script := tmp_path / "idle.json").write_text('{"inputs": []}')
    out = tmp_path / "day.html"
    assert main(["report", "--add", str(script), "--out", str(out)]) == 0
    page = out.read_text("utf-8")
    assert all(
        words in page for words in ("1P guest beat frog", "Fever gauge", "a draw", "Stamina")
    )


def test_the_viewer_exports_a_video(arcade, home):
    needs.program("ffmpeg")
    replay = bot_run()
    arcade.app.engine.resize(128, 72)
    replay = evolve(replay, script=evolve(replay.script, ticks=3), result=None)
    arcade.stack.open(viewer := arcade.navigator.viewer(replay))
    arcade.tap("v")
    arcade.wait_until(lambda: time.sleep(0.02) or arcade.scene is viewer)
    [video] = (home / "videos").iterdir()
    picture, _ = streams_of(video)
    assert int(picture["nb_frames"]) == len(viewer.playback.ticks)


def test_each_clip_of_the_masking_test_has_the_answer_of_the_rules():
    replay = bot_run("easy", "rabbit")
    quiz = QuizMaker(replay).quiz(QuizOptions(clips=2))
    assert quiz.unasked == []
    for moment in quiz.moments:
        staged = moment.staged(replay)
        match, blows = staged.start(), []
        while match.ticks <= moment.last:
            events = match.step(staged.script.at(match.ticks))
            if match.ticks > moment.first:
                blows += [each for each in events if isinstance(each, Hurt | Shielded)]
        right, me = moment.question.options[moment.answer].english, match.fight.boxers[1]
        if moment.question is moments.GUARD:
            assert (right, me.guards) == (f"My {match.fight.foe.ring[1].guard}", ())
        elif moment.question is moments.PUNCH:
            assert right.lower() == me.weak_point
        else:
            [blow] = blows
            assert right == ("It landed" if isinstance(blow, Hurt) else "It was blocked")


def test_accept_marks_answers_about_a_boss(capsys, tmp_path):
    (path := tmp_path / "bear.json").write_text((replay := bot_run("easy", "rabbit")).to_json())
    quiz = QuizMaker(replay).quiz(QuizOptions())
    codes = [write_code(quiz, [moment.answer for moment in quiz.moments]) for _ in range(4)]
    assert main(["accept", str(path), "--json", "--answers", *codes]) == 0
    [test] = json.loads(capsys.readouterr().out)["tests"]
    assert [each["question"] for each in test["questions"]] == ["guard", "landed", "punch"]
