"""One player's medals and calendar, and the way to rename or delete them."""

from datetime import date

from attrs import Factory, define

from game.players.household import Household
from game.players.profile import Profile, key_of
from game.players.rewards import medals_from
from game.players.upkeep import Upkeep
from game.render.renderer import Renderer
from game.shell.scene import Page
from game.shell.scenes.deleting import DeletingScene
from game.shell.scenes.players import face_of
from game.shell.scenes.text_entry import NameScene
from ui.pages import player_card as page
from ui.pages.activity import draw_month, month_dial
from ui.pages.career.record import draw_record
from ui.pages.common import back_button
from ui.phrases import players as phrases
from ui.phrases.stored import NAME_WAITS
from ui.toolkit.menu import Button
from ui.toolkit.pen import Pen


@define
class PlayerCardScene(Page):
    title = "Player"
    takes_gestures = True

    _renderer: Renderer
    _household: Household
    _upkeep: Upkeep
    profile: Profile
    month: date = Factory(lambda: date.today().replace(day=1))

    def buttons(self) -> list[Button]:
        own = [page.rename_button(self._ask_name), page.delete_button(self._ask_to_delete)]
        days = *self.profile.days, date.today(), self.month
        months = sorted({day.replace(day=1) for day in days})
        dial = month_dial(self.month, months, self._show_month)
        return [dial, *(own if self.profile.name else []), back_button(self.go_back)]

    def draw_page(self, pen: Pen) -> None:
        profile, renderer = self.profile, self._renderer
        medals = [
            (renderer.portrait(f"{b}/{b}", 1), medals_from(profile, b)) for b in renderer.art.beasts
        ]
        page.draw_player(pen, profile.name or phrases.GUESTS, face_of(renderer, profile), medals)
        career = profile.career
        draw_record(pen, career.victories, career.belts, career.weeks(date.today()))
        draw_month(pen, self.month, profile.days, date.today())

    def _show_month(self, month: date) -> None:
        self.month = month

    def _ask_name(self) -> None:
        household = self._household

        def rename(name: str) -> None:
            if name and household.knows(name) and key_of(name) != self.profile.key:
                self.stack.toasts.add(phrases.NAME_TAKEN)
            elif household.is_being_removed(name):
                self.stack.toasts.add(NAME_WAITS)
            else:
                self.stack.back()
                if name and name != self.profile.name:
                    household.rename(self.profile, name)

        self.stack.open(NameScene(self.profile.name, rename))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.stack.back(2)
            self._household.rename(self.profile, "")

        self.stack.open(DeletingScene(self._upkeep, self.profile.name, delete))
