"""A round as named cells, for the log's line and its CSV row, and back again."""

import json
import re
from collections.abc import Collection, Mapping
from itertools import takewhile, zip_longest

from attrs import frozen

from game.match.log_format import Reception
from game.match.mode import Modes
from game.round_log.round import LoggedPlayer, Round
from rules.core.inputs import PLAYERS
from rules.core.match import DEFAULT_MODE
from rules.core.numbers import HOUR, MOST_POINTS
from rules.core.reading import Value, check_not_newer, narrow

VERSION = 1
FLAGS = {"yes": True, "no": False}
_PLAIN_WORD = re.compile(r"[\w.:+-]+", re.ASCII)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ ,.'\u202f][0-9]{3})+")
_MONTH = re.compile(r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*\d", re.IGNORECASE)


def cells_of(round_: Round) -> dict[str, str]:
    """Return a round's cells as text, by column name and in the log's order.

    The mode's own figures keep their order, and each player's follow that player's name.
    """
    figures = dict(round_.format.cells(round_.figures))
    del figures["ticks"]
    cells: dict[str, object] = {"round": round_.key, "seconds": f"{round_.seconds:.2f}"}
    cells |= {} if round_.mode == DEFAULT_MODE else {"mode": round_.mode}
    cells |= takewhile(lambda item: not item[0].startswith("p1_"), figures.items())
    for number, player in zip_longest(PLAYERS, round_.players):
        player = player or LoggedPlayer("", "")
        prefix, loss = f"p{number}_", player.reception.loss_percent
        cells |= {
            f"{prefix}name": player.name,
            **{name: figure for name, figure in figures.items() if name.startswith(prefix)},
            f"{prefix}source": player.source,
            f"{prefix}loss_percent": None if loss is None else f"{loss:.2f}",
            f"{prefix}drops": player.reception.drops,
        }
    cells |= figures | {
        "config": round_.config,
        "config_changes": round_.changes,
        "tuned": "yes" if round_.tuned else "no",
        "speed_percent": round_.speed_percent,
        "ticks": round_.ticks,
        "replay": round_.replay,
    }
    if round_.format.has_handicaps:
        cells |= {f"p{p}_handicap": each.handicap for p, each in enumerate(round_.players, start=1)}
    cells["version"] = VERSION
    return {name: "" if cell is None else str(cell) for name, cell in cells.items()}


def line_of(round_: Round) -> str:
    """Return a round as one line of name=value pairs, in ASCII so that any terminal can show it."""
    pairs = (
        f"{name}={cell if _PLAIN_WORD.fullmatch(cell) else json.dumps(cell)}"
        for name, cell in cells_of(round_).items()
    )
    return " ".join((round_.format.prefix, *pairs))


def row_of(round_: Round) -> dict[str, str]:
    """Return `cells_of`, with an apostrophe before any text that a spreadsheet might interpret."""
    row = cells_of(round_)
    texts = [f"p{player}_{each}" for player in PLAYERS for each in ("name", "source")]
    for column in texts + [name for name, kind in round_.format.columns.items() if kind is str]:
        row[column] = as_text(row[column])
    return row


def as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet might take for a formula, number or date."""
    plain = text[:1].isalpha() and text.lower().strip() not in ("true", "false")
    return f"'{text}" if text and (not plain or _MONTH.match(text)) else text


def read_round(row: Mapping[str, str], place: str, modes: Modes) -> Round:
    """Read a round from a row of the log. `place` names the row in any `ValueError`.

    Seconds and rates are worked out afresh, so their rounding in the row does not matter.
    """
    check_version(row, place)
    cells = _Cells(row, place)
    cells.whole("version", least=1)
    mode = cells.value("mode").choice(modes) if row.get("mode", "").strip() else DEFAULT_MODE
    figures: dict[str, object] = {"ticks": cells.whole("ticks", least=1, most=HOUR)}
    figures |= {name: cells.read(name, kind) for name, kind in modes[mode].log.columns.items()}
    players = [_read_player(cells, f"p{player}_") for player in PLAYERS]
    return Round(
        cells.word("round"),
        mode,
        tuple(players if players[-1].source or mode == DEFAULT_MODE else players[:1]),
        figures,
        cells.word("config"),
        cells.word("config_changes"),
        FLAGS[cells.value("tuned").choice(FLAGS)],
        cells.whole("speed_percent"),
        cells.word("replay"),
    )


def check_version(row: Mapping[str, str], place: str) -> None:
    """Refuse a row that a newer game wrote. A missing or unreadable version is let through."""
    try:
        version = _Cells(row, place).whole("version")
    except ValueError:
        return
    check_not_newer(f"{place}, version", version, VERSION)


def _read_player(cells: "_Cells", prefix: str) -> LoggedPlayer:
    loss, drops, handicap = f"{prefix}loss_percent", f"{prefix}drops", f"{prefix}handicap"
    return LoggedPlayer(
        cells.text(f"{prefix}name"),
        cells.word(f"{prefix}source").removeprefix("'"),
        Reception(
            cells.percent(loss) if cells.word(loss) else None,
            cells.whole(drops) if cells.word(drops) else None,
        ),
        cells.word(handicap) if handicap in cells.row else "",
    )


@frozen
class _Cells:
    row: Mapping[str, str]
    place: str

    def value(self, name: str) -> Value:
        if name not in self.row:
            raise ValueError(f'the column "{name}" is missing')
        return Value(self.row[name], f"{self.place}, {name}")

    def read(self, name: str, kind: type[int] | type[str] | Collection[str]) -> object:
        if isinstance(kind, type):
            return self.text(name) if kind is str else self.whole(name)
        return self.value(name).choice(kind)

    def text(self, name: str) -> str:
        return self.value(name).text().removeprefix("'")

    def word(self, name: str) -> str:
        return narrow(self.value(name).text()).strip().lower()

    def whole(self, name: str, least: int = 0, most: int = MOST_POINTS) -> int:
        """Read a whole number, also as a spreadsheet may show it: 16,000 or 16 000 or 16000.00."""
        digits = re.sub(r"[.,]0{1,2}$", "", self.word(name))
        if _GROUPED.fullmatch(digits):
            digits = re.sub(r"\D", "", digits)
        value = self.value(name)
        if re.fullmatch(r"[+-]?[0-9]{1,18}", digits):
            value = Value(int(digits), value.place)
        return value.whole(least, most)

    def percent(self, name: str) -> float:
        try:
            number = float(self.word(name).removesuffix("%").replace(",", "."))
        except ValueError:
            number = -1
        if not 0 <= number <= 100:
            raise self.value(name).fault("must be a number from 0 to 100")
        return number
