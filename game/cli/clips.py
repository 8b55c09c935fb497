"""The artists' tool: view and check clips and models, fit a take, or write a rig to work in."""

import argparse
import json
from contextlib import closing
from pathlib import Path

from game.animation.checks.contracts import Contract
from game.animation.checks.review import CheckedClip
from game.animation.clip_files import BOSS_CLIPS, FIGHTER_CLIPS, fighter_contract
from game.cli import options
from game.platform.engine import Engine, NoScreenError
from game.platform.errors import UserError
from game.shell.settings import usual_language
from game.storage.outputs import CONTACT_SHEET
from game.storage.pictures import save_picture
from game.tools.clips.fit import clip_named, fit_take
from game.tools.clips.models import Content, ModelReport, content_of
from game.tools.clips.preview import Preview
from game.tools.clips.report import ClipReport, judge, load_entries
from game.tools.clips.rig import write_rig
from game.tools.clips.sheet import CELL, contact_sheet, model_sheet
from game.tools.clips.viewer import ClipViewer, WatchedFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about_model = "clips, a character or an arena, as glTF, VRM, FBX or BVH; default: our clips"
    add("model", type=Path, nargs="?", metavar="MODEL", help=about_model)
    add("--bosses", action="store_true", help="with no MODEL, take the bosses' built-in clips")
    add("--as", dest="content", choices=[*map(str, Content)], help="default: what MODEL looks like")
    add("--take", metavar="NAME", help="only this one of its takes")
    add("--map", type=Path, metavar="X.toml", help="its bones; default: MODEL's name + .bones.toml")
    add("--size", type=options.size, metavar="WxH", help="of the viewer's window")
    add("--check", action="store_true", help="test the contract, and exit 1 if it is broken")
    add("--sheet", type=Path, metavar="X.png", help="write a contact sheet")
    add("--json", action="store_true", help="--check, with the verdict as one JSON object")
    add("--fit", metavar="CLIP", help="make the take into this clip, such as Punch_StraightR")
    add("--out", type=Path, metavar="X.glb", help="where --fit writes")
    add("--own-wind-up", action="store_true", help="have --fit keep the take's own frames 0 to 12")
    add("--rig", type=Path, metavar="FOLDER", help="write fighter.blend and fighter.fbx to work in")
    add("--blender", metavar="PROGRAM", help="the Blender that --rig runs; default: on the PATH")


def run(args: argparse.Namespace) -> int:
    try:
        return _rig(args) if args.rig else _fit(args) if args.fit else _review(args)
    except UserError as error:
        if args.json:
            print(json.dumps({"ok": False, "error": str(error), "clips": []}))
        raise


def _review(args: argparse.Namespace) -> int:
    if args.out or args.own_wind_up:
        raise UserError("--out and --own-wind-up go with --fit CLIP")
    path = args.model or (BOSS_CLIPS if args.bosses else FIGHTER_CLIPS)
    content, checking = _content(args), args.check or args.json
    if not (checking or args.sheet):
        return _view(path, content, args)
    if args.sheet:
        CONTACT_SHEET.check(args.sheet)
    report = _on_clips(path, args) if content is Content.CLIPS else _on_model(path, content, args)
    if checking:
        print(json.dumps(report.as_json()) if args.json else "\n".join(report.lines()))
    return int(checking and not report.ok)


def _content(args: argparse.Namespace) -> Content:
    """Return what the model is to be judged as."""
    about_clips = not args.model or args.take or args.map
    if args.content == Content.CLIPS or (about_clips and not args.content):
        return Content.CLIPS
    if about_clips:
        raise UserError(
            f"--as {args.content} needs a MODEL, and goes with neither --take nor --map"
        )
    # Even under --as, a file that cannot be read is bad input and not a failed check.
    likeliest = content_of(args.model)
    return Content(args.content or likeliest)


def _on_clips(path: Path, args: argparse.Namespace) -> ClipReport:
    contract, entries = load_entries(path, args.take, args.map)
    with closing(Engine(offscreen=True, size=CELL)) as engine:
        return _judged(engine, contract, entries, args.sheet, mark_own=bool(args.model))


def _on_model(path: Path, content: Content, args: argparse.Namespace) -> ModelReport:
    with closing(Engine(offscreen=True, size=CELL)) as engine:
        preview = Preview(engine, judge(engine, fighter_contract(), []))
        model = ModelReport.of(path, content, preview.art)
        if args.sheet and model.ok:
            save_picture(model_sheet(engine, preview, model), args.sheet, CONTACT_SHEET)
        elif args.sheet and not (args.check or args.json):
            raise UserError(f"{path}: {model.problem}")
    return model


def _fit(args: argparse.Namespace) -> int:
    """Fit the take and write the clip, even if it still has problems for the artist to mend."""
    if not (args.model and args.out):
        raise UserError("--fit needs a MODEL to read and an --out X.glb to write")
    name = clip_named(args.fit)
    if args.sheet:
        CONTACT_SHEET.check(args.sheet)
    with closing(Engine(offscreen=True, size=CELL)) as engine:
        take = args.model, args.take, args.map
        changes = fit_take(engine, *take, name, args.own_wind_up, args.out)
        report = _judged(engine, *load_entries(args.out), args.sheet)
    if args.json:
        print(json.dumps(report.as_json() | {"out": str(args.out), "changes": changes}))
        return 0
    problems = [f"  {problem}" for entry in report.entries for problem in entry.problems]
    if problems:
        print(f"{name} does not fit yet. A draft is in {args.out}. So far, this:")
    else:
        print(f"Wrote {name} to {args.out}. To fit it, this:")
    print(*(f"  {change}" for change in changes), sep="\n")
    print(
        "It fails --check until you mend:" if problems else "It passes --check.",
        *problems,
        sep="\n",
    )
    return 0


def _rig(args: argparse.Namespace) -> int:
    written = [str(path) for path in write_rig(args.rig, args.blender)]
    print(json.dumps({"ok": True, "files": written}) if args.json else "\n".join(written))
    return 0


def _judged(
    engine: Engine,
    contract: Contract,
    entries: list[CheckedClip],
    sheet: Path | None,
    mark_own: bool = True,
) -> ClipReport:
    report = judge(engine, contract, entries)
    if sheet:
        save_picture(contact_sheet(engine, Preview(engine, report), mark_own), sheet, CONTACT_SHEET)
    return report


def _view(path: Path, content: Content, args: argparse.Namespace) -> int:
    # A bad file is refused before any window opens.
    file = WatchedFile(path, args.take, args.map, content)
    try:
        engine = Engine(offscreen=False, size=args.size)
    except NoScreenError as error:
        raise UserError(f"{error}; --check and --sheet need none") from error
    with closing(engine), closing(ClipViewer(engine, file, usual_language())) as viewer:
        viewer.run()
    return 0
