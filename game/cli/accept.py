"""The text-masking test: give it in the game or as a web page, and report on the answers."""

import argparse
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from game.app import App
from game.cli import options
from game.match.replay_files import ReplayLoader, saved_replays
from game.modes.registry import all_modes
from game.platform.console import complain
from game.platform.engine import NoScreenError
from game.platform.errors import UserError, warn
from game.platform.folders import home
from game.storage.owners import record_output
from game.tools.playtest.masking.answers import (
    AnswerSheet,
    folder_for,
    load_sheet,
    save_sheet,
    saved_sheets,
)
from game.tools.playtest.masking.marking import Marking, QuizVerdict
from game.tools.playtest.masking.page import QUIZ_PAGE, quiz_page
from game.tools.playtest.masking.quiz import CLIP_COUNTS, Quiz, QuizMaker, QuizOptions
from game.tools.playtest.masking.report import REPORT_PAGE, report_page, report_table, report_text
from game.tools.playtest.masking.scenes import QuizScene


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--html", type=Path, metavar="X.html", help="write the test as one page that works offline")
    add("--hard", action="store_true", help="hide the HUD too, and drop the questions that need it")
    add(
        "--clips",
        type=int,
        choices=CLIP_COUNTS,
        default=QuizOptions().clips,
        help="for each question (default: %(default)s)",
    )
    add(
        "--answers",
        nargs="+",
        action="extend",
        default=[],
        metavar="CODE",
        help="hand in codes or saved files from the page, and print the results",
    )
    add("--report", type=Path, metavar="X.html", help="write the results, with the missed moments")
    add("--json", action="store_true", help="print the results as JSON")
    add(
        "--size", type=options.size, metavar="WxH", help="of the clips (default: 576x324) or window"
    )
    options.add_replay_file(parser, "the latest replay")
    parser.epilog = "When it reports, the exit status is 0 if the test passed, and otherwise 1."


def run(args: argparse.Namespace) -> int:
    reporting = args.answers or args.report or args.json
    if reporting and args.html:
        raise UserError("make the test with --html first, and report on its answers afterwards")
    args.file = args.file or _latest_replay()
    replay = options.drawable_replay(args)
    maker = QuizMaker(replay)
    for output, path in ((QUIZ_PAGE, args.html), (REPORT_PAGE, args.report)):
        if path:
            output.check(path)
    if reporting:
        return _report(args, maker)
    quiz = maker.quiz(QuizOptions(args.hard, args.clips))
    if not quiz.moments:
        raise UserError(f"{args.file}: the match is too short to ask anything about")
    for question in quiz.unasked:
        warn(f'{args.file}: too few fair moments, so "{question.asks.english}" is left out')
    if args.html:
        _write_page(args, quiz, args.html)
    else:
        _give_in_game(args, maker, quiz)
    return 0


def _latest_replay() -> Path:
    """Return the newest readable replay of a mode that has masking questions."""
    modes = all_modes()
    for path in saved_replays():
        with suppress(UserError):
            if modes[ReplayLoader(modes).read(path).mode].questions:
                print(f"The latest replay: {path}", file=sys.stderr)
                return path
    raise UserError(f"{home() / 'replays'}: there is no replay yet; play a match, or name a file")


def _give_in_game(args: argparse.Namespace, maker: QuizMaker, quiz: Quiz) -> None:
    try:
        with App.start(size=args.size) as app:
            app.settings.language = options.language(args)
            app.leave_settings_unsaved()
            app.stack.open(QuizScene(maker, quiz.options, app.navigator.presenter_of))
            app.loop.run()
    except NoScreenError as error:
        complain(f"{error}, so the test is written as a web page")
        _write_page(args, quiz, folder_for(maker) / ("hard.html" if args.hard else "test.html"))
    else:
        for marking in _markings(maker):
            print(report_text(marking, args.file))


def _write_page(args: argparse.Namespace, quiz: Quiz, path: Path) -> None:
    QUIZ_PAGE.write(path, quiz_page(quiz, args.size, options.language(args)).encode())
    print(f"{len(quiz.moments)} clips: {path}")


def _report(args: argparse.Namespace, maker: QuizMaker) -> int:
    for sheet in [_handed_in(given, maker, args.encoding) for given in args.answers]:
        save_sheet(sheet, maker)
    if not (markings := _markings(maker)):
        raise UserError(f"{args.file}: nobody has answered yet; hand in codes with --answers")
    if args.report:
        page = report_page(args.file, markings, args.size, options.language(args))
        REPORT_PAGE.write(args.report, page.encode(errors="replace"))
        record_output(args.report, (each.viewer for it in markings for each in it.sheets))
    if args.json:
        print(json.dumps({"match": maker.match, "tests": list(map(report_table, markings))}))
    else:
        print("\n\n".join(report_text(each, args.file) for each in markings))
    return int(any(marking.verdict is not QuizVerdict.PASS for marking in markings))


def _handed_in(given: str, maker: QuizMaker, encoding: str) -> AnswerSheet:
    if os.path.lexists(given):
        return load_sheet(Path(given), maker, encoding)
    try:
        return AnswerSheet.read(maker, given)
    except ValueError as error:
        raise UserError(f"{given}: there is no such file, and {error}") from error


def _markings(maker: QuizMaker) -> list[Marking]:
    sheets = saved_sheets(maker)
    return [
        Marking(maker.quiz(taken), [sheet for sheet in sheets if sheet.options == taken])
        for taken in sorted({sheet.options for sheet in sheets})
    ]
