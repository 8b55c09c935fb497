"""Judging an artist's clips, with the built-in ones standing in for any that they leave out."""

import difflib
import re
from collections.abc import Iterable, Mapping

import numpy as np
from attrs import Factory, define, evolve

from game.animation.checks import timing
from game.animation.checks.contracts import Contract
from game.animation.checks.problems import SAME_PLACE, ClipCheck, Problem
from game.animation.checks.stance_migration import adapted
from game.animation.contract import ClipLibrary, is_optional
from game.animation.poses import Clip
from game.animation.takes import ClipFile, bare

# Blender adds the armature's name to an action that it imports, and a number to a copy.
_EDITORS_SUFFIX = re.compile(r"(_Fighter)?(\.\d{3})?$")


@define(eq=False)
class CheckedClip:
    """One clip of a file, and what is wrong with it."""

    title: str
    """The clip's name in the file."""
    name: str | None = None
    """The clip's name in the contract, or None if it stands for none of the contract's clips."""
    clip: Clip | None = None
    problems: list[Problem] = Factory(list)

    @property
    def frames(self) -> int:
        return self.clip.frames if self.clip else 0


def read_entries(file: ClipFile, contract: Contract) -> list[CheckedClip]:
    """Read each clip of a file, noting a problem for any misnamed, repeated or unreadable one."""
    titles = {contract.prefix + name: name for name in contract.lengths}
    names = {title.lower(): name for title, name in titles.items()}
    entries: list[CheckedClip] = []
    for title in file.clip_names:
        entry = CheckedClip(title)
        name = names.get(_EDITORS_SUFFIX.sub("", bare(title)).lower())
        if name is None:
            near = difflib.get_close_matches(bare(title), titles, 1, 0.6)
            hint = f"; did you mean {near[0]}?" if near else "; --fit makes one from a take"
            entry.problems.append(Problem(title, f"no clip has this name{hint}"))
        elif any(each.name == name for each in entries):
            entry.problems.append(Problem(title, f"the file already has a {contract.prefix}{name}"))
        else:
            entry.name = name
        try:
            entry.clip = file.clip(title)
        except ValueError as error:
            entry.problems.append(Problem(title, str(error)))
        entries.append(entry)
    return entries


def with_entries(built_in: ClipLibrary, entries: Iterable[CheckedClip]) -> ClipLibrary:
    """Return a copy of `built_in` in which the entries' clips replace those of the same names."""
    clips = {entry.name: entry.clip for entry in entries if entry.name and entry.clip}
    return evolve(built_in.with_clips(clips), replaced=built_in.replaced | set(clips))


def review(contract: Contract, entries: list[CheckedClip], *more: ClipCheck) -> ClipLibrary:
    """Check the entries, add to each one's `problems`, and return the library that was judged.

    An entry that was sound beside the first release's clips is sound still, and its clip is fitted
    to today's.
    """
    copies = [evolve(entry, problems=list(entry.problems)) for entry in entries]
    judged = _judge(contract, contract.built_in, entries, more)
    if not any(entry.problems for entry in entries):
        return judged
    then = contract.earlier()
    _judge(contract, then, copies, more)
    for entry, copy in zip(entries, copies, strict=True):
        if entry.name and entry.clip and not copy.problems:
            entry.clip, entry.problems = (
                adapted(entry.name, entry.clip, then, contract.built_in),
                [],
            )
        elif entry.problems and len(copy.problems) < len(entry.problems):
            entry.problems = copy.problems
    return with_entries(contract.built_in, (entry for entry in entries if not entry.problems))


def _judge(
    contract: Contract, others: ClipLibrary, entries: list[CheckedClip], more: Iterable[ClipCheck]
) -> ClipLibrary:
    given = with_entries(others, entries)
    lengths = {name: frames for name, frames in contract.lengths.items() if name in given.replaced}
    blame(timing.lengths(lengths, given), entries)
    # The other checks go by frame numbers, which mean nothing in a clip of the wrong length.
    timed = [entry for entry in entries if not entry.problems]
    judged = with_entries(others, timed)
    blame((problem for check in (*contract.checks, *more) for problem in check(judged)), timed)
    return judged


def blame(problems: Iterable[Problem], entries: Iterable[CheckedClip]) -> None:
    """Add each problem to its clip's entry or, failing that, to those it was measured against.

    An optional clip blames no other, since a set that leaves it out was not made to go with it.
    """
    named: Mapping[str | None, CheckedClip] = {entry.name: entry for entry in entries if entry.clip}
    for problem in problems:
        answers_itself = problem.clip in named or is_optional(problem.clip)
        for name in [problem.clip] if answers_itself else problem.against:
            if name in named:
                named[name].problems.append(problem)


def accept(contract: Contract, entries: list[CheckedClip]) -> ClipLibrary:
    """Return the built-in clips with every sound entry in place. The rest keep their problems."""
    sound = [entry for entry in entries if not entry.problems]
    while sound:
        judged = review(contract, sound)
        if not any(entry.problems for entry in sound):
            return evolve(judged, replaced=edited(judged, contract.built_in))
        # Putting a built-in clip back can fault a neighbour that matched the one refused.
        sound = [entry for entry in sound if not entry.problems]
    return contract.built_in


def edited(library: ClipLibrary, built_in: ClipLibrary) -> frozenset[str]:
    """Return the replaced clips that differ from ours. Artists export the untouched ones too."""

    def untouched(name: str) -> bool:
        theirs, ours = (library.skeleton.paths(each.clips[name]) for each in (library, built_in))
        return theirs.shape == ours.shape and bool(np.abs(theirs - ours).max() < SAME_PLACE)

    return frozenset(name for name in library.replaced if not untouched(name))
