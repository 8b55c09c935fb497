"""What the round log keeps of a boss match, and what its report says of that."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import asdict

from game.match.log_format import Figures, Gauge, LogFormat
from rules.boss.events import Hurt, Shielded
from rules.boss.match import BossMatch
from rules.boss.state import BossTally, Verdict
from rules.core.inputs import Hand

COUNTS = ("cleared", "score", "health_left", "boss_health_left", *BossTally.__match_args__)
OUTCOMES = {
    Verdict.VICTORY: ("beat", "KO"),
    Verdict.DEFEAT: ("lost to", "KO"),
    Verdict.TIME_UP: ("lost to", "time up"),
}


class BossLog(LogFormat[BossMatch]):
    name, stem, prefix = "Boss fights", "bosses", "[JSG01-1P][RoundEnd]"
    columns: ClassVar = {"boss": str, "verdict": list(Verdict), **dict.fromkeys(COUNTS, int)}
    shares: ClassVar = {
        "Won": lambda it: it["verdict"] == Verdict.VICTORY,
        "Out of time": lambda it: it["verdict"] == Verdict.TIME_UP,
    }

    def figures(self, match: BossMatch) -> dict[str, object]:
        """Return the log's cells for a finished match, by column. Its boss is the last one met."""
        return {
            "boss": match.fight.boss.key,
            "verdict": match.verdict,
            "cleared": match.cleared,
            "score": match.score.total,
            "health_left": match.fight.team.health,
            "boss_health_left": match.fight.foe.health,
            **asdict(match.tally),
        }

    def is_idle(self, figures: Figures) -> bool:
        """Return whether nobody really fought: the players neither hit nor blocked."""
        return not (figures["hits"] or figures["shields"])

    def outcome(self, figures: Figures, names: Sequence[str]) -> tuple[str, str]:
        """Return the report's words for who beat or lost to which boss, and for how it ended."""
        verb, ending = OUTCOMES[figures["verdict"]]
        return f"{' and '.join(names)} {verb} {figures['boss']}", ending

    def conditions(self, figures: Figures) -> list[str]:
        """Return the report's remarks on a match: its score, weak-point hits, blocks and combo."""
        return [
            f"score {figures['score']}",
            f"{figures['weak_hits']} of {figures['hits']} hits on the weak point",
            f"{figures['shields']} of {figures['shields'] + figures['misses']} blows blocked",
            f"best combo {figures['best_combo']}",
        ]

    def attacks(self, match: BossMatch, events: Sequence[object]) -> Iterator[tuple[int, Hand]]:
        """Yield the player and the hand that blocks, for each one-handed boss blow in `events`."""
        for event in events:
            if isinstance(event, Hurt | Shielded) and len(event.guard.hands) == 1:
                yield event.player, event.guard.hands[0]

    def gauges(self, match: BossMatch) -> dict[str, dict[int | str, Gauge]]:
        """Return both sides' health and the Fever gauge, in percent, for the report's charts."""
        fight, config = match.fight, match.fight.config
        fever = fight.fever_share if fight.fever else fight.team.gauge / config.fever_full
        return {
            "Health (shaded while the boss attacks)": {
                "Players": Gauge(100 * fight.team.health / config.health),
                "Boss": Gauge(100 * fight.foe.health / fight.boss.health, fight.under_attack),
            },
            "Fever gauge (shaded in Fever)": {"Players": Gauge(100 * fever, fight.fever > 0)},
        }
