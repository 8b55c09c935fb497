"""Groups of bouts side by side: two days, or the tunings of one."""

from collections.abc import Callable, Mapping, Sequence

from game.tools.playtest.report import answers
from game.tools.playtest.report.answers import Count, Row
from game.tools.playtest.report.bouts import Bout
from game.tools.playtest.trials.files import Face


def side_by_side(
    groups: Mapping[str, Sequence[Bout]], kind_of: Callable[[Bout], str]
) -> list[list[Row]]:
    """Return a table for each kind of bout, with a column of figures for each group that has it."""
    tables = []
    split = {name: answers.grouped(bouts, kind_of) for name, bouts in groups.items()}
    for kind in dict.fromkeys(kind for kinds in split.values() for kind in kinds):
        columns = {name: _figures(kinds[kind]) for name, kinds in split.items() if kind in kinds}
        headings = next(iter(columns.values()))
        # The space keeps a group's name from ever being the first column's.
        tables.append(
            [{f"{kind} ": h} | {name: it[h] for name, it in columns.items()} for h in headings]
        )
    return tables


def _figures(bouts: Sequence[Bout]) -> Row:
    log = bouts[0].round.format
    fought = [it for it in bouts if it.finished and not log.is_idle(it.round.figures)]
    faces = [rating.face for bout in bouts for rating in bout.trial.ratings]
    return {
        "Bouts": len(bouts),
        "With a handicap": sum(any(p.handicap for p in it.round.players) for it in bouts),
        "Left before the end": Count.of(not bout.finished for bout in bouts),
        "Median length": answers.median_length(bouts),
        "Guarded the correct side": answers.guesses(answers.faced_by_people(bouts)),
        **{
            heading: Count.of(holds(bout.round.figures) for bout in fought)
            for heading, holds in log.shares.items()
        },
        "Happy faces, of the ratings given": Count.of(face is Face.HAPPY for face in faces),
        "Sad faces, of the ratings given": Count.of(face is Face.SAD for face in faces),
    }
