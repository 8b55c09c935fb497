"""The tuning panel, worked as a person would."""

import time

import numpy as np
import pytest

from game.controllers.fists import SLOTS
from game.match.replay_files import saved_replays
from game.modes.versus.mode import VersusMode
from rules.core.config import differences, settings_of
from rules.versus.config import VersusConfig
from sensors.motion.samples import Sample
from tests.support.arcade import same_picture
from tests.support.playtests import choose, choose_shortcut, lettered, write
from tests.support.replays import load_drawable

LESS, MORE, RESET = 1, 2, 3


def turn_to(arcade, field, mode="versus"):
    """Opens its page, and returns its name there."""
    groups = arcade.app.modes[mode].field_groups()
    [group] = [group for group in groups if field in groups[group]]
    choose(arcade, group.english)
    return groups[group][field].name.english


def enter_value(arcade, field, text):
    choose(arcade, turn_to(arcade, field))
    write(arcade, text)


def test_a_match_tuned_half_way_through_replays_exactly(arcade):
    fight = arcade.start_match("bot:hard", "bot:hard", seed=5)
    live = arcade.scene.live
    arcade.wait_until(lambda: fight.ticks == 300)
    arcade.tap("`")
    enter_value(arcade, "punch.windup_ticks", "0,37 s")
    enter_value(arcade, "combo.damage_factors", "3, 3.5 13/3")
    assert fight.ticks == 300
    arcade.tap("`")
    assert "Punch: Wind-up = 0.37 s" in lettered(arcade)
    arcade.wait_until(lambda: fight.outcome)
    seen = arcade.look()

    [path] = saved_replays()
    replay = load_drawable(path)
    assert replay.config == VersusConfig()
    assert list(replay.script.tunings) == [300]
    assert replay.play().fight.fighters == fight.fighters
    assert replay.checkpoints == tuple(live.match.checkpoints)
    arcade.stack.open(viewer := arcade.navigator.viewer(replay))
    viewer.bar_hidden = True
    viewer.stop_at(fight.ticks - 1)
    arcade.wait()
    assert same_picture(arcade.look(), seen)
    for tick, marked in ((299, False), (300, True)):
        viewer.stop_at(tick)
        arcade.wait()
        assert ("Combo: Damage, times = 3 3.5 13/3" in lettered(arcade)) == marked


def test_every_value_can_be_changed_is_marked_and_can_be_reset(arcade):
    arcade.start_match("keyboard", "keyboard")
    match = arcade.scene.live.match
    arcade.tap("escape")
    choose_shortcut(arcade, "Tuning")
    for field in tuple(settings_of(VersusConfig())):
        if field == "combo.damage_factors":
            enter_value(arcade, field, "2")
        elif field == "guard.cooldown_growth":
            choose(arcade, turn_to(arcade, field), MORE)
        else:
            choose(arcade, turn_to(arcade, field), LESS)
    changed = differences(VersusConfig(), match.next_config)
    assert tuple(changed) == tuple(settings_of(VersusConfig()))
    assert (changed["match.health"], changed["punch.hook_damage"]) == (15000, 400)
    assert {"was 10", "was 15", "was 5"} <= set(lettered(arcade))

    choose(arcade, "For a hit", RESET)
    choose(arcade, "For a block", MORE)
    assert set(changed) - set(differences(VersusConfig(), match.next_config)) == {
        "score.hit_gain",
        "score.block_gain",
    }
    choose(arcade, "Reset all")
    assert (match.tunings, arcade.versus.config) == ({}, VersusConfig())


def test_tuned_values_last_into_the_next_match_and_can_be_saved(arcade, home):
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("`")
    enter_value(arcade, "guard.double_damage_factor", "1/3")
    choose(arcade, "Save as a preset")
    write(arcade, "soft")
    arcade.stack.home()
    fight = arcade.start_match("keyboard", "keyboard")
    assert VersusMode().read_config(*home.glob("tuned/*.toml")) == fight.config != VersusConfig()
    assert "Guard: Through two hands = 1/3" in lettered(arcade)
    arcade.tap("`")
    choose(arcade, "Reset all")
    arcade.tap("escape")
    arcade.wait_until(lambda: fight.config == VersusConfig(), 400)
    assert not any("Through" in line for line in lettered(arcade))


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("match.health", "=1+1", 'must be a whole number, not "=1+1"'),
        ("guard.cooldown_ticks", "0.7", "must be from 18 to 36"),
        ("match.ticks", "5 ticks", "match.ticks: "),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(arcade, field, text, cause):
    arcade.start_match("keyboard", "keyboard")
    arcade.wait(10)
    match = arcade.scene.live.match
    arcade.tap("`")
    enter_value(arcade, field, text)
    assert any(cause in line for line in lettered(arcade))
    assert (match.tunings, arcade.versus.config) == ({}, VersusConfig())


def test_it_warns_of_leaving_the_animation_contract_and_of_the_clamp(arcade):
    def warnings():
        shown = " ".join(lettered(arcade))
        return "They will be stretched" in shown, "is played as 28" in shown

    arcade.start_match("keyboard", "keyboard")
    arcade.tap("`")
    assert warnings() == (False, False)
    enter_value(arcade, "punch.lock_ticks", "50 ticks")
    assert warnings() == (True, False)
    enter_value(arcade, "punch.lock_ticks", "35 ticks")
    assert warnings() == (True, True)


def test_the_monitors_show_timers_and_frame_times_and_can_stay_up_in_play(arcade):
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("i")
    arcade.wait(9)
    assert "opening cooldown" not in lettered(arcade) + lettered(arcade)
    arcade.tap("`")
    shown = lettered(arcade)
    assert "Punch, lands in 20" in shown
    assert any(line.startswith("Frames: median") for line in shown)
    choose(arcade, "Monitors in play: Off")
    arcade.tap("`")
    assert "Punch, lands in 20" in lettered(arcade)


def test_a_band_moves_its_own_trace_and_no_other(arcade):
    def shake(strength):
        for step in range(240):
            sample = Sample(time.perf_counter(), strength * (step % 7 - 3), 0, 1)
            arcade.bands.wrists[SLOTS[0]].add_sample(sample)
        return arcade.look().astype(int)

    arcade.restart(simulated_bands=True)
    arcade.start_match("bands", "keyboard")
    arcade.tap("`")
    rows, columns = np.nonzero(np.abs(shake(0) - shake(1)).max(axis=2) > 40)
    assert len(rows) > 500
    assert np.ptp(rows) < 32
    assert np.ptp(columns) < 98


def test_the_field_in_focus_is_explained_and_its_time_is_in_seconds(arcade):
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("`")
    choose(arcade, "Time limit", MORE)
    shown = {"91 s", "was 90 s", "When it runs out, whoever has more health wins."}
    assert shown <= set(lettered(arcade))


def test_a_preset_is_kept_by_name_and_never_written_over(arcade, home):
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("`")
    for health, name in (("9000", "Quick"), ("8000", "quick"), ("8000", "../up")):
        enter_value(arcade, "match.health", health)
        choose(arcade, "Save as a preset")
        write(arcade, name)
        if name != "Quick":
            choose(arcade, "Cancel")
    assert [path.name for path in home.rglob("*.toml")] == ["Quick.toml"]
    choose(arcade, "Presets")
    choose(arcade, "Quick")
    assert arcade.live.match.next_config.match.health == 9000
