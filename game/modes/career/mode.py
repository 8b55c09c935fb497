"""Matches against rivals, as the rest of the game uses their rules.

Those are imported when they are first needed, so that the title comes up quickly.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve

from game.match.mode import Plan
from game.modes.versus.log import VersusLog
from game.modes.versus.mode import VersusMode
from rules.career import RIVAL_MODE
from rules.core.handicap import Handicap
from rules.core.reading import Value
from rules.core.seat import bot_source
from rules.core.setup import Setup
from rules.versus.config import VersusConfig

if TYPE_CHECKING:
    from rules.career.ladder import Ladder
    from rules.career.match import LiveRivalMatch, RivalReplay
    from rules.career.rival import Rival
    from rules.versus.match import VersusMatch


class RivalLog(VersusLog):
    stem, prefix = "rivals", "[Rival][RoundEnd]"
    columns: ClassVar = {"rival": str, **VersusLog.columns}
    name, about = "Rivals", ""

    def figures(self, match: VersusMatch) -> dict[str, object]:
        """Return versus's cells for the log, after the rival's key."""
        return {"rival": match.replay(Setup()).opponents[0]} | super().figures(match)


class RivalMode(VersusMode):
    """Versus, with a rival on the second side."""

    keys = (RIVAL_MODE,)
    log = RivalLog()
    solo = True
    rule_sets: ClassVar = {}

    @cached_property
    def ladder(self) -> Ladder:
        """The built-in ladder with the player's own rivals, read from their files on first use."""
        from game.modes.career.ladder_files import load_ladder

        return load_ladder(self.warn)

    def challenges(self, key: str) -> list[str]:
        """Return the keys of the rivals, in the ladder's order."""
        return list(self.ladder.rivals)

    def cast(self, plan: Plan, setup: Setup) -> Setup:
        """Return the setup with the rival's body and level on the second side."""
        rival = self._rival(plan)
        return evolve(
            setup,
            sources=(setup.sources[0], bot_source(rival.level)),
            characters=(setup.characters[0], rival.body),
            names=(setup.names[0], ""),
        )

    def new_match(self, plan: Plan) -> LiveRivalMatch:
        from rules.career.match import LiveRivalMatch

        handicaps = plan.handicaps[0], Handicap()
        return LiveRivalMatch(self._rival(plan), self.config, plan.seed, plan.delays, handicaps)

    def read_replay(self, table: Value, config: VersusConfig) -> RivalReplay:
        from rules.career.match import read_rival_replay

        return read_rival_replay(table)

    def _rival(self, plan: Plan) -> Rival:
        rivals = self.ladder.rivals
        return rivals[plan.challenge or next(iter(rivals))]
