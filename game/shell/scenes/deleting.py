"""Asking whether to delete a player, with a list of what would go."""

from collections.abc import Callable

from game.players.kinds import Fate
from game.players.sweep import Outcome
from game.players.upkeep import Upkeep
from game.shell.scene import Page
from ui.pages import deleting as page
from ui.pages.common import back_button
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


class DeletingScene(Page):
    """The page that lists what deleting a player would remove, and calls `delete` if confirmed."""

    title = "Delete?"
    takes_gestures = True

    def __init__(self, upkeep: Upkeep, name: str, delete: Callable[[], object]) -> None:
        self._name, self._delete = name, delete
        self.preview = upkeep.preview(name)
        self._goes: page.Counts = {k.label: None for k in reversed(upkeep.kinds) if k.label}
        self._stays: page.Counts | None = None
        self._unsure = 0

    def buttons(self) -> list[Button]:
        keep, delete = page.keep_button(self.go_back), page.delete_button(self._delete)
        return [keep, delete, back_button(self.go_back)]

    def tick(self) -> None:
        """Fill in the counts of what would go and stay, once the background preview has them."""
        super().tick()
        if self._stays is None and (outcome := self.preview.outcome):
            self._goes, self._stays = _counts(outcome, Fate.DELETED), _counts(outcome, Fate.CHANGED)
            self._unsure = len(outcome.unsure)

    def leave(self) -> None:
        """Cancel the background preview of what would be deleted."""
        self.preview.cancel()

    def draw_page(self, pen: Pen) -> None:
        page.draw_deleting(pen, self._name, self._goes, self._stays, self._unsure)


def _counts(outcome: Outcome, fate: Fate) -> page.Counts:
    counts = reversed(outcome.counts(fate).items())
    return {kind.label: count for kind, count in counts if kind.label}
