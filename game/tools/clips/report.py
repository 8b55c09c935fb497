"""The whole verdict on a file of clips."""

from collections.abc import Iterator
from pathlib import Path

from attrs import asdict, evolve, frozen

from game.animation.checks import punches
from game.animation.checks.contracts import Contract
from game.animation.checks.problems import Problem
from game.animation.checks.review import (
    CheckedClip,
    blame,
    edited,
    read_entries,
    review,
    with_entries,
)
from game.animation.clip_files import (
    built_in_library,
    fighter_contract,
    is_for_bosses,
)
from game.animation.contract import PREFIX, ClipLibrary, is_optional
from game.animation.poses import Clip
from game.animation.takes import ClipFile
from game.modes.boss.view import boss_contract
from game.platform.engine import Engine
from game.platform.errors import blaming
from game.tools.clips.sightlines import LEAST_SEEN, Sightline, sightlines
from game.tools.clips.silhouettes import LEAST_CONTRAST, Contrast, contrasts

PUNCH_LOOKS = punches.named_kind, punches.face_shown


@frozen
class ClipReport:
    contract: Contract
    entries: list[CheckedClip]
    contrasts: list[Contrast]
    sightlines: list[Sightline]
    library: ClipLibrary
    """The built-in clips, with all of the file's that could be read, whether sound or not.

    Those that the contract lacks go by their titles.
    """

    @property
    def ok(self) -> bool:
        """Whether none of the clips has a problem."""
        return not any(entry.problems for entry in self.entries)

    def as_json(self) -> dict[str, object]:
        clips = [
            {"name": each.title, "frames": each.frames, "problems": list(map(str, each.problems))}
            for each in self.entries
        ]
        silhouettes = [
            {"first": each.first, "second": each.second, "differ": round(each.share, 3)}
            for each in self.contrasts
        ]
        seen = [asdict(each) for each in self.sightlines]
        return {"ok": self.ok, "clips": clips, "silhouettes": silhouettes, "sightlines": seen}

    def lines(self) -> Iterator[str]:
        """Yield the lines that `clips --check` prints."""
        for entry in self.entries:
            verdict = "FAIL" if entry.problems else "ok"
            yield f"{verdict:4}  {entry.title:28} {entry.frames:4} frames"
            yield from (f"        {problem}" for problem in entry.problems)
        least = min(self.contrasts, key=lambda each: each.share)
        yield (
            f"The closest silhouettes, {least.first[0]} and {least.second[0]}, differ in "
            f"{least.share:.0%} of their area (at least {LEAST_CONTRAST:.0%})."
        )
        if seen := [each.seen for each in self.sightlines]:
            yield f"A single guard shows {min(seen):.0%} of a wind-up (at least {LEAST_SEEN:.0%})."
        broken = sum(bool(entry.problems) for entry in self.entries)
        yield f"{broken} of {len(self.entries)} clips break the contract."


def judge(engine: Engine, contract: Contract, entries: list[CheckedClip]) -> ClipReport:
    """Check the clips against the contract, drawing them for silhouettes and sightlines.

    The problems found are added to `entries`, and all is returned as a report.
    """
    if not entries:
        return ClipReport(contract, [], [], [], contract.built_in)
    drawn: list[tuple[list[Contrast], list[Sightline]]] = []

    def by_eye(library: ClipLibrary) -> Iterator[Problem]:
        lines = sightlines(engine, library) if contract.prefix == PREFIX else []
        drawn.append((outlines := contrasts(engine, contract, library), lines))
        return filter(None, [*(each.problem for each in outlines), *(e.problem for e in lines)])

    review(contract, entries, by_eye, *PUNCH_LOOKS * (contract.prefix == PREFIX))
    library = with_entries(contract.built_in, entries)
    library = evolve(library, replaced=edited(library, contract.built_in))
    others = {each.title: each.clip for each in entries if each.clip and not each.name}
    library = library.with_clips({n: clip for n, clip in others.items() if n not in library.clips})
    return ClipReport(contract, entries + _missing(contract, entries), *drawn[0], library)


def count_problems(engine: Engine, contract: Contract, name: str, clip: Clip) -> int:
    """Return how many problems a fighter's clip has. It is drawn only if it has no other."""
    entry = CheckedClip(name, name, clip)
    library = with_entries(contract.built_in, [entry])
    blame((each for check in (*contract.checks, *PUNCH_LOOKS) for each in check(library)), [entry])
    pairs = [pair for pair in contract.unlike if name in dict(pair)]
    if entry.problems or not pairs:
        return len(entry.problems)
    outlines = contrasts(engine, evolve(contract, unlike=pairs), library)
    return sum(each.problem is not None for each in outlines)


def _missing(contract: Contract, entries: list[CheckedClip]) -> list[CheckedClip]:
    """Return an entry for each absent clip, unless the file has so few that it is a patch."""
    needed = [name for name in contract.lengths if not is_optional(name)]
    absent = [name for name in needed if all(entry.name != name for entry in entries)]
    if len(absent) >= len(needed) / 2:
        return []
    return [CheckedClip(contract.prefix + n, n, None, [Problem(n, "is missing")]) for n in absent]


def load_entries(
    path: Path, take: str | None = None, bone_map: Path | None = None
) -> tuple[Contract, list[CheckedClip]]:
    """Read a file's clips, or the one `take`, and the contract that most of them belong to."""
    file = ClipFile(path, built_in_library(), bone_map)
    with blaming(path):
        file.clip_names = [file.find(take)] if take else file.clip_names
    contract = boss_contract(built_in_library()) if is_for_bosses(file) else fighter_contract()
    return contract, read_entries(file, contract)
