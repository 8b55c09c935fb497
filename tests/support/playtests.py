"""Matches and words for the tests of the playtest tools."""

import time
from contextlib import nullcontext
from functools import cache, partial
from types import SimpleNamespace
from unittest.mock import patch

from attrs import evolve

from game.input.signals import Typed
from game.tools.playtest.trials.playtest import Playtest
from rules.core.setup import Setup
from rules.versus.config import MatchConfig, VersusConfig
from rules.versus.match import VersusReplay
from tests.support import needs
from tests.support.fights import script
from tests.support.lettering import afresh, lettering
from tests.support.replays import played_by_bots
from ui.pages.pause import SHORTCUTS

AWKWARD = """=1+1 <b>"it's"</b> 小明"""

SPARRING = VersusReplay(
    VersusConfig(match=MatchConfig(health=4000)),
    script=script(
        "30 1L straight, 100 1R hook, 170 2L uppercut, 190 1R raise, 240 1R lower, 300 1L hook", 400
    ),
)
"""1P hits on ticks 60, 130 and 330, and blocks on 200, which leaves 2P open."""


@cache
def bot_match(first, second, seed=0):
    return played_by_bots(first, second, seed).replay(Setup())


def write(arcade, text):
    """Type a line and press Enter."""
    arcade.send(*map(Typed, text))
    arcade.tap("enter")


def export_video(arcade, replay):
    """From the viewer, of the first tick only and as small as it can be."""
    needs.program("ffmpeg")
    arcade.app.engine.resize(128, 72)
    short = evolve(replay, script=evolve(replay.script, ticks=1), result=None)
    arcade.stack.open(viewer := arcade.navigator.viewer(short))
    arcade.tap("v")
    arcade.wait_until(lambda: time.sleep(0.02) or arcade.scene is viewer)
    arcade.stack.home()


def lettered(arcade):
    """Each line of text that the next frame would draw."""
    engine = arcade.app.engine
    with lettering() as lines, patch.object(engine, "draw"):
        arcade.app.loop.draw()
    return lines


def place_of(arcade, words, nth=0):
    """Find the first (or `nth`) button that shows these words, or else words that begin so."""
    said = [_words_on(button) for button in arcade.scene.buttons()]
    for matches in (str.__eq__, str.startswith):
        places = [n for n, lines in enumerate(said) if any(matches(each, words) for each in lines)]
        if nth < len(places):
            return places[nth]
    raise AssertionError(f"no button says {words!r} on {arcade.scene.title}")


def choose(arcade, words, further=0, nth=0):
    """Click the button that shows these words, or one this much further on in the menu."""
    arcade.click(*arcade.scene.buttons()[place_of(arcade, words, nth) + further].rect.centre)


def choose_shortcut(arcade, words):
    """Click the shortcut that shows these words in a corner of the pause page in a playtest."""
    Playtest(arcade.stack).attach(arcade.live)
    labels = [each.words.english for each in arcade.live.shortcuts]
    arcade.click(*SHORTCUTS[labels.index(words)].centre)


def _words_on(button):
    said = []
    pen = SimpleNamespace(
        text=lambda words, *_, **__: said.append(getattr(words, "english", words)),
        at=lambda *_, **__: nullcontext(),
        **dict.fromkeys(("text_width", "icon", "box", "picture", "frame"), lambda *_, **__: 0),
    )
    pen.keep, pen.paragraph = partial(afresh, pen), pen.text
    button.face(pen, button.rect)
    return said
