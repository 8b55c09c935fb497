"""Units, and column names reduced so that their spellings compare."""

import math
import re
import unicodedata

from sensors.motion.samples import GRAVITY

SECONDS = {
    **dict.fromkeys(("s", "sec", "secs", "seconds"), 1.0),
    **dict.fromkeys(("ms", "msec", "millis", "milliseconds"), 1e-3),
    **dict.fromkeys(("us", "usec", "micros", "microseconds"), 1e-6),
    **dict.fromkeys(("ns", "nsec", "nanos", "nanoseconds"), 1e-9),
}
"""The length of each unit of time."""
PER_G = {"g": 1.0, "mg": 1000.0, **dict.fromkeys(("ms2", "mps2", "mss"), GRAVITY)}
"""What a still sensor reads in each unit of acceleration."""
PER_DPS = {
    **dict.fromkeys(("dps", "degs", "degsec"), 1.0),
    **dict.fromkeys(("rads", "radps", "radsec"), math.pi / 180),
}
"""What one degree a second reads in each unit of rotation."""

_SYMBOLS = str.maketrans({"\N{GREEK SMALL LETTER MU}": "u", "°": "deg"})
_CHINESE = {
    "时间": "time",
    "時間": "time",
    "设备名称": "devicename",
    "加速度": "acc",
    "角速度": "gyro",
}
"""The words that WitMotion's Chinese headers start with."""


def plain(name: str) -> str:
    """Reduce a name to lower-case letters and digits: `Acc_X (m/s²)` becomes `accxms2`."""
    name = unicodedata.normalize("NFKC", name).lower().translate(_SYMBOLS)
    english = next((word for start, word in _CHINESE.items() if name.startswith(start)), "")
    return english + re.sub(r"[^a-z0-9]", "", name)
