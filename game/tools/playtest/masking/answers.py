"""Answers to the masking test: one small file for each person, in a folder for each match."""

from collections.abc import Callable
from pathlib import Path

from attrs import frozen

from game.platform.errors import UserError, blaming, warn
from game.platform.folders import home
from game.storage.kept import load_kept, stored_files
from game.tools.playtest.masking.answer_files import read_answers, write_answers
from game.tools.playtest.masking.codes import options_of, read_code, tidy_code
from game.tools.playtest.masking.quiz import QuizMaker, QuizOptions

LONGEST_VIEWER = 40


@frozen
class AnswerSheet:
    """One person's answers to a masking test: the option that they chose for each clip."""

    viewer: str
    code: str
    options: QuizOptions
    answers: tuple[int, ...]

    @classmethod
    def read(cls, maker: QuizMaker, typed_code: str, viewer: str = "") -> "AnswerSheet":
        """Decode a typed answer code, or raise `ValueError` if it is not for this match."""
        code = tidy_code(typed_code)
        options = options_of(code)
        # Half of a surrogate pair, which JSON allows, could not be written out again.
        name = viewer[:LONGEST_VIEWER].strip().encode(errors="replace").decode()
        return cls(name, code, options, read_code(maker.quiz(options), code))


def folder_for(maker: QuizMaker) -> Path:
    """Return the folder that holds the answers to this match's tests."""
    return home() / "masking" / maker.match


def load_sheet(path: Path, maker: QuizMaker, encoding: str | None = None) -> AnswerSheet:
    viewer, code = read_answers(path, encoding)
    with blaming(path):
        return AnswerSheet.read(maker, code, viewer)


def save_sheet(sheet: AnswerSheet, maker: QuizMaker) -> None:
    """Save one person's answers.

    Saving the same code again changes nothing, except for the name.
    """
    path = folder_for(maker) / f"{sheet.code}.json"
    stored = load_kept(path, lambda path: load_sheet(path, maker), warn)
    if sheet.viewer or not stored:
        write_answers(path, sheet.viewer, sheet.code)


def saved_sheets(maker: QuizMaker, warn: Callable[[str], None] = warn) -> list[AnswerSheet]:
    """Return the answers saved for this match, with a warning for each file that cannot be used."""
    sheets = {}
    for path in stored_files(folder_for(maker), "*.json"):
        try:
            sheet = load_sheet(path, maker)
            sheets[sheet.code] = sheet
        except UserError as error:
            warn(str(error))
    return list(sheets.values())
