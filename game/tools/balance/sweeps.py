"""One config field tried at several values: the request, and the answer as a table and a plot."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from game.platform.console import columns
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.storage.outputs import Output, containing
from game.tools.balance.results import Findings, amount, label, table_data
from game.tools.balance.studies import Study
from game.tools.charts import Axis, Chart, ChartLine, picture
from rules.core.config import FieldValue, format_setting, parse_setting, settings_of, with_settings
from rules.core.numbers import round_half_up
from rules.core.reading import narrow
from rules.versus.balance.table import Figure, Table
from rules.versus.config import VersusConfig

MOST_VALUES = 25
USUAL_STEPS = 5
COLOURS = ("#0072B2", "#E69F00", "#D55E00", "#777777", "#009E73")
PERCENT = Axis(0, 100, unit="%")
PLOT = Output("a sweep's plot", (".svg",), containing(r"\A<svg [^>]*><title>Against the reference"))


def sweep_findings(study: Study, config: VersusConfig, request: str, plot: Path | None) -> Findings:
    """Play the balance table at each value of a `--sweep` request, write its plot, and report."""
    try:
        field, values = parse_sweep(request)
    except ValueError as error:
        raise UserError(f"--sweep: {error}") from error
    plot = plot or home() / "reports" / f"sweep-{field}.svg"
    PLOT.check(plot)
    configs = [with_settings(config, {field: value}) for value in values]
    for warning in sorted({w for each in configs for w in each.warnings()} - {*config.warnings()}):
        warn(f"--sweep: {warning}")
    tables = dict(zip(values, study.tables(configs), strict=True))
    PLOT.write(plot, _plot(field, tables).encode())
    rows = [[field, *map(format_setting, tables)]] + [
        [label(figures[0]), *(amount(f, f.value) + " *" * (f.met is False) for f in figures)]
        for figures in zip(*(table.figures for table in tables.values()), strict=True)
    ]
    note = f"{study.matches} matches for each bot at each value. * misses its criterion."
    points = [{"value": format_setting(value)} | table_data(it) for value, it in tables.items()]
    data: dict[str, object] = {"field": field, "sweep": points, "plot": str(plot)}
    return Findings(f"{columns(rows)}\n\n{note}\nPlot: {plot}", data)


def parse_sweep(request: str) -> tuple[str, list[FieldValue]]:
    """Return the field and the sorted values of a `--sweep` request, or raise `ValueError`.

    A request is FIELD=A,B,C or FIELD=LOW:HIGH or FIELD=LOW:HIGH:STEPS.
    """
    name, _, typed = narrow(request).partition("=")
    field = name.strip().lower()
    if not typed.strip():
        raise ValueError("give a field and its values, such as match.health=12000,16000,20000")
    if ":" in typed:
        values = _spread(field, typed.split(":"))
    elif typed.count(",") >= MOST_VALUES:
        raise ValueError(f"{field}: more than the limit of {MOST_VALUES} values")
    else:
        values = [parse_setting(VersusConfig(), field, each) for each in typed.split(",")]
    return field, sorted(set(values))


def _spread(field: str, parts: list[str]) -> list[FieldValue]:
    low, high = (parse_setting(VersusConfig(), field, each) for each in parts[:2])
    if isinstance(low, bool | tuple) or isinstance(high, bool | tuple):
        raise ValueError(f"{field}: has no range; list its values with commas")
    typed = ":".join(parts[2:]).strip() or str(USUAL_STEPS)
    if typed not in map(str, range(2, MOST_VALUES + 1)):
        raise ValueError(f"{field}: the number of steps must be from 2 to {MOST_VALUES}")
    steps = int(typed)
    exact = [low + Fraction(step, steps - 1) * (high - low) for step in range(steps)]
    whole = isinstance(settings_of(VersusConfig())[field], int)
    return [round_half_up(value) if whole else value for value in exact]


def _plot(field: str, tables: Mapping[FieldValue, Table]) -> str:
    """Return the sweep's charts as SVG. The shaded bands are 95% intervals."""
    numeric = [float(each) for each in tables if not isinstance(each, bool | tuple)]
    places = numeric or [float(index) for index in range(len(tables))]
    across = Axis.marked(dict(zip(places, map(format_setting, tables), strict=True)), field)

    def lines(rows: Sequence[Sequence[Figure]], scale: int) -> list[ChartLine]:
        return [
            ChartLine(
                label(row[0]),
                colour,
                [(x, each.value * scale) for x, each in zip(places, row, strict=True)],
                [(each.low * scale, each.high * scale) for each in row],
            )
            for row, colour in zip(rows, COLOURS, strict=False)
        ]

    wins = list(zip(*(table.win_rates for table in tables.values()), strict=True))
    reversals, kos, seconds, singles = zip(*(t.even_match for t in tables.values()), strict=True)
    longest = max(each.high for each in seconds)
    matches = next(iter(tables.values())).matches
    wins_axis = Axis.up_to(100 * max(each.high for row in wins for each in row), unit="%")
    charts = (
        (f"Against the reference ({matches} matches a point)", wins_axis, lines(wins, 100)),
        ("The reference against itself", PERCENT, lines([reversals, kos, singles], 100)),
        ("Length of an even match", Axis.up_to(longest, unit=" s"), lines([seconds], 1)),
    )
    return picture([Chart(title, across, up, drawn) for title, up, drawn in charts])
