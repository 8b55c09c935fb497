"""One person's answers as a code short enough to read off a phone, such as 1K7Q-D0XA-M41T.

Its digits are: the options (1), a random serial (3), the answers at five to a digit, and a check
(4) that depends on the clips too. `html/quiz.js` writes the same code.
"""

import re
import secrets
from collections.abc import Sequence

from game.tools.playtest.masking.quiz import CLIP_COUNTS, EDITIONS, Quiz, QuizOptions
from rules.core.reading import narrow

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011", "- \t")
BITS = 5
HEAD_DIGITS = CHECK_DIGITS = GROUP = 4
MODULUS = 1_048_573
"""The largest prime that fits the check's digits."""
OPTIONS = [
    QuizOptions(hard, clips, edition)
    for edition in EDITIONS
    for hard in (False, True)
    for clips in CLIP_COUNTS
]
"""The options that each first digit of a code stands for. Spare digits are for later versions."""
LONGEST = 16


def write_code(quiz: Quiz, answers: Sequence[int]) -> str:
    """Return a code for one person's answers. Its random serial tells equal answers apart."""
    serial = [secrets.randbelow(len(DIGITS)) for _ in range(HEAD_DIGITS - 1)]
    packed = [
        sum(answer << place for place, answer in enumerate(answers[start : start + BITS]))
        for start in range(0, len(answers), BITS)
    ]
    digits = [OPTIONS.index(quiz.options), *serial, *packed]
    return tidy_code("".join(DIGITS[digit] for digit in digits + _check(quiz, digits)))


def tidy_code(typed: str) -> str:
    """Return a typed code in capitals and groups of four. A malformed one raises `ValueError`."""
    plain = narrow(typed).strip().upper().translate(LOOKALIKES)
    if not re.fullmatch(f"[{DIGITS}]{{{HEAD_DIGITS + CHECK_DIGITS + 1},{LONGEST}}}", plain):
        raise ValueError("the code is not of the form 1K7Q-D0XA-M41T")
    return "-".join(plain[start : start + GROUP] for start in range(0, len(plain), GROUP))


def options_of(code: str) -> QuizOptions:
    """Return the options of the test that a tidied code answers, from its first digit."""
    if DIGITS.index(code[0]) >= len(OPTIONS):
        raise ValueError("the code is mistyped, or is from a newer Dual Fist")
    return OPTIONS[DIGITS.index(code[0])]


def read_code(quiz: Quiz, code: str) -> tuple[int, ...]:
    """Return the answers in a tidied code, or raise `ValueError` if it is not for this quiz."""
    digits = [DIGITS.index(digit) for digit in code.replace("-", "")]
    body, check = digits[:-CHECK_DIGITS], digits[-CHECK_DIGITS:]
    answers = [digit >> place & 1 for digit in body[HEAD_DIGITS:] for place in range(BITS)]
    if check != _check(quiz, body) or not 0 <= len(answers) - len(quiz.moments) < BITS:
        raise ValueError("the code is mistyped, or answers the test of another match")
    return tuple(answers[: len(quiz.moments)])


def _check(quiz: Quiz, digits: Sequence[int]) -> list[int]:
    total = quiz.key % MODULUS
    for digit in digits:
        total = (total * len(DIGITS) + digit) % MODULUS
    return [total >> BITS * place & len(DIGITS) - 1 for place in range(CHECK_DIGITS)]
