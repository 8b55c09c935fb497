"""What a designer asks first, answered from the bouts that people played."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import median

from attrs import frozen

from game.tools.playtest.report.bouts import Bout, Faced
from game.tools.playtest.trials.files import Face
from rules.core.statistics import Share, difference, wilson

CHANCE = 0.5
FEWEST = 10
"""The fewest guesses from which a verdict is given."""
NO_GUESSES = "Cannot tell: nobody met a punch with one hand up."

Row = dict[str, object]


@frozen
class Count:
    """A count of `part` cases out of `whole`, which prints as "75% (3 of 4)", or "-" if empty."""

    part: int
    whole: int

    @classmethod
    def of(cls, truths: Iterable[object]) -> "Count":
        """Count the true values, out of all the values."""
        truths = list(truths)
        return cls(sum(map(bool, truths)), len(truths))

    @property
    def share(self) -> Share:
        """The part as a share of the whole, with its 95% interval."""
        return wilson(self.part, self.whole)

    def __str__(self) -> str:
        return f"{self.share.rate:.0%} ({self.part} of {self.whole})" if self.whole else "-"


@frozen
class Answer:
    """A question in the report, with its verdict, its method and the tables behind it."""

    question: str
    verdict: str
    method: str
    tables: Sequence[Sequence[Row]]


def opening_answers(bouts: Sequence[Bout]) -> list[Answer]:
    """Answer the report's first questions: on guarding, improving, match length and quitting."""
    return [_above_chance(bouts), _improvement(bouts), _lengths(bouts), _quits(bouts)]


def grouped(bouts: Iterable[Bout], key: Callable[[Bout], str]) -> dict[str, list[Bout]]:
    groups = defaultdict(list)
    for bout in bouts:
        groups[key(bout)].append(bout)
    return dict(groups)


def by_kind(bouts: Iterable[Bout]) -> dict[str, list[Bout]]:
    return grouped(bouts, lambda bout: bout.kind)


def faced_by_people(bouts: Iterable[Bout]) -> list[Faced]:
    """Return the punches that people, and not bots, faced in these bouts."""
    return [each for bout in bouts for each in bout.faced if each.player in bout.people]


def guesses(punches: Iterable[Faced]) -> Count:
    """Count the punches guarded on the correct side, out of those met with exactly one hand up."""
    return Count.of(each.right for each in punches if each.right is not None)


def median_length(bouts: Iterable[Bout]) -> str:
    """Return the median length of the finished bouts, such as "42.0 s", or "" if there are none."""
    lengths = [bout.round.seconds for bout in bouts if bout.finished]
    return f"{median(lengths):.1f} s" if lengths else ""


def ratings(bouts: Sequence[Bout]) -> list[Row]:
    """Return a table row for each person and age band, with how often they chose each face."""
    counts: dict[tuple[str, str], Counter[Face]] = defaultdict(Counter)
    for bout in bouts:
        for rating in bout.trial.ratings:
            counts[bout.names[rating.player - 1], rating.age or "not given"][rating.face] += 1
    return [
        {"Person": name, "Age": age, **{face.capitalize(): faces[face] for face in Face}}
        for (name, age), faces in counts.items()
    ]


def _by_person(bouts: Sequence[Bout]) -> dict[str, list[list[bool]]]:
    """Return each person's guesses in order, as a run for each kind of bout.

    A guest may be someone else each time, so guests have a run for each bout.
    """
    runs: dict[str, dict[Hashable, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for number, bout in enumerate(bouts):
        for faced in faced_by_people([bout]):
            if faced.right is not None:
                name = bout.round.players[faced.player - 1].name
                run = bout.kind if name else (number, faced.player)
                runs[name or "Guests"][run].append(faced.right)
    return {name: list(each.values()) for name, each in runs.items()}


def _against_chance(count: Count) -> str:
    if count.whole < FEWEST:
        return "Too few to tell"
    if count.share.low <= CHANCE <= count.share.high:
        return "No clear difference from chance"
    return "Yes" if count.share.low > CHANCE else "No, less often"


def _above_chance(bouts: Sequence[Bout]) -> Answer:
    def row(heading: str, name: str, count: Count) -> Row:
        return {heading: name, "Correct side": count, "Above chance?": _against_chance(count)}

    kinds = []
    for kind, own in by_kind(bouts).items():
        punches = faced_by_people(own)
        met = Count.of(each.right is not None for each in punches)
        kinds.append(row("Kind", kind, guesses(punches)) | {"Punches met with one hand up": met})
    people = [
        row("Person", name, Count.of(each for run in runs for each in run))
        for name, runs in _by_person(bouts).items()
    ]
    everyone = guesses(faced_by_people(bouts))
    verdict = _against_chance(everyone)
    others = [str(each["Person"]) for each in people if each["Above chance?"] != "Yes"]
    return Answer(
        "Did people block on the correct side more often than chance?",
        (f"{verdict}: {everyone}, where chance is {CHANCE:.0%}." if everyone.whole else NO_GUESSES)
        + f" Not clearly so for {' and '.join(others)}." * bool(others and verdict == "Yes"),
        "A punch counts if exactly one hand was up as it arrived, whether or not it could block.",
        [kinds, people],
    )


def _halves(runs: Sequence[list[bool]]) -> tuple[Count, Count, str]:
    first = Count.of(each for run in runs for each in run[: len(run) // 2])
    second = Count.of(each for run in runs for each in run[len(run) // 2 :])
    change = difference(first.share, second.share)
    if first.whole < FEWEST:
        return first, second, "Too few to tell"
    if change.low <= 0 <= change.high:
        return first, second, "No clear change"
    return first, second, "Yes" if change.low > 0 else "No, it fell"


def _improvement(bouts: Sequence[Bout]) -> Answer:
    people = _by_person(bouts)
    first, second, verdict = _halves([run for runs in people.values() for run in runs])
    halves = {name: _halves(runs) for name, runs in people.items()}
    rows: list[Row] = [
        {"Person": name, "First half": before, "Second half": after, "Improved?": improved}
        for name, (before, after, improved) in halves.items()
    ]
    better = [name for name, (_, _, improved) in halves.items() if improved == "Yes"]
    said = f"{verdict}: from {first} to {second}." if first.whole else f"{verdict}."
    return Answer(
        "Did that improve with play?",
        (said if second.whole else NO_GUESSES)
        + f" By themselves, {' and '.join(better)} did." * bool(better),
        "The first half of each person's guesses against their second, within each kind of bout. "
        "A change of opponent can move it too. Players with no name are compared within each bout.",
        [rows],
    )


def _lengths(bouts: Sequence[Bout]) -> Answer:
    kinds = by_kind(bout for bout in bouts if bout.finished)
    rows: list[Row] = [
        {
            "Kind": kind,
            "Finished": len(own),
            "Median": median_length(own),
            "Shortest": f"{min(bout.round.seconds for bout in own):.1f} s",
            "Longest": f"{max(bout.round.seconds for bout in own):.1f} s",
        }
        for kind, own in kinds.items()
    ]
    medians = "; ".join(f"{kind}: {median_length(own)}" for kind, own in kinds.items())
    return Answer(
        "How long were the matches?",
        f"At the median, {medians}." if kinds else "None was finished.",
        "On the match's own clock. Those that were left are not counted.",
        [rows],
    )


def _quits(bouts: Sequence[Bout]) -> Answer:
    left = [bout for bout in bouts if not bout.finished]
    rows: list[Row] = [
        {
            "Bout": bout.number,
            "Time of day": bout.round.time_of_day,
            "Who": " and ".join(bout.names[player - 1] for player in bout.people),
            "Kind": ", ".join([bout.kind, *bout.opponents[:1]]),
            "Left after": f"{bout.round.seconds:.1f} s",
            "Health then": ", ".join(f"{who} {share:.0f}%" for who, share in bout.standing.items()),
        }
        for bout in left
    ]
    played, quit = (
        Counter(b.names[p - 1] for b in some for p in b.people) for some in (bouts, left)
    )
    each = ", ".join(
        f"{name} was in {n} (of {played[name]} played)" for name, n in quit.most_common()
    )
    return Answer(
        "Who quit, and when?",
        f"{len(left)} of {len(bouts)} bouts were left before their end. {each}."
        if left
        else "Nobody.",
        "Starting over and closing the game count. The game cannot tell who pressed the button.",
        [rows],
    )
