"""The career as a player meets it: hands on the keys, and a walk through its screens."""

from datetime import date, timedelta

from game.input.signals import Press
from game.match.presenter import Phase
from game.shell.scenes.match import MatchScene
from rules.boss.bots import STYLES, BossBot
from rules.boss.match import BossMatch
from rules.career.reading import Reads
from rules.core.inputs import Action
from rules.versus.bots import Bot
from tests.support.playtests import choose

BRONZE = "pip", "frog", "mochi", "rabbit"


class Hands:
    """A device that presses 1P's keys in every match, as the hard bot would."""

    def __init__(self, app):
        self._app, self._match, self._bot, self._down = app, None, None, set()

    def poll(self):
        scene, keys = self._app.stack.top, self._app.settings.players[1].keys
        punches = {keys[move] for move in keys if move[1] is not Action.RAISE}
        if not (isinstance(scene, MatchScene) and scene.live.presenter.phase is Phase.FIGHT):
            return self._let_go(self._down)
        if (match := scene.live.match) is not self._match:
            is_boss = isinstance(match, BossMatch)
            self._match, self._ticks = match, -1
            self._bot = BossBot(STYLES["hard"], 1, 0) if is_boss else Bot("hard", 1, 0)
        signals = self._let_go(self._down & punches)
        # A boss's bot counts its calls, and a slow window plays many ticks in a frame.
        calls, self._ticks = range(match.ticks - self._ticks), match.ticks
        for each in (each for _ in calls for each in self._bot.inputs(match.fight)):
            if each.action is Action.LOWER:
                signals += self._let_go({keys[each.hand, Action.RAISE]} & self._down)
            else:
                self._down.add(keys[each.hand, each.action])
                signals.append(Press(keys[each.hand, each.action]))
        return signals

    def _let_go(self, keys):
        signals = [Press(key, down=False) for key in sorted(keys)]
        self._down = self._down - keys
        return signals


def open_ladder(arcade, beaten=()):
    """From the title, for whoever is on the first side."""
    arcade.app.seats.profile(1).career.beaten |= set(beaten)
    choose(arcade, "Go on" if arcade.app.seats.profile(1).career.beaten else "Career")


def to_results(arcade, trying=True):
    """From the ladder or the coach, through the match that its first button starts."""
    arcade.tap("enter")
    arcade.app.loop.devices += [hands := Hands(arcade.app)] * trying
    arcade.wait_until(lambda: arcade.scene.title == "Results" and arcade.scene.buttons())
    if trying:
        arcade.app.loop.devices.remove(hands)


def pages(arcade):
    """Stops at each of the career's screens, and yields its name."""
    from game.modes.career.records import Bout

    seats, records = arcade.app.seats, arcade.navigator.screens[arcade.app.modes["rival"]].records
    seats.sit(1, "Mia")
    profile, today = seats.profile(1), date.today()
    profile.offered_mitts = True

    def come_back(key, won):
        profile.career.beaten |= {key} if won else set()
        records.bout = Bout(profile.id, key, won, won)
        arcade.scene.enter()

    open_ladder(arcade)
    arcade.wait(30)
    yield "ladder"
    arcade.tap("enter")
    arcade.wait(40)
    yield "a rival's entrance"
    arcade.wait_until(lambda: arcade.live.match.gestures)
    arcade.wait(20)
    yield "a taunt"
    arcade.stack.back()
    come_back("pip", won=False)
    arcade.wait(30)
    yield "coach"
    arcade.tap("escape")
    come_back("pip", won=True)
    arcade.wait(60)
    yield "an animal's rung"
    profile.career.beaten |= set(BRONZE)
    come_back("rabbit", won=True)
    arcade.wait_until(arcade.scene.buttons)
    yield "belt"
    arcade.tap("enter")
    arcade.wait(30)
    yield "second circuit"
    arcade.stack.home()
    arcade.wait(30)
    yield "title, to go on"
    profile.career.belts, profile.career.victories = {"bronze"}, 12
    profile.career.reads = {today: Reads(120, 66), today - timedelta(8): Reads(150, 45)}
    choose(arcade, "Players")
    choose(arcade, "Mia")
    yield "a player's record"
    arcade.stack.home()
