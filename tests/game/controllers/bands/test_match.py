"""Whole matches from four bands, through the real bleak client."""

import csv
from pathlib import Path

import numpy as np
import pytest

from game.controllers.fists import SLOTS
from game.controllers.traces import TraceWriter
from game.controllers.wrists.recordings import load_recording
from game.controllers.wrists.traces import WristTraces
from game.match.replay_files import save_replay
from rules.core.inputs import PLAYERS, PUNCHES
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.setup import Setup
from rules.versus.match import VersusMatch
from rules.versus.result import VersusResult
from rules.versus.state import Ending
from sensors.motion.detector import Detector
from sensors.motion.gestures import settle
from sensors.motion.samples import from_rows, to_rows
from tests.support import band_rig, fake_bluez
from tests.support.band_rig import connect, motion, remember
from tests.support.fake_bluez import wait_until
from tests.support.fights import parse_config
from tests.support.places import ROOT
from tests.support.replays import load_replay

bluez, open_bands = fake_bluez.bluez, band_rig.open_bands
LEFT_1, RIGHT_1, LEFT_2, RIGHT_2 = SLOTS

WRIST_DATA = ROOT.parent / "shared" / "wrist-data"
RECORDINGS = {
    LEFT_1: "manoharan/lead_straight_1.csv",
    RIGHT_1: "punchingband/day1_uppercut.csv",
    LEFT_2: "manoharan/lead_hook_1.csv",
    RIGHT_2: "manoharan/rear_straight_1.csv",
}


def fight_it_out(bands, worn, motions, config):
    """The match keeps time by one band's samples, so a busy machine cannot cut it short."""
    match = VersusMatch(parse_config(config))
    commands = band_rig.sources(bands, match)
    bands.poll()  # Samples from before the motions start are not match time.
    felt = []
    bands.wrists[LEFT_1].tap(felt.append)
    for slot, samples in motions.items():
        worn[slot].play(samples)

    def frame():
        bands.poll()
        due = len(felt) / worn[LEFT_1].rate_hz * TICKS_PER_SECOND
        while match.fight.ticks < due and not match.fight.outcome:
            match.step(commands())

    wait_until(lambda: match.fight.outcome, frame)
    return match


def swings(match, slot):
    inputs = [entry for entries in match.log.values() for entry in entries if not entry.correct]
    own = [entry for entry in inputs if (entry.player, entry.hand) == (slot.player, slot.hand)]
    return sum(entry.action in PUNCHES for entry in own)


def saved_and_played_again(match):
    path = save_replay(match.replay(Setup(sources=("bands", "bands"))))
    replay = load_replay(path)
    assert VersusResult.of(replay.play().fight) == VersusResult.of(match.fight)
    return path


def test_made_up_motion_fights_to_a_knockout_that_replays_and_leaves_traces(
    bluez, open_bands, home
):
    worn = remember(bluez)
    bands = open_bands()
    connect(bands)
    writer = TraceWriter(pytest.fail)
    traces = WristTraces(bands, PLAYERS, writer, home)
    moves = {LEFT_1: ["straight", "hook"], RIGHT_1: ["uppercut", "straight"]}
    moves |= {LEFT_2: ["straight"], RIGHT_2: ["hook"]}
    motions = {s: motion(moves[s], s.side, worn[s].rate_hz) for s in SLOTS}
    # Any three punches leave a fighter standing, and any four do not.
    config = """
        match = {health = 1600, ticks = 900}
        combo = {damage_factors = [1]}
        punch = {straight_damage = 400, hook_damage = 400, uppercut_damage = 400}
    """
    match = fight_it_out(bands, worn, motions, config)

    assert (match.fight.outcome.ending, match.fight.outcome.winner) == (Ending.KO, 1)
    assert [swings(match, slot) for slot in SLOTS] == [2, 2, 1, 1]
    path = saved_and_played_again(match)

    traces.save_beside(path)
    writer.close()
    for slot, trace in zip(SLOTS, writer.saved, strict=True):
        assert trace == Path(f"{path.with_suffix('')}_{slot.player}p_{slot.hand}.csv")
        detector = Detector(slot.side)
        gestures = settle(g for sample in load_recording(trace) for g in detector.feed(sample))
        assert sum(gesture.move in PUNCHES for gesture in gestures) == swings(match, slot)


def resampled(name, rate_hz, seconds):
    rows = to_rows(load_recording(WRIST_DATA / name))
    times = np.arange(0, seconds, 1 / rate_hz)
    return from_rows(np.transpose([times, *(np.interp(times, *rows.T[[0, n]]) for n in (1, 2, 3))]))


@pytest.mark.skipif(not WRIST_DATA.is_dir(), reason="the wrist recordings are not in ../shared")
def test_real_recordings_fight_to_the_end_and_replay(bluez, open_bands):
    seconds = 7
    worn = remember(bluez)
    motions = {s: resampled(name, worn[s].rate_hz, seconds) for s, name in RECORDINGS.items()}
    bands = open_bands()
    connect(bands)
    match = fight_it_out(bands, worn, motions, f"match.ticks = {seconds * TICKS_PER_SECOND}")

    assert match.fight.outcome.ending is Ending.TIME
    marks = list(csv.DictReader((WRIST_DATA / "marks.csv").read_text().splitlines()))
    for slot, name in RECORDINGS.items():
        thrown = sum(mark["file"] == name and float(mark["t_s"]) < seconds for mark in marks)
        assert thrown >= 3
        assert swings(match, slot) == pytest.approx(thrown, abs=1)
    assert all(fighter.tally.hits for fighter in match.fight.fighters.values())
    saved_and_played_again(match)
