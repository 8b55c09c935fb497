"""Notes: made with N, kept with all that explains them, and exported."""

import html
import re
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pytest
from attrs import evolve
from markdown_it import MarkdownIt
from PIL import Image

from game.input.signals import Press, Typed
from game.match.replay_files import save_replay
from game.modes.versus.mode import VersusMode
from game.tools.playtest.notes.files import Note, save_note, saved_notes
from main import main
from rules.core.inputs import Action, Hand
from rules.core.setup import Setup
from rules.versus.config import MatchConfig, VersusConfig
from tests.support.arcade import same_picture
from tests.support.playtests import AWKWARD, SPARRING, choose_shortcut, lettered, write
from tests.support.replays import load_drawable


def only_note():
    notes = saved_notes(pytest.fail)
    [(folder, note)] = notes.items()
    return folder, note


def test_n_pauses_and_keeps_a_line_with_the_tick_state_events_picture_and_replay(arcade):
    fight = arcade.start_match("keyboard", "keyboard")
    for _ in range(12):
        arcade.tap("w")
    arcade.wait_until(lambda: fight.ticks == 40)
    seen = arcade.look()
    arcade.send(Press("n"), Typed("n"), Press("n", down=False))
    arcade.look()
    arcade.send(*map(Typed, AWKWARD + "\n\bx"), Press("space"), Press("w"), Press("backspace"))
    assert AWKWARD in lettered(arcade)
    assert fight.ticks == 40
    arcade.tap("enter")

    folder, note = only_note()
    assert (note.text, note.tick, note.tuned) == (AWKWARD, 39, {})
    assert [state["health"] for state in note.state] == ["16000", "15600"]
    assert len(note.events) == 10
    assert note.events[-1].startswith("30 Landed player=1 hand=left kind=straight")
    assert load_drawable(folder / "replay.json").result.ticks == 40
    picture, above_the_keys = np.asarray(Image.open(folder / "screenshot.png")), slice(-45)
    assert same_picture(picture[above_the_keys], seen[above_the_keys])
    assert arcade.scene.title == "Match"
    assert fight.fighters[1].tally.whiffs == 11


def test_a_key_that_a_player_uses_stays_theirs_and_the_pause_page_still_leads_to_a_note(arcade):
    arcade.app.settings.players[2].keys[Hand.LEFT, Action.HOOK] = "n"
    fight = arcade.start_match("keyboard", "keyboard")
    arcade.tap("n")
    assert fight.fighters[2].arms[Hand.LEFT].swing.kind is Action.HOOK
    arcade.tap("escape", "n", "enter")
    assert arcade.scene.title == "Note"
    arcade.tap("escape")
    assert saved_notes() == {}
    choose_shortcut(arcade, "Note")
    write(arcade, "x" * 400)
    assert (only_note()[1].text, arcade.scene.title) == ("x" * 300, "Paused")


def test_a_note_can_be_made_over_the_results(arcade):
    arcade.versus.config = VersusConfig(match=MatchConfig(health=400))
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("w")
    arcade.wait_until(lambda: arcade.scene.title == "Results")
    arcade.tap("`", "n")
    write(arcade, "over too soon")
    assert only_note()[1].events[-1] == "30 MatchEnded ending=ko winner=1"
    assert arcade.scene.title == "Results"


def test_a_note_that_cannot_be_saved_stays_on_screen(arcade, home):
    home.mkdir(exist_ok=True)
    (home / "notes").touch()
    arcade.start_match("keyboard", "keyboard")
    arcade.tap("n")
    write(arcade, "too fast")
    assert "cannot be written" in arcade.scene.problem
    (home / "notes").unlink()
    arcade.tap("enter")
    assert only_note()[1].text == "too fast"


@pytest.mark.parametrize(
    "text",
    [
        AWKWARD,
        "# one\n===\n\n- two\r\n1. three\n    four\n> five\n```\n2) six",
        "*a* _b_ `c` [d](e) ![f](g) <i>h</i> &amp; ~~i~~ a|b \\ <me@a.b> end\\",
    ],
)
def test_notes_and_names_stay_text_in_markdown(capsys, text):
    save_note(Note.at_end_of(VersusMode(), evolve(SPARRING, setup=Setup(names=(text, ""))), text))
    assert main(["notes"]) == 0
    page = MarkdownIt().enable(["table", "strikethrough"]).render(capsys.readouterr().out)
    quoted = re.search("<blockquote>\n<p>(.*)</p>\n</blockquote>", page, re.DOTALL)[1]
    lines = [line.strip() for line in text.splitlines() if line]
    assert [html.unescape(line) for line in quoted.split("<br />\n")] == lines
    heading = re.search("<th>1P (.*)</th>", page)[1]
    assert html.unescape(heading) == " ".join(text.split())
    assert "<" not in heading + quoted.replace("<br />", "")


def test_the_export_can_be_sent_whole_and_its_tuned_values_are_a_config(tmp_path, capsys, home):
    save_replay(SPARRING, save_note(Note.at_end_of(VersusMode(), SPARRING, "fine")) / "replay.json")
    (torn := home / "notes/torn").mkdir()
    (torn / "note.json").write_text('{"version": 3}')
    out = tmp_path / "day (1).md"
    assert main(["notes", "--out", str(out)]) == 0
    assert f"{Path('torn/note.json')}: version: 3 is from a newer" in capsys.readouterr().err

    markdown = out.read_text("utf-8")
    assert "(0:06.65, tick 399)" in markdown
    [link] = re.findall(r"\[Replay\]\((.*)\)", markdown)
    assert load_drawable(tmp_path / unquote(link)) == SPARRING
    (tmp_path / "tuned.toml").write_text(re.search("```toml\n(.*)```", markdown, re.DOTALL)[1])
    assert VersusMode().read_config(tmp_path / "tuned.toml") == SPARRING.config


def test_with_no_notes_the_command_says_how_to_make_one(capsys):
    assert main(["notes"]) == 2
    assert "press N" in capsys.readouterr().err
