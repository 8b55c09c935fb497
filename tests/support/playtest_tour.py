"""The tour's walk through the screens of the playtest bench."""

from unittest.mock import MagicMock

from game.masking.codes import write_code
from game.masking.quiz import Examiner, Options
from game.scenes.playtest.versus_viewer import VersusViewerScene
from game.storage.answers import Sheet, save_sheet
from tests.support.playtests import AWKWARD, SPARRING, choose, write


def pages(arcade):
    context = arcade.context
    examiner = Examiner(SPARRING)
    save_sheet(Sheet.read(examiner, write_code(examiner.quiz(Options()), [0] * 20)), examiner)
    context.open(viewer := VersusViewerScene(context, SPARRING))
    viewer.stop_at(30)
    arcade.tap("n")
    arcade.scene.text = AWKWARD * 9
    arcade.scene.draw(MagicMock())
    yield "note"
    arcade.tap("enter")
    yield "viewer"
    arcade.tap("t")
    yield "masking test"
    choose(arcade, "Results")
    yield "masking results"
    arcade.tap("escape", "enter")
    for number in range(5):
        arcade.wait_until(lambda: arcade.scene.clip.over)
        if number in (0, 4):
            yield f"question {number}"
        arcade.tap("arrow_left", "enter")
    context.home()

    arcade.start_match("keyboard", "keyboard")
    arcade.tap("`")
    choose(arcade, "Punch")
    for name in ("lock ticks", "hook damage"):
        choose(arcade, name)
        write(arcade, "20")
    choose(arcade, "Stamina")
    choose(arcade, "block budget per second", further=1)
    yield "tuning"
    choose(arcade, "Reset all")
    context.home()
