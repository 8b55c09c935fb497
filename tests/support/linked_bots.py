"""Two bots that play each other over a simulated link."""

import random
from collections import Counter

from game.modes.registry import all_modes
from game.netplay.bot_side import BotSide
from game.netplay.connection import Connection
from game.netplay.simulated import Conditions, SimulatedLink
from rules.core.inputs import PLAYERS
from rules.core.seat import bot_source
from rules.netplay.status import Choice, Entry

MODES, PERFECT = all_modes(), Conditions()
VERSUS, DUET = Choice("versus"), Choice("duet", "frog")


class Pair:
    """Two bots, each with a connection and a frame clock of its own."""

    def __init__(
        self,
        conditions=PERFECT,
        seed=0,
        choice=VERSUS,
        level="normal",
        configs=((), ()),
        modes=(MODES, MODES),
        delays=(0, 0),
        ticks_a_frame=(1, 1),
    ):
        self.link, self.connections = SimulatedLink(conditions, seed), {}
        for p, end in self.link.ends.items():
            entry = Entry(bot_source(level), "male", delay=delays[p - 1])
            self.connections[p] = Connection(end, modes[p - 1], entry, configs[p - 1], end.clock)
        self.connections[1].seed = seed
        self.connections[1].peer.update(choice=choice)
        self.sides = {p: BotSide(each, level) for p, each in self.connections.items()}
        self.events = {player: [] for player in PLAYERS}
        self.ticks_a_frame = ticks_a_frame
        self._due = {1: 0.0, 2: random.Random(seed).random() / 60}

    def step(self):
        """Run the next frame that is due."""
        player = min(self._due, key=self._due.get)
        self.link.now = self._due[player]
        ticks = self.ticks_a_frame[player - 1]
        self._due[player] += ticks / 60 / self.link.ends[player].rate
        for _ in range(ticks):
            self.events[player] += self.sides[player].tick()

    def run(self, seconds=600, until=lambda: False):
        end = self.link.now + seconds
        while self.link.now < end and not until():
            if all(side.is_done for side in self.sides.values()):
                break
            self.step()
        return self

    def session(self, player):
        return self.connections[player].peer.session

    def replays(self):
        return [each.bout.replay().to_json() for each in self.connections.values()]

    def partings(self):
        return [each.parting for each in self.connections.values()]

    def presented_once(self, player):
        """Whether the player was shown every punch and its outcome as the replay has them."""
        replay = self.connections[player].bout.replay()
        true = [event for events in replay.steps(replay.start()) for event in events]
        preview = MODES[replay.mode].preview(player, 1)

        def settled(events):
            return [each for each in events if not preview.is_shown_at_once(each)]

        def own_swings(events):
            swings = (each for each in events if type(each).__name__ == "Swung")
            return Counter(each for each in swings if each.player == player)

        shown = self.events[player]
        return settled(shown) == settled(true) and own_swings(shown) >= own_swings(true)
