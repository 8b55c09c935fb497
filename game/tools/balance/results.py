"""What `balance` found, in words and as JSON."""

from collections.abc import Sequence

from attrs import asdict, frozen

from game.platform.console import columns
from game.tools.balance.studies import Benchmark
from rules.core.config import fingerprint
from rules.core.statistics import Share
from rules.versus.balance.habits import Habit
from rules.versus.balance.table import Figure, Table
from rules.versus.config import VersusConfig

LABELS = {
    "reversal_share": "matches with a reversal",
    "ko_share": "KO endings",
    "mean_seconds": "mean length",
    "single_guard_share": "blocks with one hand",
}
HEADINGS = ("", "found", "95% interval", "criterion", "design's figure", "verdict")


@frozen
class Findings:
    """The result of a study, as text to print and as data for `--json`."""

    text: str
    data: dict[str, object]
    """The same result as a dictionary that is ready for JSON."""


def table_findings(table: Table, config: VersusConfig) -> Findings:
    """Return the balance table as text and as JSON data, with each figure beside its criterion."""
    heading = (
        f"{table.matches} matches for each bot against the reference, sides alternated; "
        f"health {config.match.health}, rules {fingerprint(config)}"
    )
    note = "The last four rows are of the reference against itself."
    rows = [
        (
            label(figure),
            amount(figure, figure.value),
            f"{amount(figure, figure.low)} to {amount(figure, figure.high)}",
            figure.criterion.words,
            amount(figure, figure.criterion.design),
            _verdict(figure),
        )
        for figure in table.figures
    ]
    return Findings(f"{heading}\n\n{columns([HEADINGS, *rows])}\n\n{note}", table_data(table))


def search_findings(ranked: Sequence[tuple[Habit, Share]], matches: int) -> Findings:
    rows = [("wins", "95% interval", "strategy")] + [
        (f"{wins.rate:.1%}", f"{wins.low:.1%} to {wins.high:.1%}", str(habit))
        for habit, wins in ranked
    ]
    heading = f"The strongest simple strategies, over {matches} fresh matches with the reference"
    strongest = [
        asdict(habit)
        | {"matches": matches, "win_rate": wins.rate, "interval": [wins.low, wins.high]}
        for habit, wins in ranked
    ]
    return Findings(f"{heading}\n\n{columns(rows)}", {"strongest": strongest})


def benchmark_findings(result: Benchmark) -> Findings:
    timings = {
        "every tick, one process": result.stepped,
        f"quiet ticks skipped, {result.cores} core(s)": result.swept,
    }
    rows = [(f"{result.matches} matches", "wall", "CPU")] + [
        (name, f"{timing.wall_seconds:.1f} s", f"{timing.cpu_seconds:.1f} s")
        for name, timing in timings.items()
    ]
    agreement = "identical" if result.identical else "DIFFERENT"
    verdict = f"{result.speedup:.1f} times faster by the wall clock; results {agreement}"
    return Findings(f"{columns(rows)}\n\n{verdict}", asdict(result) | {"speedup": result.speedup})


def label(figure: Figure) -> str:
    """Return the heading of a figure's row in the printed table."""
    return LABELS.get(figure.name, f"{figure.name} wins")


def amount(figure: Figure, value: float) -> str:
    """Format a value in the figure's unit: seconds for the mean length, and otherwise percent."""
    return f"{value:.1f} s" if figure.name == "mean_seconds" else f"{value:.1%}"


def _verdict(figure: Figure) -> str:
    word = {True: "met", False: "MISSED", None: ""}[figure.met]
    return f"{word} (borderline)" if figure.borderline else word


def table_data(table: Table) -> dict[str, object]:
    """Return the balance table as a dictionary that is ready for JSON."""

    def judged(figure: Figure) -> dict[str, object]:
        return {
            "interval": [figure.low, figure.high],
            "criterion": figure.criterion.words,
            "design": figure.criterion.design,
            "met": figure.met,
        }

    return {
        "matchups": [
            {"bot": each.name, "matches": table.matches, "win_rate": each.value, **judged(each)}
            for each in table.win_rates
        ],
        "even_match": {
            each.name: {"value": each.value, **judged(each)} for each in table.even_match
        },
    }
