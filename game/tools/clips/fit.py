"""`clips --fit`, which turns anyone's take into a file with one of our clips."""

from collections.abc import Iterable
from pathlib import Path

from game.animation.checks.problems import STRIKE_HANDS
from game.animation.clip_files import built_in_library, fighter_contract
from game.animation.contract import ACTING_LENGTHS, LENGTHS, PREFIX
from game.animation.takes import ClipFile, ClipWriter
from game.platform.engine import Engine
from game.platform.errors import UserError, blaming
from game.storage.outputs import FITTED_CLIP
from game.tools.clips.fitting import Fitted, Fitter
from game.tools.clips.punch_fitting import PunchFitter
from game.tools.clips.report import count_problems


def clip_named(word: str) -> str:
    """Return the clip's name that `word` means, in any letter case and with or without a prefix."""
    names = {name.lower(): name for name in (*LENGTHS, *ACTING_LENGTHS)}
    if not (name := names.get(word.strip().lower().removeprefix(PREFIX.lower()))):
        choices = ", ".join(names.values())
        raise UserError(f'--fit: no clip is called "{word}"; choose from {choices}')
    return name


def fit_take(
    engine: Engine,
    source: Path,
    take: str | None,
    bone_map: Path | None,
    name: str,
    own_wind_up: bool,
    out: Path,
) -> list[str]:
    """Make a take in `source` into the game's clip `name`, and write it to `out`.

    Return a line for each change made. `own_wind_up` keeps a punch's own wind-up frames.
    """
    FITTED_CLIP.check(out)
    if out.exists() and source.exists() and out.samefile(source):
        raise UserError(f"{out}: is the file being read; choose another name")
    library = built_in_library()
    file = ClipFile(source, library, bone_map)
    fitter = (
        PunchFitter(library, name, own_wind_up) if name in STRIKE_HANDS else Fitter(library, name)
    )
    with blaming(source):
        title = file.find(take)
    with blaming(f"{source}: {title}"):
        fitted = _best(engine, name, fitter.attempts(file.clip(title)))
    writer = ClipWriter(library.skeleton, FITTED_CLIP.name)
    FITTED_CLIP.write(out, writer.add_clips({PREFIX + name: fitted.clip}).to_bytes())
    return [f"read the take {title}", *fitted.changes]


def _best(engine: Engine, name: str, attempts: Iterable[Fitted]) -> Fitted:
    """Return the first attempt that has no problem, or else the first of those with the fewest."""
    contract, faulty = fighter_contract(), []
    for attempt in attempts:
        if not (problems := count_problems(engine, contract, name, attempt.clip)):
            return attempt
        faulty.append((problems, attempt))
    return min(faulty, key=lambda each: each[0])[1]
