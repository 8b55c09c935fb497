"""Attaches the playtest tools to the game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.app import App
from game.round_log.files import catch_up_everywhere
from game.round_log.logger import RoundLogger
from game.tools.playtest.notes.scene import NoteTaker
from game.tools.playtest.retuning.advisor import HealthAdvisor
from game.tools.playtest.tuner import Tuner
from rules.core.match import DEFAULT_MODE

if TYPE_CHECKING:
    from game.shell.scenes.replay_viewer import ReplayViewerScene


def install_playtest_tools(app: App) -> HealthAdvisor:
    """Add notes, tuning, the round log, retuning, video and the masking test to the game.

    Return the health advisor, whose `announce` is for when the first scenes are open.
    """
    stack, navigator = app.stack, app.navigator
    notes = NoteTaker(stack, app.engine.screenshot, app.loop.draw)
    tuner, logger = Tuner(stack), RoundLogger(stack.warn)
    advisor = HealthAdvisor(stack, app.modes[DEFAULT_MODE], logger, tuner)
    navigator.on_match += [notes.attach_to_match, tuner.attach, logger.attach, advisor.attach]
    navigator.on_viewer += [notes.attach_to_viewer, partial(_attach_to_viewer, app)]
    app.owned.callback(catch_up_everywhere)
    app.owned.callback(advisor.close)
    catch_up_everywhere()
    return advisor


def _attach_to_viewer(app: App, viewer: ReplayViewerScene) -> None:
    from game.tools.playtest.masking.scenes import attach_masking_test
    from game.tools.playtest.video import attach_video_export

    attach_video_export(app.engine, app.settings, viewer)
    attach_masking_test(app.navigator.presenter_of, viewer)
