"""A whole mode in one file: the first to throw five punches wins. Tests add it to the registry."""

from functools import partial
from typing import ClassVar

from attrs import Factory, define, frozen

from game.match.log_format import LogFormat
from game.match.mode import Mode, Plan
from game.match.presenter import Phase, Presenter
from game.render.backdrops import show_hall
from game.shell.mode_screens import ModeScreens
from game.shell.scenes.fighter_select import FighterSelectScene
from rules.core.config import Config, config_table
from rules.core.events import Swung
from rules.core.inputs import PLAYERS, PUNCHES
from rules.core.match import RECORD_FIELDS, Match, Replay, read_record
from rules.core.script import read_script
from ui.pages.modes import ModeCard
from ui.phrases import Phrase
from ui.toolkit.paint import INK, Paint

CARD = ModeCard(Phrase("Race", "競速"), Phrase("Be quick", "要快"), (INK, INK), 2, lambda pen: None)


@frozen
class RaceConfig(Config):
    punches: int = 5


@frozen
class RaceResult:
    ticks: int
    most: int


@define
class Race:
    config: RaceConfig
    thrown: dict[int, int] = Factory(lambda: dict.fromkeys(PLAYERS, 0))

    def tune(self, config):
        self.config = config

    def is_raised(self, player, hand):
        return False


class RaceMatch(Match):
    fight, ticks = None, 0

    def __init__(self, config, seed):
        super().__init__(config, seed)
        self.fight = Race(config)

    @property
    def over(self):
        return self.result().most >= self.fight.config.punches

    def result(self):
        return RaceResult(self.ticks, max(self.fight.thrown.values()))

    def _play(self, commands):
        self.ticks += 1
        punches = [each for each in commands if each.action in PUNCHES]
        for punch in punches:
            self.fight.thrown[punch.player] += 1
        return [Swung(each.player, each.hand, each.action) for each in punches]

    def _digest(self):
        return str(self.fight.thrown)

    def _blank_replay(self):
        return RaceReplay(self.first_config, self.seed)


@frozen
class RaceReplay(Replay):
    config: RaceConfig
    seed: int
    mode = "race"

    def _new_match(self):
        return RaceMatch(self.config, self.seed)

    def _start_table(self):
        return {"config": config_table(self.config)}


class RaceLog(LogFormat):
    stem = "races"
    columns: ClassVar = {"p1_thrown": int, "p2_thrown": int}

    def figures(self, match):
        return {f"p{player}_thrown": count for player, count in match.fight.thrown.items()}


class RaceMode(Mode):
    keys = ("race",)
    defaults = RaceConfig()
    log = RaceLog()

    def new_match(self, plan):
        return RaceMatch(self.config, plan.seed)

    def read_replay(self, table, config):
        def result(value):
            return RaceResult(**{name: each.whole() for name, each in value.entries().items()})

        fields = table.fields([*RECORD_FIELDS, "script"])
        config = self.defaults.updated(fields["config"])
        script = read_script(fields["script"].entries(), config)
        record = read_record(fields, result)
        return RaceReplay(config, fields["seed"].whole(), script=script, **record)

    def bot(self, strength, player, seed):
        return Idler()


class Idler:
    def inputs(self, fight):
        return ()


class RacePresenter(Presenter):
    lengths: ClassVar = {Phase.READY: 30}

    def show(self):
        show_hall(self.renderer)

    def draw(self, pen):
        pen.text("{} : {}".format(*self.match.fight.thrown.values()), 900, 500, 120, Paint(INK))


class RaceScreens(ModeScreens):
    @staticmethod
    def presenter_class():
        return RacePresenter

    def cards(self):
        page = partial(self.select_scene, Plan("race"))
        return [(CARD, lambda: self.routes.open(page()))]

    def select_scene(self, plan):
        return FighterSelectScene(self.renderer, self.seats, self.routes, plan)
