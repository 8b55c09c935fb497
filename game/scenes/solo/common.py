"""What the boss modes' scenes share."""

from game.devices.bands import SLOTS, SlotState
from game.scenes.context import Context
from game.scenes.solo.show import faces_of
from game.storage.scores import Entry, load_scores
from ui.pen import Pen
from ui.solo.stickers import Faces, draw_no_band


def chosen_faces(context: Context) -> Faces:
    return faces_of(context.stage, context.settings.setup.characters)


def read_scores(context: Context) -> list[Entry]:
    """Afresh, since another copy of the game may have added some."""
    entries, notices = load_scores()
    for notice in notices:
        context.warn(notice)
    return entries


def draw_watermark(context: Context, pen: Pen) -> None:
    if all(context.bands.state(slot) is not SlotState.CONNECTED for slot in SLOTS):
        draw_no_band(pen)
