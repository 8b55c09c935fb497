"""`clips --fit`, which turns anyone's take into a file with one of our clips."""

from pathlib import Path

from game.animation.clip_files import built_in_library
from game.animation.contract import LENGTHS, PREFIX
from game.animation.takes import ClipFile, ClipWriter
from game.platform.errors import UserError, blaming
from game.storage.outputs import FITTED_CLIP
from game.tools.clips.fitting import Fitter


def clip_named(word: str) -> str:
    """Return the clip's name that `word` means, in any letter case and with or without a prefix."""
    names = {name.lower(): name for name in LENGTHS}
    if not (name := names.get(word.strip().lower().removeprefix(PREFIX.lower()))):
        raise UserError(f'--fit: no clip is called "{word}"; choose from {", ".join(LENGTHS)}')
    return name


def fit_take(
    source: Path, take: str | None, bone_map: Path | None, name: str, own_wind_up: bool, out: Path
) -> list[str]:
    """Make a take in `source` into the game's clip `name`, and write it to `out`.

    Return a line for each change made. `own_wind_up` keeps a punch's own wind-up frames.
    """
    FITTED_CLIP.check(out)
    if out.exists() and source.exists() and out.samefile(source):
        raise UserError(f"{out}: is the file being read; choose another name")
    library = built_in_library()
    file, fitter = ClipFile(source, library, bone_map), Fitter(library, name)
    with blaming(source):
        title = file.find(take)
    with blaming(f"{source}: {title}"):
        clip = fitter.fit(file.clip(title), own_wind_up)
    writer = ClipWriter(library.skeleton, FITTED_CLIP.name)
    FITTED_CLIP.write(out, writer.add_clips({PREFIX + name: clip}).to_bytes())
    return [f"read the take {title}", *fitter.changes]
