"""How finely the 3D picture is drawn. No level leaves out anything that a player reads."""

from enum import StrEnum
from statistics import median


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"

    @property
    def tallest_buffer(self) -> int:
        """The greatest height, in pixels, at which the 3D picture is drawn at this quality."""
        return _TALLEST[self]

    @property
    def detail(self) -> int:
        """The meshes' level of detail, where 0 is the finest. One's own arms are a level finer."""
        return _DETAIL[self]

    @property
    def multisampled(self) -> bool:
        """Whether edges are anti-aliased at this quality."""
        return self is Quality.HIGH


_TALLEST = {Quality.LOW: 540, Quality.MEDIUM: 1080, Quality.HIGH: 2160}
_DETAIL = {Quality.LOW: 3, Quality.MEDIUM: 2, Quality.HIGH: 0}

SLOW_FRAME_SECONDS, QUICK_FRAME_SECONDS = 1 / 55, 1 / 130
JUDGED_FRAMES, JUDGED_SECONDS, FEWEST_FRAMES = 60, 1.5, 5
FIRST_PATIENCE, BACK_OFF = 5, 4


class QualityGovernor:
    """The chooser of the quality, which lowers it while frames are slow and raises it when quick.

    Each step down makes it wait longer before the next step up, so that it soon settles.
    """

    def __init__(self, quality: Quality, automatic: bool) -> None:
        self.quality = quality
        self._automatic = automatic
        self._frames: list[float] = []
        self._quick_spells, self._patience = 0, FIRST_PATIENCE

    def note_frame(self, seconds: float) -> None:
        """Note how long a frame's work took, and change `quality` if that is automatic and due.

        `seconds` leaves out any wait for the screen.
        """
        frames = self._frames
        frames += [seconds] * self._automatic
        enough = len(frames) == JUDGED_FRAMES or sum(frames) > JUDGED_SECONDS
        if not enough or len(frames) < FEWEST_FRAMES:
            return
        usual, self._frames = median(frames), []
        self._quick_spells = self._quick_spells + 1 if usual < QUICK_FRAME_SECONDS else 0
        levels = list(Quality)
        if usual > SLOW_FRAME_SECONDS and self.quality is not Quality.LOW:
            self.quality = levels[levels.index(self.quality) - 1]
            self._patience *= BACK_OFF
        elif self._quick_spells >= self._patience and self.quality is not Quality.HIGH:
            self.quality, self._quick_spells = levels[levels.index(self.quality) + 1], 0
