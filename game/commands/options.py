"""Kinds of argument that several commands take."""

import argparse
import re

SMALLEST, LARGEST = 64, 8192


def size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", text.strip().lower()):
        width, height = int(found[1]), int(found[2])
        if min(width, height) >= SMALLEST and max(width, height) <= LARGEST:
            return width, height
    raise argparse.ArgumentTypeError(
        f"must be a width and a height from {SMALLEST} to {LARGEST}, such as 1280x720"
    )
