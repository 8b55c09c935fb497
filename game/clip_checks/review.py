"""Judging an artist's clips, with the built-in ones standing in for any that they leave out."""

import difflib
import re
from collections.abc import Iterable, Mapping

from attrs import Factory, define, evolve

from game.animation.contract import LENGTHS, PREFIX, Repertoire
from game.animation.glb import ClipFile
from game.animation.poses import Clip
from game.clip_checks import footwork, gloves, timing
from game.clip_checks.problems import Check, Problem

CHECKS: tuple[Check, ...] = (
    timing.both_hands_keyed,
    timing.ends,
    timing.shared_wind_up,
    timing.wind_up_peak,
    timing.furthest_reach,
    gloves.in_view,
    gloves.outside_the_body,
    gloves.landing,
    gloves.guards,
    gloves.blocking_glove_still,
    gloves.parry_direction,
    footwork.root_motion,
    footwork.planted_feet,
)

# Blender adds the armature's name to an action that it imports, and a number to a copy.
_NAME = re.compile(rf"{PREFIX}(?P<name>.+?)(_Fighter)?(\.\d{{3}})?", re.IGNORECASE)
_NAMES = {name.lower(): name for name in LENGTHS}


@define(eq=False)
class Entry:
    """One clip of a file, and what is wrong with it."""

    title: str
    """As the file calls it."""
    name: str | None = None
    """As the contract calls it."""
    clip: Clip | None = None
    problems: list[Problem] = Factory(list)

    @property
    def frames(self) -> int:
        return self.clip.frames if self.clip else 0


def read_entries(file: ClipFile, built_in: Repertoire) -> list[Entry]:
    entries: list[Entry] = []
    for title in file.clip_names:
        entry = Entry(title)
        match = _NAME.fullmatch(title.strip())
        name = _NAMES.get(match["name"].lower()) if match else None
        if name is None:
            near = difflib.get_close_matches(title, [PREFIX + each for each in LENGTHS], 1, 0.4)
            hint = f"; did you mean {near[0]}?" if near else ""
            entry.problems.append(Problem(title, f"no clip has this name{hint}"))
        elif any(each.name == name for each in entries):
            entry.problems.append(Problem(title, f"the file already has a {PREFIX}{name}"))
        else:
            entry.name = name
        try:
            entry.clip = file.clip(title, built_in.skeleton)
        except ValueError as error:
            entry.problems.append(Problem(title, str(error)))
        entries.append(entry)
    return entries


def with_entries(built_in: Repertoire, entries: Iterable[Entry]) -> Repertoire:
    clips = {entry.name: entry.clip for entry in entries if entry.name and entry.clip}
    return evolve(built_in, clips={**built_in.clips, **clips})


def review(built_in: Repertoire, entries: list[Entry]) -> Repertoire:
    """Note each entry's problems, and return the set that was judged."""
    blame(timing.lengths(with_entries(built_in, entries)), entries)
    # The other checks go by frame numbers, which mean nothing in a clip of the wrong length.
    timed = [entry for entry in entries if not entry.problems]
    judged = with_entries(built_in, timed)
    blame((problem for check in CHECKS for problem in check(judged)), timed)
    return judged


def blame(problems: Iterable[Problem], entries: Iterable[Entry]) -> None:
    named: Mapping[str | None, Entry] = {entry.name: entry for entry in entries if entry.clip}
    for problem in problems:
        for name in [problem.clip] if problem.clip in named else problem.against:
            if name in named:
                named[name].problems.append(problem)


def accept(built_in: Repertoire, entries: list[Entry]) -> Repertoire:
    """The built-in set with every sound entry in it. The rest are left with their problems."""
    sound = [entry for entry in entries if not entry.problems]
    while sound:
        judged = review(built_in, sound)
        if not any(entry.problems for entry in sound):
            return judged
        # Putting a built-in clip back can fault a neighbour that matched the one refused.
        sound = [entry for entry in sound if not entry.problems]
    return built_in
