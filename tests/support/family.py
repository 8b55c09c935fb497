"""A household with some history, and a walk through the screens that are about it."""

import time
from datetime import date

from game.match.mode import Plan
from game.match.presenter import Phase
from game.players.profile import Activity
from game.players.rewards import PARTS
from game.shell.scenes.prize import PrizeScene
from rules.core.looks import Look
from rules.core.setup import Setup
from rules.training.config import TrainingConfig
from rules.versus.config import MatchConfig, VersusConfig
from tests.support.playtests import choose, write
from ui.pages.wardrobe import TABS

SUDDEN_DEATH = VersusConfig(match=MatchConfig(health=400))


def press(arcade, *labels):
    for words in labels:
        choose(arcade, words)


def wear(arcade, part, choice):
    """Click a choice in the wardrobe, after the tab that has it."""
    choose(arcade, next(tab for tab in TABS if part in tab.parts).words.english)
    place = len(TABS) + arcade.scene.choices.index((part, choice))
    arcade.click(*arcade.scene.buttons()[place].rect.centre)


def until_results(arcade):
    arcade.wait_until(lambda: arcade.scene.title == "Results" and arcade.scene.buttons(), 60_000)


def win(arcade, player):
    """Under `SUDDEN_DEATH`, on the keyboard."""
    arcade.wait_until(lambda: arcade.live.presenter.phase is Phase.FIGHT)
    arcade.tap("wi"[player - 1], "eo"[player - 1])
    until_results(arcade)


def seat(arcade, *names):
    for player, name in enumerate(names, start=1):
        arcade.app.seats.sit(player, name)
        arcade.app.seats.profile(player).offered_mitts = True


def beat_frog(arcade, *names):
    """A bot works the keyboard's side."""
    controllers = arcade.app.controllers
    controllers["keyboard"].source = controllers["bot:hard"].source
    plan = Plan("duet" if names[1] else "boss", 1, "frog")
    arcade.stack.open(arcade.navigator.match(plan, Setup(("keyboard",) * 2, names=names)))
    until_results(arcade)
    del controllers["keyboard"].source


def files_naming(home, name):
    files = (each for each in home.rglob("*") if each.is_file())
    return sorted(
        each.parts[len(home.parts)] for each in files if name in each.read_bytes().lower()
    )


def until_tidied(arcade):
    """Wait until the last renaming has reached every file that it can."""
    arcade.wait()
    arcade.wait_until(lambda: time.sleep(0.002) or not arcade.stack.toasts.work)


def delete(arcade, name):
    press(arcade, "Players", name, "Delete", "Delete")
    until_tidied(arcade)
    arcade.stack.home()


def rename(arcade, old, new):
    press(arcade, "Players", old, "Rename")
    arcade.tap(*["backspace"] * len(old))
    write(arcade, new)
    until_tidied(arcade)
    arcade.stack.home()


def until_counted(arcade):
    arcade.wait_until(lambda: time.sleep(0.002) or arcade.scene.preview.outcome)
    arcade.wait()


def start_drill(arcade, drill, *sources, names=("", "")):
    plan = Plan("training", 1, drill, levels=(1,) * len(sources))
    setup = Setup((*sources, "keyboard")[:2], names=names)
    arcade.stack.open(arcade.navigator.fighter_select(plan), arcade.navigator.match(plan, setup))
    arcade.wait_until(lambda: arcade.live.presenter.phase is Phase.FIGHT)
    return arcade.live.match


def pages(arcade, names):
    """From the title, it stops at each screen, and yields its name."""
    seats, today = arcade.app.seats, date.today()
    for name in ("Ana", "Kai", "Zoë", "Omar", "小美"):
        seats.household.profile(name)
    seat(arcade, *names)
    first = seats.profile(1)
    first.medals |= {"frog:win", "frog:block", "frog:speed", "rabbit:win", "tiger:speed"}
    first.best |= {"reading": 6, "workout-3-percent": 88}
    for day in (1, 2, 9, 10, 17, 28):
        first.add_activity(today.replace(day=day), Activity(60 * (day - 1), 41 * (day - 1)))
    seats.set_character(1, "frog/rabbit/frog")
    seats.set_handicaps((3, 0))
    arcade.versus.config = SUDDEN_DEATH
    press(arcade, "Players")
    yield "players"
    press(arcade, names[0])
    yield "player"
    press(arcade, "Delete")
    until_counted(arcade)
    yield "delete?"
    arcade.stack.home()
    press(arcade, "PLAY!")
    yield "modes"
    press(arcade, "Versus")
    yield "one or two?"
    press(arcade, "Take turns", "Ana", "Kai", "Guests")
    yield "take turns"
    press(arcade, "Back", "Two players", "One match")
    yield "rivals"
    choose(arcade, names[0], further=-1)  # 1P's wardrobe.
    yield "me"
    press(arcade, "Kit")
    arcade.tap("arrow_down", "arrow_down")
    yield "look"
    prize = dict.fromkeys(PARTS, "frog")
    arcade.stack.swap(PrizeScene(arcade.app.renderer, 1, prize, Look(**prize), lambda: None))
    arcade.wait(40)
    yield "prize"
    press(arcade, "Not now", "Handicap")
    yield "who needs a hand?"
    press(arcade, "Ten steps")
    yield "handicap"
    press(arcade, "Done", "FIGHT")
    arcade.wait(70)
    yield "handicap before the bell"
    win(arcade, 2)
    yield "first round"
    press(arcade, "Round 2")
    arcade.wait(30)
    yield "round two"
    win(arcade, 2)
    yield "champion"
    press(arcade, "Play again")
    yield "closer match?"
    arcade.stack.home()
    press(arcade, "PLAY!", "Training")
    yield "drills"
    press(arcade, "Reading")
    yield "pupil"
    arcade.stack.home()
    seats.profile(1).offered_mitts = False
    press(arcade, "PLAY!", "Versus", "One player", "FIGHT")
    yield "new here?"
    press(arcade, "Show me!")
    arcade.wait(230)
    yield "mitts"
    arcade.stack.home()
    arcade.app.modes["training"].config = TrainingConfig(drill_seconds=8)
    start_drill(arcade, "counters", "bot:hard", "bot:easy", names=names)
    until_results(arcade)
    yield "drill's results"
    arcade.stack.home()
