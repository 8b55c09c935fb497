"""Graphics, sound, controllers and Bluetooth, each tried through the game's own code."""

import sys
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from game.audio.sound import Sound
from game.controllers.bands.profiles import load_profiles
from game.input.gamepads import Gamepads
from game.match.presenter import Camera
from game.modes.registry import all_beasts
from game.modes.versus.sounds import SOUNDS
from game.platform.engine import Engine, NoScreenError
from game.platform.errors import UserError
from game.render.renderer import Renderer
from game.storage.video import find_ffmpeg
from game.tools.bands.radio import ADVICE, polling
from game.tools.doctor.findings import Finding, Level
from game.tools.replay_renderer import present
from rules.core.numbers import TICKS_PER_SECOND
from rules.versus.match import VersusReplay
from sensors.joycon.adapter import REFUSED, JoyConAdapter
from sensors.joycon.connection import PROFILE
from sensors.radio.bleak_adapter import BleakAdapter
from sensors.radio.radio import Radio

TRIAL_SIZE = 320, 180
LEAST_COLOURS = 100
"""The fewest colours in a sound picture. Shaders that a driver refuses leave only a handful."""
RADIO_PATIENCE_S = 20
JOY_CON_PATIENCE_S = 5
PAIR_JOY_CONS = (
    "to play with them, hold the small round button on each one's rail until its lights run, and"
    " add it in the system's Bluetooth settings; later, any button wakes it"
)
ALLOW_JOY_CONS = (
    """put the line KERNEL=="hidraw*", KERNELS=="0005:057E:200[67].*", TAG+="uaccess" in"""
    " /etc/udev/rules.d/70-joycons.rules, run `sudo udevadm control --reload`, and reconnect it"
    if sys.platform == "linux"
    else "close Steam and any emulator, and allow input monitoring if the system asks"
)
UPDATE = "update the graphics driver"


def graphics() -> Iterator[Finding]:
    """Check that the game's picture can be drawn, and that it is not drawn in software."""
    try:
        engine = Engine(offscreen=False, size=TRIAL_SIZE)
    except NoScreenError as error:
        remedy = "start the game from a desktop (under Wayland, install XWayland)"
        yield Finding(Level.WARNING, str(error), remedy)
        engine = Engine(offscreen=True, size=TRIAL_SIZE)
    with closing(engine), closing(Renderer(engine, all_beasts())) as renderer:
        presenter = present(renderer, VersusReplay(), VersusReplay().start(), Camera.RINGSIDE)
        # A window shows the frame before, or none, until both of its buffers are drawn.
        for _ in range(3):
            presenter.show()
            engine.draw(1 / TICKS_PER_SECOND)
        colours = {pixel.tobytes() for pixel in engine.screenshot().reshape(-1, 3)}
        if len(colours) < LEAST_COLOURS:
            yield Finding(Level.FAULT, f"{engine.graphics} drew a blank picture", UPDATE)
        elif len(np.unique(engine.compositor.reading().means)) < LEAST_COLOURS:
            found = f"{engine.graphics} gives the flash limiter no picture, so the game may flash"
            yield Finding(Level.FAULT, found, UPDATE)
        elif engine.draws_in_software:
            found = f"{engine.graphics} draws in software, which is slow"
            yield Finding(
                Level.WARNING, found, f"{UPDATE}, or play with --quality low --size 960x540"
            )
        else:
            yield Finding(Level.OK, engine.graphics)


def sound() -> Iterator[Finding]:
    """Check that a sound device opens."""
    with closing(Sound()) as speakers:
        speakers.load(SOUNDS)
        if speakers.available:
            yield Finding(Level.OK, "a sound device opened")
        else:
            remedy = "connect speakers, choose them in the system's settings, and start again"
            yield Finding(Level.WARNING, "there is no sound device, so the game is silent", remedy)


def gamepads() -> Iterator[Finding]:
    """List the connected gamepads, with a warning for any whose layout is unknown."""
    try:
        with closing(Gamepads()) as pads:
            connected = pads.connected()
    except UserError as error:
        yield Finding(Level.WARNING, f"{error}; gamepads cannot be used", "install the game again")
        return
    if not connected:
        yield Finding(Level.OK, "none is connected")
    for name, known in connected:
        if known:
            yield Finding(Level.OK, name)
        else:
            remedy = "switch it to XInput, or put its SDL mapping in SDL_GAMECONTROLLERCONFIG"
            yield Finding(Level.WARNING, f"{name} cannot be used: its layout is unknown", remedy)


def joycons() -> Iterator[Finding]:
    """Check that each connected Joy-Con sends motion and has enough charge."""
    adapter = JoyConAdapter()
    with closing(Radio(adapter, [PROFILE])) as radio:
        any(radio.scans for _ in polling(JOY_CON_PATIENCE_S))
        found = {each.address: f"{each.name} {each.suffix}" for each in radio.in_sight()}
        radio.wanted, heard = frozenset(found), set[str]()
        for _ in polling(JOY_CON_PATIENCE_S):
            heard |= {packet.link.address for packet in radio.drain()}
            if heard | radio.failures.keys() >= found.keys():
                break
    if not found:
        yield Finding(Level.OK, f"none is connected: {PAIR_JOY_CONS}")
    for address, name in found.items():
        if address not in heard:
            cause = radio.failures.get(address, "it sends no motion")
            remedy = "close Steam and any emulator, or pair it afresh"
            remedy = ALLOW_JOY_CONS if cause == REFUSED else remedy
            yield Finding(Level.WARNING, f"{name}: {cause}", remedy)
        elif (charge := adapter.joycons[address].battery or 0) < 0.5:
            yield Finding(Level.WARNING, f"{name}: its battery is low", "charge it on a Switch")
        else:
            yield Finding(Level.OK, f"{name}, battery about {charge:.0%}")


def bluetooth() -> Iterator[Finding]:
    """Check that Bluetooth can scan for bands."""
    with closing(Radio(BleakAdapter(), load_profiles()[0])) as radio:
        any(radio.scans or radio.problem for _ in polling(RADIO_PATIENCE_S))
        if radio.problem:
            found, _, remedy = ADVICE[radio.problem].partition("; ")
            yield Finding(Level.WARNING, f"{found}, so bands cannot be used", remedy)
        elif radio.scans:
            yield Finding(Level.OK, "it can scan; `dualfist bands scan` lists the bands in sight")
        else:
            remedy = "if the system is asking for permission, give it; or else restart Bluetooth"
            yield Finding(Level.WARNING, "Bluetooth does not answer", remedy)


def video() -> Iterator[Finding]:
    """Check that ffmpeg, which exporting a video needs, can be found."""
    try:
        yield Finding(Level.OK, find_ffmpeg())
    except UserError as error:
        found, _, remedy = str(error).partition(". ")
        yield Finding(Level.WARNING, found, remedy)
