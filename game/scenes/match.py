"""A match in the window."""

from fractions import Fraction

from game.audio.sound import Music
from game.devices.band_traces import Traces
from game.devices.presses import BANDS, BOT, Press
from game.errors import UserError
from game.rounds.reception import measure_afresh, reception_of
from game.rounds.round import Round
from game.scenes.bout import Bout, Phase
from game.scenes.context import Context, players_on_bands
from game.scenes.pause import PauseScene
from game.scenes.plan import Plan
from game.scenes.playtest.bench import Bench
from game.scenes.results import ResultsScene
from game.scenes.scene import Interruption, Scene
from game.storage.matches import save_replay
from rules.bots import Bot
from rules.inputs import PLAYERS
from rules.match import Match, Source
from rules.replay import Replay
from ui import icons, phrases
from ui.hud.hud import PAUSE_BUTTON, draw_legends
from ui.legend import Legend
from ui.menu import Command, Pointer
from ui.pages.pause import Notice
from ui.pen import Pen

REASONS = {
    Interruption.LOST_FOCUS: Notice(icons.pause, phrases.LOST_FOCUS),
    Interruption.STALL: Notice(icons.clock, phrases.STALLED),
}
TITLES = {Phase.OPENING: "Get ready", Phase.FIGHTING: "Match"}


class MatchScene(Scene):
    title = TITLES[Phase.OPENING]

    def __init__(self, context: Context, plan: Plan) -> None:
        super().__init__(context)
        self.plan = plan
        self.on_bands = players_on_bands(plan.setup)
        self._sources = plan.setup.sources
        self._people = [p for p, each in enumerate(self._sources, 1) if not each.startswith(BOT)]
        match = Match(context.config, [self._source(player) for player in PLAYERS])
        self.bout = Bout(context.stage, context.sound, match, plan.setup, plan.seed)
        self.bench = Bench(context, self.bout, plan, self.on_bands)
        self._legends: dict[int, Legend] = {}
        self._unsaved = True
        measure_afresh(context.bands)
        keeping = context.keep_traces and self.on_bands
        self._traces = Traces(context.bands, self.on_bands) if keeping else None

    @property
    def speed(self) -> Fraction:
        return self.plan.setup.speed if self.bout.phase is Phase.FIGHTING else Fraction(1)

    def legends(self) -> dict[int, Legend]:
        return {p: self.context.legend(p, self._sources[p - 1]) for p in self._people}

    def missing(self) -> list[Notice]:
        """What the match cannot go on without."""
        pads = self.context.controls.without_pad(self._sources)
        return [Notice(icons.gamepad, phrases.NEEDS_GAMEPAD.filled(player)) for player in pads] + [
            Notice(icons.band, phrases.NEEDS_BAND.filled(slot.player, phrases.HANDS[slot.hand]))
            for slot in self.context.bands.missing()
        ]

    def again(self) -> "MatchScene":
        return MatchScene(self.context, self.plan.again)

    def enter(self) -> None:
        self._legends = self.legends()
        self.bench.resume()
        self.context.bands.use(self.on_bands)
        self.context.bands.discard_swings()
        self.context.controls.forget_presses()
        self.context.sound.music(Music.MATCH)

    def leave(self) -> None:
        self.context.sound.hush()
        self.bench.close()
        self._save()
        if self._traces:
            self._traces.close()

    def capture(self, press: Press) -> bool:
        """A pad's B is a punch here, and not the way back."""
        if press.pad is not None:
            return press.name != "start"
        return self.bench.capture(press, playing=True)

    def handle(self, signal: Command | Pointer) -> None:
        if isinstance(signal, Pointer):
            if signal.clicked and PAUSE_BUTTON.contains(signal.x, signal.y):
                self._pause()
        elif signal in (Command.BACK, Command.PAUSE):
            self._pause()

    def interrupt(self, reason: Interruption) -> None:
        if self._people and (
            reason is Interruption.LOST_FOCUS or self.bout.phase is Phase.FIGHTING
        ):
            self._pause(REASONS[reason])

    def tick(self) -> None:
        bout, fight = self.bout, self.bout.match.fight
        if not fight.outcome and self.missing():
            self._pause()
            return
        if bout.phase is not Phase.FIGHTING:
            self.context.bands.discard_swings()
        bout.tick()
        self.title = TITLES.get(bout.phase, self.title)
        if fight.outcome:
            self._save()
        if bout.phase is Phase.RESULTS:
            self.context.swap(ResultsScene(self.context, self))

    def draw(self, pen: Pen) -> None:
        self.bout.draw(pen)
        draw_legends(pen, self.bout.match.fight, self._legends)
        self.bench.draw(pen)

    def _source(self, player: int) -> Source:
        source = self._sources[player - 1]
        if source.startswith(BOT):
            return Bot(source.removeprefix(BOT), player, self.plan.seed)
        if source == BANDS:
            return self.context.bands.source(player)
        return self.context.controls.source(player, self._sources)

    def _pause(self, reason: Notice | None = None) -> None:
        if not self.bout.match.fight.outcome:
            self.context.sound.hush()
            self.context.open(PauseScene(self.context, self, reason))

    def _save(self) -> None:
        """As soon as it is decided, or else when it is left."""
        if not (self._unsaved and self.bout.match.fight.ticks):
            return
        self._unsaved, replay_name = False, ""
        try:
            path = save_replay(Replay.of(self.bout.match, self.plan.seed, self.plan.setup))
            replay_name = path.name
            if self._traces:
                self._traces.save_beside(path)
        except UserError as error:
            self.context.warn(str(error))
        if self.bout.match.fight.outcome:
            context, match = self.context, self.bout.match
            receptions = {player: reception_of(context.bands, player) for player in self.on_bands}
            round_ = Round.of(match, self.plan.setup, replay_name, receptions)
            context.timekeeper.log(round_, context.config)
