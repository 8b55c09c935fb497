"""What the report on a day says. `html/round_log.html` lays it out."""

from collections.abc import Sequence

from game.match.log_format import Reception
from game.platform.errors import UserError, warn
from game.round_log.round import Round
from game.tools.html import page_output, render_page
from game.tools.playtest.notes.files import Note
from game.tools.playtest.report.answers import Row, grouped, guesses, opening_answers, ratings
from game.tools.playtest.report.bouts import Bout
from game.tools.playtest.report.comparison import side_by_side
from game.tools.playtest.report.day import Day
from game.tools.playtest.retuning.files import load_retuned, load_table
from game.tools.playtest.retuning.status import describe, latest_retuning
from rules.core.numbers import TICKS_PER_SECOND

TITLE = "Dual Fist round log: "
REPORT = page_output("a report on a round log", TITLE)


def day_report(day: Day, other: Day | None = None) -> str:
    """Return the HTML report on a day, comparing it with the day `other` if that is given."""
    people = day.by_people
    steady = [bout for bout in people if not bout.round.tuned]
    days = {day.name: people} | ({f"{other.name} (compared)": other.by_people} if other else {})
    return render_page(
        "round_log.html",
        TITLE + day.name,
        bouts=len(day.bouts),
        by_people=len(people),
        answers=opening_answers(people) if people else [],
        days=side_by_side(days, lambda bout: bout.kind) if other else [],
        tunings=side_by_side(grouped(steady, lambda bout: bout.tuning), lambda bout: bout.line_up),
        presets={it.trial.preset: it.round.changes for it in steady if it.trial.preset},
        aims=list(filter(None, dict.fromkeys(bout.round.format.about for bout in steady))),
        ratings=ratings(people),
        retuning=_retuning([bout.round for bout in day.bouts if bout.finished]),
        notes=[_note(note, bout.number) for bout in day.bouts for note in bout.notes]
        + [_note(note, "another") for note in day.other_notes],
        overview=[_overview(bout) for bout in day.bouts],
        matches=[_match(bout) for bout in day.bouts],
    )


def _retuning(rounds: Sequence[Round]) -> dict[str, object]:
    try:
        retuned = load_retuned()
        retuning = latest_retuning(rounds, retuned)
        ours = retuned in (retuning.config, retuning.proposal)
        table = load_table(retuned) if retuned and ours else None
    except (UserError, ValueError) as error:
        warn(f"retuning is left out of the report: {error}")
        return {"lines": [error], "table": None, "failed": True}
    return {"lines": list(describe(retuning, retuned)), "table": table, "failed": False}


def _note(note: Note, bout: object) -> Row:
    return {"Bout": bout, "When": _when(note), "Note": note.text}


def _when(note: Note) -> str:
    if note.tick < 0:
        return "before the bell"
    return f"{note.tick / TICKS_PER_SECOND:.1f} s (tick {note.tick})"


def _result(bout: Bout) -> tuple[str, str]:
    if bout.finished:
        return bout.round.format.outcome(bout.round.figures, bout.names)
    return "left before the end", "quit"


def _overview(bout: Bout) -> Row:
    round_, (result, ending) = bout.round, _result(bout)
    helped = (name for name, it in zip(bout.names, round_.players, strict=True) if it.handicap)
    return {
        "Bout": bout.number,
        "Ended": round_.time_of_day,
        "Kind": bout.kind if bout.people else f"{round_.format.name}, no people",
        "Players": ", ".join(bout.names),
        "Played with": ", ".join(player.source for player in round_.players),
        "Handicap for": ", ".join(helped),
        "Tuning": bout.tuning + " (changed during the bout)" * round_.tuned,
        "Result": f"{result} ({ending})" if bout.finished else result,
        "Length": f"{round_.seconds:.1f} s",
    }


def _match(bout: Bout) -> dict[str, object]:
    round_, log, (result, ending) = bout.round, bout.round.format, _result(bout)
    faces = {
        each.player: f"{each.face}, {each.age or 'no age given'}" for each in bout.trial.ratings
    }
    players = [
        {"Player": bout.names[p - 1], "Played with": player.source, "Handicap": player.handicap}
        | bout.cells.get(p, {})
        | log.player_cells(round_.figures, p)
        | {"Guarded the correct side": guesses(it for it in bout.faced if it.player == p)}
        | {"Packets lost": _reception(player.reception), "Rating": faces.get(p, "")}
        for p, player in enumerate(round_.players, start=1)
    ]
    used = [heading for heading in players[0] if any(row[heading] != "" for row in players)]
    return {
        "heading": f"Bout {bout.number}: {result} ({ending}, {round_.seconds:.1f} s)",
        "charts": None if bout.problem else bout.charts,
        "players": [{heading: row[heading] for heading in used} for row in players],
        "notes": [(_when(note), note.text) for note in bout.notes],
        "conditions": [
            bout.kind,
            *bout.opponents,
            *log.conditions(round_.figures),
            f"speed {round_.speed_percent}%",
            f"rules {round_.config} ({bout.tuning})",
            *["tuned during the match"] * round_.tuned,
            *[f"replay {round_.replay}"] * bool(round_.replay),
        ],
    }


def _reception(reception: Reception) -> str:
    loss, drops = reception.loss_percent, reception.drops
    if drops is None:
        return ""
    return f"{'unknown' if loss is None else f'{loss:.2f}%'}, {drops} drop(s)"
