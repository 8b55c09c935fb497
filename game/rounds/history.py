"""Charts of health and stamina through one match."""

from collections.abc import Sequence

from game.report.charts import Axis, Chart, Line, Point, Shade
from rules.config import TICKS_PER_SECOND
from rules.events import Blocked, Event, WindedBegan, WindedEnded
from rules.fight import Fight
from rules.inputs import PLAYERS
from rules.replay import Replay

COLOURS = {1: "#E0306A", 2: "#2F7DE1"}
SAMPLE_TICKS = 15


class History:
    """Bars are in percent, so that a match tuned half-way still reads."""

    def __init__(self, replay: Replay) -> None:
        self._health: dict[int, list[Point]] = {player: [] for player in PLAYERS}
        self._stamina: dict[int, list[Point]] = {player: [] for player in PLAYERS}
        self._openings: list[Shade] = []
        self._winded: list[Shade] = []
        self._winded_since: dict[int, float] = {}
        self.match = replay.start()
        fight = self.match.fight
        self._sample(fight)
        while not replay.script.is_over(fight):
            events = self.match.step()
            if events or fight.ticks % SAMPLE_TICKS == 0:
                self._sample(fight)
                self._shade(fight, events)
        self._shade(fight, [WindedEnded(player) for player in self._winded_since])

    def charts(self, names: Sequence[str]) -> tuple[Chart, Chart]:
        across = Axis(0, max(1, self.match.fight.ticks / TICKS_PER_SECOND), unit=" s")

        def chart(title: str, bars: dict[int, list[Point]], shades: list[Shade]) -> Chart:
            lines = [Line(names[p - 1], COLOURS[p], bars[p], dashed=p == 2) for p in PLAYERS]
            return Chart(title, across, Axis(0, 100, unit="%"), lines, shades)

        return (
            chart("Health (shaded while open)", self._health, self._openings),
            chart("Stamina (shaded while winded)", self._stamina, self._winded),
        )

    def _sample(self, fight: Fight) -> None:
        now, config = fight.ticks / TICKS_PER_SECOND, fight.config
        for player, fighter in fight.fighters.items():
            steps, health = self._health[player], 100 * fighter.health / config.match.health
            if not steps:
                steps.append((now, health))
            elif health != steps[-1][1] or fight.outcome:
                steps += [(now, steps[-1][1]), (now, health)]
            stamina = 100 * float(fighter.stamina) / config.stamina.maximum
            self._stamina[player].append((now, stamina))

    def _shade(self, fight: Fight, events: Sequence[Event]) -> None:
        now = fight.ticks / TICKS_PER_SECOND
        for event in events:
            match event:
                case Blocked(player=player, opened=True):
                    end = now + fight.config.opening.ticks / TICKS_PER_SECOND
                    self._openings.append(Shade(now, end, COLOURS[player]))
                case WindedBegan(player):
                    self._winded_since[player] = now
                case WindedEnded(player):
                    self._winded.append(Shade(self._winded_since.pop(player), now, COLOURS[player]))
