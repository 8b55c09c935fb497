"""What the round log keeps of a versus match, and what its report says of that."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.match.log_format import Figures, Gauge, LogFormat
from rules.core.inputs import PLAYERS, PUNCHES, Hand, opponent_of
from rules.versus.events import Blocked, Landed
from rules.versus.match import VersusMatch
from rules.versus.retuning import LONGEST_SECONDS, SHORTEST_SECONDS, Length
from rules.versus.state import Ending
from rules.versus.statistics import count_comebacks, count_reversals

ENDINGS = {Ending.KO: "KO", Ending.TIME: "time up"}
WINNERS = {"p1": 1, "p2": 2, "draw": None}
DAMAGES = [f"{kind}_damage" for kind in PUNCHES]
COUNTS = [f"p{p}_{name}" for p in PLAYERS for name in ("openings", "opening_hits", "comebacks")]


def length_of(figures: Figures) -> Length:
    """Return how many ticks a logged match lasted, and whether its time ran out."""
    return Length(figures["ticks"], figures["ending"] == Ending.TIME)


class VersusLog(LogFormat[VersusMatch]):
    stem, prefix = "rounds", "[JSG01-2P][RoundEnd]"
    columns: ClassVar = {
        "ending": list(Ending),
        "winner": WINNERS,
        **dict.fromkeys([*COUNTS, "reversals", "max_health", *DAMAGES], int),
    }
    shares: ClassVar = {
        f"On target: {SHORTEST_SECONDS} to {LONGEST_SECONDS} s": lambda it: length_of(it).is_good,
        "Ended in a knockout": lambda it: it["ending"] == Ending.KO,
        "The lead changed hands": lambda it: it["reversals"] > 0,
        "Someone came back from far behind": lambda it: it["p1_comebacks"] + it["p2_comebacks"] > 0,
    }
    has_handicaps = True
    name, about = "Versus", "The design wants the lead to change hands in 60% of matches or more."

    def figures(self, match: VersusMatch) -> dict[str, object]:
        """Return the log's cells for a finished match, by column: its result, counts and rules."""
        outcome, config = match.fight.outcome, match.fight.config
        figures: dict[str, object] = {
            "ending": outcome and outcome.ending,
            "winner": f"p{outcome.winner}" if outcome and outcome.winner else "draw",
        }
        for player, fighter in match.fight.fighters.items():
            openings, hits = fighter.tally.openings, fighter.tally.opening_hits
            leads = (lead if player == 1 else -lead for lead in match.leads)
            figures |= {
                f"p{player}_openings": openings,
                f"p{player}_opening_hits": hits,
                f"p{player}_comebacks": count_comebacks(leads),
            }
        figures |= {"reversals": count_reversals(match.leads), "max_health": config.match.health}
        return figures | dict(zip(DAMAGES, map(config.punch.damage, PUNCHES), strict=True))

    def cells(self, figures: Figures) -> Figures:
        """Return the figures to write, adding each player's counter punches per opening."""
        cells: dict[str, object] = {}
        for name, figure in figures.items():
            cells[name] = figure
            if name.endswith("_opening_hits"):
                openings = figures[name.replace("opening_hits", "openings")]
                rate = f"{figure / openings:.2f}" if openings else None
                cells[name.replace("opening_hits", "counter_rate")] = rate
        return cells

    def is_idle(self, figures: Figures) -> bool:
        """Return whether nobody really fought: a draw on time, with no reversal and no opening."""
        level = (figures["ending"], figures["winner"]) == (Ending.TIME, "draw")
        return level and not any(figures[n] for n in ("reversals", "p1_openings", "p2_openings"))

    def outcome(self, figures: Figures, names: Sequence[str]) -> tuple[str, str]:
        """Return the report's words for who won, and for how the match ended."""
        winner = WINNERS[figures["winner"]]
        return f"{names[winner - 1]} won" if winner else "a draw", ENDINGS[figures["ending"]]

    def player_cells(self, figures: Figures, player: int) -> dict[str, object]:
        """Return one player's openings, counters and comebacks for the report, by heading."""
        hits, openings = figures[f"p{player}_opening_hits"], figures[f"p{player}_openings"]
        return {
            "Openings made": openings,
            "Counters landed": hits,
            "Counter punches per opening": f"{hits / openings:.2f}" if openings else "",
            "Comebacks": figures[f"p{player}_comebacks"],
        }

    def played_cells(self, match: VersusMatch, player: int) -> dict[str, object]:
        """Return one player's hits, blocks and whiffs for the report, from a replayed match."""
        tally = match.fight.fighters[player].tally
        return {"Hits": tally.hits, "Blocks": tally.blocks, "Whiffs (swung too soon)": tally.whiffs}

    def attacks(self, match: VersusMatch, events: Sequence[object]) -> Iterator[tuple[int, Hand]]:
        """Yield the defender and the hand that blocks, for each punch that arrived in `events`."""
        for event in events:
            if isinstance(event, Landed | Blocked):
                yield opponent_of(event.player), event.guard

    def conditions(self, figures: Figures) -> list[str]:
        """Return the report's remarks on a match: its changes of lead, full health and damage."""
        damages = ", ".join(str(figures[name]) for name in DAMAGES)
        return [
            f"the lead changed hands {figures['reversals']} times",
            f"max health {figures['max_health']}",
            f"damage of a straight, hook and uppercut: {damages}",
        ]

    def gauges(self, match: VersusMatch) -> dict[str, dict[int | str, Gauge]]:
        """Return each player's health and stamina now, in percent, for the report's charts."""
        config, fighters = match.fight.config, match.fight.fighters.items()
        return {
            "Health (shaded while open)": {
                p: Gauge(100 * each.health_share(config), each.opening > 0) for p, each in fighters
            },
            "Stamina (shaded while winded)": {
                p: Gauge(100 * float(each.stamina) / config.stamina.maximum, each.winded)
                for p, each in fighters
            },
        }
