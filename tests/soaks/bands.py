"""Counts every packet from the bands to the detectors while the game draws. About 13 minutes.

    python -m tests.soaks.bands [--scale 0.1]

The bands of the first two runs sit behind a private D-Bus and go through the real bleak client.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from contextlib import closing
from functools import partial

from game.app import App
from game.audio.sound import Sound
from game.controllers.bands import BANDS
from game.controllers.bands.devices import Bands
from game.controllers.bands.profiles import profiles_folder
from game.controllers.fists import SLOTS
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.render.renderer import Renderer
from game.tools.bands.stress import run_for
from game.tools.bands.stress_scene import StressScene
from rules.core.inputs import PLAYERS
from sensors.radio.simulated import SimulatedAdapter
from tests.support.band_rig import connect, motion, remember
from tests.support.fake_bluez import fake_bluez, wait_until
from tests.support.places import ROOT

RATE_HZ = 104
SIZE = (480, 270)
PROFILE = (ROOT / "tests" / "sensors" / "radio" / "punchband.toml").read_text()
ROUND = ["straight", "hook", "raise", "lower", "uppercut"]


def through_bleak(engine, renderer, speed, seconds):
    rate = speed * RATE_HZ
    profiles_folder().mkdir(parents=True, exist_ok=True)
    (profiles_folder() / "soak.toml").write_text(PROFILE.replace(str(RATE_HZ), str(rate)))
    with fake_bluez() as (bluez, address):
        os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = address
        worn = remember(bluez, 4 * ["homemade"])
        for seed, (slot, band) in enumerate(worn.items()):
            samples = motion(ROUND, slot.side, rate, rest_s=0.4 + seed / 10, seed=seed)
            band.set(speed=speed)
            band.play(samples * (1 + int(seconds * rate / len(samples))))

        def switch_off():
            for band in worn.values():
                band.set(silent=True)

        def sent():
            return [band.status()["sent"] for band in worn.values()]

        with closing(Bands()) as bands:
            return count(engine, renderer, bands, seconds, switch_off, sent)


def after_bleak(engine, renderer, speed, seconds):
    simulation = SimulatedAdapter(speed * RATE_HZ)

    def switch_off():
        for band in simulation.bands.values():
            band.switched_on = False

    def sent():
        return [band.sent for band in simulation.bands.values()]

    with closing(Bands(simulation)) as bands:
        return count(engine, renderer, bands, seconds, switch_off, sent)


def count(engine, renderer, bands, seconds, switch_off, sent):
    """Whether each packet that a band sent, once set up, became a sample fed to its detector."""
    felt = Counter()
    for slot, wrist in bands.wrists.items():
        wrist.tap(partial(lambda slot, _: felt.update([slot]), slot))
    with closing(App(engine, renderer, Sound(silent=True))) as app:
        app.controllers[BANDS].devices = bands
        scene = StressScene(bands, PLAYERS, app.navigator.live_match)
        connect(bands)
        app.stack.open(scene)
        elapsed, frames = run_for(app, seconds)
        drops = sum(wrist.statistics.drops for wrist in bands.in_use())
        switch_off()
        wait_until(lambda: len(bands.missing()) == len(SLOTS), bands.poll)
    print(f"  {elapsed:.0f} s, {frames / elapsed:.1f} frames a second, {scene.matches} matches")
    print(f"  {drops} drops, {bands.overflowed} packets overflowed")
    for slot, packets in zip(SLOTS, sent(), strict=True):
        wrist = bands.wrists[slot]
        delays = [wrist.statistics.game_delays.percentile_ms(percent) for percent in (50, 95, 100)]
        print(
            f"  {slot}: {packets} sent, {wrist.statistics.packets} taken in, {felt[slot]} felt,"
            f" {wrist.thrown} punches; waited for a frame {delays} ms (p50, p95, worst)"
        )
    early = {slot: wrist.statistics.early_packets for slot, wrist in bands.wrists.items()}
    return not drops and sent() == [early[slot] + felt[slot] for slot in SLOTS]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="run for this share of the time")
    scale = parser.parse_args().scale
    runs = [(through_bleak, 1, 600), (through_bleak, 3, 60), (after_bleak, 10, 60)]
    with tempfile.TemporaryDirectory() as home, closing(Engine(True, SIZE)) as engine:
        os.environ["DUALFIST_HOME"] = home
        renderer, results = Renderer(engine, all_beasts()), []
        for run, speed, seconds in runs:
            print(f"{run.__name__.replace('_', ' ')}, {speed * RATE_HZ} packets a second a band")
            results.append(run(engine, renderer, speed, seconds * scale))
            print("  none lost" if results[-1] else "  FAILED", flush=True)
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
