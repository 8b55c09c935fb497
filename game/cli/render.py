"""Draw a script or replay as its players see it: single ticks as pictures, or all as a video."""

import argparse
import re
from pathlib import Path

from game.cli import options
from game.match.offscreen import OffscreenRenderer
from game.modes.registry import all_beasts
from game.platform.errors import UserError
from game.storage.outputs import FRAME, VIDEO
from game.storage.owners import record_output
from game.storage.pictures import save_picture
from game.storage.video import find_ffmpeg
from game.tools.replay_renderer import ReplayRenderer, presenter_class

TICK = "{tick}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--tick", type=_ticks, metavar="N", help=f"or N,N,... when --out has {TICK} in it")
    add("--out", type=Path, metavar="X.png", help="the picture of that tick, once it is settled")
    add("--video", type=Path, metavar="X.mp4", help="the whole match, with its sound; needs ffmpeg")
    add("--mask-text", action="store_true", help="hide every word and digit")
    add("--no-hud", action="store_true", help="draw only the 3D picture")
    add("--size", type=options.size, default=(1920, 1080), metavar="WxH", help="default: 1920x1080")
    options.add_replay_file(parser)


def run(args: argparse.Namespace) -> int:
    pictures = _pictures(args)
    replay = options.drawable_replay(args)
    if args.video:
        VIDEO.check(args.video)

    if pictures and max(pictures) > (last := presenter_class(replay).tick_range(replay).stop - 1):
        known = f"its ticks run from 0 to {last}" if last >= 0 else "it has no ticks"
        raise UserError(f"{args.file}: there is no tick {max(pictures)}; {known}")
    ffmpeg = find_ffmpeg() if args.video else ""
    with OffscreenRenderer.start(
        all_beasts(), args.size, options.language(args), args.mask_text
    ) as offscreen:
        renderer = ReplayRenderer(offscreen, replay, hud=not args.no_hud)
        for tick, path in sorted(pictures.items()):
            save_picture(renderer.frame(tick), path)
        if args.video:
            renderer.save_video(args.video, ffmpeg)
            record_output(args.video, replay.participants_names)
    return 0


def _pictures(args: argparse.Namespace) -> dict[int, Path]:
    if args.video and not (args.tick or args.out):
        return {}
    if not (args.tick and args.out):
        raise UserError("give both --tick and --out for a picture, or --video for the whole match")
    if len(set(args.tick)) > 1 and TICK not in str(args.out):
        raise UserError(f"{args.out}: must have {TICK} in it, since several ticks were given")
    pictures = {tick: Path(str(args.out).replace(TICK, str(tick))) for tick in args.tick}
    for path in pictures.values():
        FRAME.check(path)
    return pictures


def _ticks(text: str) -> list[int]:
    if not re.fullmatch(r" *[0-9]{1,9} *(, *[0-9]{1,9} *)*", text):
        raise argparse.ArgumentTypeError("must be ticks from 0 up, such as 30 or 29,30,31")
    return [int(tick) for tick in text.split(",")]
