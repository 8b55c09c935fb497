"""A match over a simulated link, in which every other frame rolls back eight ticks."""

from collections.abc import Iterable

from game.app import App
from game.input.signals import Frame
from game.match.presenter import Phase
from game.netplay.connection import Connection
from game.netplay.lobby import lobby_for
from game.netplay.simulated import Conditions, SimulatedLink
from game.platform.errors import UserError
from game.shell.scenes.match import MatchScene
from game.tools.bench.baselines import cpu_time
from game.tools.bench.figures import Run
from rules.core.inputs import Action, Hand, Input
from rules.core.numbers import TICKS_PER_SECOND
from rules.core.seat import bot_source
from rules.netplay.peer import GUEST, HOST
from rules.netplay.status import Entry

LEAD, FRAMES = 8, 120
ROUND_TRIP_S = 0.19
"""With the waits for both games' frames, this makes a delay of `LEAD` ticks."""
SOURCE = bot_source("hard")


def times(app: App) -> Run:
    """Return the processor's time for each frame that rolled back, against those that did not."""
    link = SimulatedLink(Conditions(ROUND_TRIP_S))
    near, end = link.ends[HOST], link.ends[GUEST]
    far = Connection(end, app.modes, Entry(SOURCE, "male"), clock=end.clock)
    app.settings.players[1].source = SOURCE
    lobby = lobby_for(app.navigator, app.settings, app.controllers, near, clock=near.clock)
    app.stack.open(lobby)
    lobby.get_ready()
    far.get_ready()
    seconds: dict[bool, list[float]] = {True: [], False: []}
    while len(seconds[True]) + len(seconds[False]) < FRAMES:
        link.now += 1 / TICKS_PER_SECOND
        _play_far_side(far)
        scene, bout = app.stack.top, lobby.connection.bout
        is_fighting = isinstance(scene, MatchScene) and scene.live.presenter.phase is Phase.FIGHT
        before, began = bout.session.figures.rollbacks if bout else 0, cpu_time()
        app.loop.advance(Frame(1, ()))
        if bout and is_fighting and bout.session.match.ticks:
            app.loop.draw()
            app.engine.window.get_screenshot()
            seconds[bout.session.figures.rollbacks > before].append(cpu_time() - began)
        if lobby.connection.parting or (bout and bout.session.lead != LEAD):
            raise UserError(f"the simulated link did not give a delay of {LEAD} ticks")
    # The first frames drawn also load what they draw.
    return Run(seconds[True][5:], baseline=seconds[False][5:])


def _play_far_side(far: Connection) -> None:
    far.receive()
    if bout := far.bout or far.begin_if_agreed():

        def moves() -> Iterable[Input]:
            """Lower a hand that is down, which the other side cannot foresee."""
            return [Input(GUEST, Hand.LEFT, Action.LOWER)] * (len(bout.session.own_turns) % 2)

        bout.session.tick(moves)
    far.send()
