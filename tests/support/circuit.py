"""From the title, through a knockout, its rematch and some other screen, back to the title."""

from attrs import evolve

from game.devices.presses import Press
from game.scenes.bands.pairing import PairingScene
from game.scenes.match import MatchScene
from game.scenes.plan import Plan
from game.scenes.playing import PlayScene
from game.scenes.replays import ReplaysScene, viewer_of
from game.scenes.select import SelectScene
from game.scenes.settings import SettingsScene
from game.scenes.solo.bout import BossScene
from game.scenes.solo.leaderboard import LeaderboardScene
from game.scenes.solo.stages import StagesScene
from game.scenes.tutorial import TutorialScene
from game.signals import Frame
from rules.config import Config, MatchConfig
from rules.replay import CHARACTERS, Setup
from rules.solo.run import Mode

LAP = 20
"""Circuits after which all has come round again."""
BOTS = ("bot:hard", "bot:normal")
TICKS_TO_A_FRAME, FRAMES_TO_A_PICTURE = 12, 8


def circuit(app, number):
    context = app.context
    context.config = Config(match=MatchConfig(health=400))
    characters = CHARACTERS[number % 2], CHARACTERS[number // 2 % 2]
    setup = Setup(BOTS, characters, names=(f"Kid {number}", "小明"))
    if number % 4:
        bout = MatchScene(context, Plan(setup, number % LAP))
    else:
        key = list(context.roster.bosses)[number % LAP // 4]
        course = context.roster.course(Mode.DUET, number % LAP, key)
        bout = BossScene(
            context, evolve(course, bosses=(evolve(course.bosses[0], health=30),)), setup
        )
    context.open(SelectScene(context), bout)
    while isinstance(context.scene, PlayScene):
        _play(app)
    context.swap(bout.again())
    _play(app, frames=3 * FRAMES_TO_A_PICTURE)
    for key in ("escape", "n", "escape", "`"):
        app.advance(Frame(1, (Press(key), Press(key, down=False))))
        app.draw()
    context.home()
    others = (
        lambda: SettingsScene(context),
        lambda: TutorialScene(context),
        lambda: ReplaysScene(context),
        lambda: PairingScene(context, [1, 2], context.home),
        lambda: viewer_of(context, bout.replay_so_far()),
        lambda: StagesScene(context, Mode.BOSS),
        lambda: LeaderboardScene(context),
    )
    context.open(others[number % LAP % len(others)]())
    _play(app)
    context.home()
    _play(app, frames=1)


def _play(app, frames=FRAMES_TO_A_PICTURE):
    for frame in range(frames):
        app.advance(Frame(TICKS_TO_A_FRAME))
        if frame % FRAMES_TO_A_PICTURE == 0:
            app.draw()
