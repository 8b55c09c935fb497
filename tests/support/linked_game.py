"""The whole game on one end of a simulated link, with a bare connection on the other."""

from game.match.presenter import Phase
from game.netplay.connection import Connection
from game.netplay.lobby import lobby_for
from game.netplay.match_scenes import LinkedMatchScene
from game.netplay.simulated import Conditions, SimulatedLink
from rules.netplay.status import Entry
from tests.support.linked_bots import MODES, VERSUS


class LinkedGame:
    def __init__(self, arcade, player, choice=VERSUS, configs=(), far_bot=None):
        """With no `far_bot`, the other player stands still."""
        self.arcade, self.link, app = arcade, SimulatedLink(Conditions(0.1)), arcade.app
        near, far = self.link.ends[player], self.link.ends[3 - player]
        entry = Entry("remote-gamepad", "female", "Zebedee")
        self.far = Connection(far, MODES, entry, configs, far.clock)
        self.ignores_holds = False
        """As if news of a pause were still on its way."""
        self.far_hold, self._level, self._bot = None, far_bot, None
        self.lobby = lobby_for(
            app.navigator, app.settings, app.controllers, near, configs, near.clock
        )
        (self.lobby.connection if player == 1 else self.far).peer.update(choice=choice)
        arcade.stack.open(self.lobby)

    def wait(self, frames=1):
        for _ in range(frames):
            self.link.now += 1 / 60
            self._play_far_side()
            self.arcade.wait()

    def send(self, *signals):
        self.arcade.queue(*signals)
        self.wait()

    def until(self, condition, most=6000):
        for _ in range(most):
            if condition():
                return
            self.wait()
        raise AssertionError(f"still at {self.arcade.scene.title}")

    def begin(self):
        """Both choose the page's first button, and the fight is about to start."""
        self.wait(20)
        self.far.get_ready()
        self.arcade.scene.buttons()[0].action()
        self.until(lambda: isinstance(self.arcade.scene, LinkedMatchScene))
        self.until(lambda: self.arcade.live.presenter.phase is Phase.FIGHT)

    def _play_far_side(self):
        far = self.far
        far.receive()
        if (bout := far.begin_if_agreed()) and self._level:
            self._bot = bout.mode.bot(self._level, far.player, 1)
        if bout := far.bout:
            far.hold(self.far_hold)
            if self.ignores_holds or not far.is_held:
                bout.session.tick(
                    lambda: self._bot.inputs(bout.session.shown.fight) if self._bot else ()
                )
        far.send()
