import csv
import errno
import io
import json
import re
from pathlib import Path

import pytest
from attrs import evolve

from game.match.log_format import Reception
from game.match.replay_files import save_replay
from game.platform.errors import UserError
from game.round_log.columns import cells_of, line_of
from game.round_log.files import (
    RowWaitsError,
    catch_up_everywhere,
    load_rounds,
    newest_log,
    save_round,
    todays_log,
)
from game.round_log.round import Round
from main import main
from tests.support.replays import load_replay
from tests.support.rounds import HOSTILE_NAMES, PEOPLE, finished, lasting, logged


def rows():
    with todays_log().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def resave(change=lambda table: table, encoding="utf-8-sig", **dialect):
    text = io.StringIO()
    table = [list(rows()[0]), *(list(row.values()) for row in rows())]
    csv.writer(text, **dialect).writerows(change(table))
    todays_log().write_bytes(text.getvalue().encode(encoding))


def test_the_figures_equal_those_counted_by_hand():
    round_ = Round.of(finished(), PEOPLE, "a.json", {2: Reception(1.234, 1)})
    line = line_of(round_).replace(round_.key, "KEY").replace(round_.config, "CONFIG")
    assert line == (
        "[JSG01-2P][RoundEnd] round=KEY seconds=7.37 ending=ko winner=p1 "
        'p1_name="" p1_openings=1 p1_opening_hits=2 p1_counter_rate=2.00 p1_comebacks=1 '
        'p1_source=keyboard p1_loss_percent="" p1_drops="" '
        'p2_name="" p2_openings=1 p2_opening_hits=2 p2_counter_rate=2.00 p2_comebacks=0 '
        "p2_source=gamepad p2_loss_percent=1.23 p2_drops=1 "
        "reversals=1 max_health=6000 straight_damage=400 hook_damage=410 uppercut_damage=420 "
        'config=CONFIG config_changes="match.health=6000" tuned=no speed_percent=100 ticks=442 '
        'replay=a.json p1_handicap="" p2_handicap="" version=1'
    )


def test_each_side_has_its_own_rate_and_none_without_an_opening():
    # 2 opens 1 on ticks 30 and 330, and lands one punch, in the first opening.
    inputs = "0 1L hook, 0 2R raise, 40 2R lower, 40 2L hook, 300 1L hook, 300 2R raise"
    cells = cells_of(Round.of(finished(inputs, "match.ticks = 400"), PEOPLE, "", {}))
    wanted = {"ending": "time", "winner": "p2", "reversals": "0", "p1_counter_rate": ""}
    wanted |= {"p2_openings": "2", "p2_opening_hits": "1", "p2_counter_rate": "0.50"}
    assert {name: cells[name] for name in wanted} == wanted
    assert cells_of(lasting(90))["winner"] == "draw"


def test_a_match_tuned_half_way_is_marked_and_its_saved_replay_plays_exactly(home):
    match = finished(tunings={100: {"punch.straight_damage": 800, "match.health": 9000}})
    round_ = logged(match)
    assert rows()[0]["tuned"] == "yes"
    assert (round_.figures["max_health"], round_.figures["straight_damage"]) == (9000, 800)
    again = load_replay(home / "replays" / round_.replay).play()
    assert again.fight.fighters == match.fight.fighters
    assert match.fight.ticks < finished().fight.ticks


@pytest.mark.parametrize("name", [*HOSTILE_NAMES, "Mar 5", "@x", "\t=1", "1e5"])
def test_a_name_stays_text(name):
    round_ = logged(names=(name, "Ann"))
    cell = rows()[0]["p1_name"]
    assert cell == (name if name in ('say "hi", ok', "two\nlines", "小明") else f"'{name}")
    assert rows()[0]["p2_name"] == "Ann"
    assert todays_log().read_bytes().startswith(b"\xef\xbb\xbfround,")
    assert load_rounds(todays_log()) == [round_]
    line = line_of(round_)
    assert line.isascii()
    assert line.isprintable()
    shown = re.search(r"p1_name=(.*) p1_openings", line)[1]
    assert (json.loads(shown) if shown[0] == '"' else shown) == name


@pytest.fixture(params=["Windows", "LibreOffice", "Excel for Mac"])
def open_in_a_spreadsheet(request, monkeypatch):
    """Call it to open the log. It returns a function that closes it."""

    def start():
        log, replace = todays_log(), Path.replace
        if request.param != "Windows":
            lock = f".~lock.{log.name}#" if request.param == "LibreOffice" else f"~${log.name}"
            log.with_name(lock).touch()
            return log.with_name(lock).unlink

        def refuse(source, target):
            if target == log:
                raise PermissionError(errno.EACCES, "Permission denied")
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", refuse)
        return lambda: monkeypatch.setattr(Path, "replace", replace)

    return start


def test_no_row_is_lost_while_the_log_is_open_elsewhere(open_in_a_spreadsheet):
    rounds = [lasting(seconds) for seconds in (10, 20, 30)]
    save_round(rounds[0], todays_log())
    close = open_in_a_spreadsheet()
    for each in rounds[1:]:
        with pytest.raises(RowWaitsError, match="the row waits"):
            save_round(each, todays_log())
    assert len(rows()) == 1
    assert load_rounds(todays_log()) == rounds
    close()
    catch_up_everywhere()
    assert [row["seconds"] for row in rows()] == ["10.00", "20.00", "30.00"]
    assert not [*todays_log().parent.glob("waiting/*")]


def test_a_row_that_moved_just_before_a_crash_is_not_doubled():
    round_ = lasting(10)
    save_round(round_, todays_log())
    save_round(round_, todays_log())
    assert len(rows()) == 1


def test_a_damaged_log_is_left_alone_and_the_row_waits():
    save_round(lasting(10), todays_log())
    todays_log().write_bytes(b"PK\3\4\0")
    with pytest.raises(RowWaitsError, match="not a text file"):
        save_round(round_ := lasting(20), todays_log())
    assert todays_log().read_bytes() == b"PK\3\4\0"
    todays_log().unlink()
    assert load_rounds(newest_log()) == [round_]


def european(table):
    numbers = {"6000": "6.000", "7.37": "7,37", "2.00": "2", "442": "442,00"}
    return [[numbers.get(cell, cell) for cell in row] for row in table]


def annotated(table):
    heading, *body = ([*row[::-1], "x"] for row in table)
    return [["Playtest"], [], [name.upper() for name in heading], *body[::-1], [], ["Total", "2"]]


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("Renée", {"delimiter": ";", "change": european}),
        ("小明", {"encoding": "utf-16", "delimiter": "\t"}),
        ("=1+1", {"encoding": "utf-8", "quoting": csv.QUOTE_ALL, "lineterminator": "\r"}),
        ("a,b", {"change": annotated}),
    ],
)
def test_a_log_saved_again_by_a_spreadsheet_still_reads_and_takes_new_rows(name, how):
    rounds = [logged(names=(name, "")), logged()]
    resave(**how)
    assert load_rounds(todays_log()) == rounds
    rounds.append(logged(names=("", "小華")))
    assert load_rounds(todays_log()) == rounds
    assert ("Playtest" in todays_log().read_text("utf-8")) == (how.get("change") is annotated)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Ángel", "cp1252"), ("José", "cp1252"), ("李华", "gbk"), ("小明", "cp950")],
)
def test_a_log_in_a_code_page_is_left_alone_until_the_code_page_is_named(name, encoding, capsys):
    first = logged(names=(name, ""))
    resave(encoding=encoding)
    before = todays_log().read_bytes()
    with pytest.raises(RowWaitsError, match=r"save the file as UTF-8, or .* --encoding"):
        save_round(second := lasting(20), todays_log())
    assert (main(["report"]), main(["retune"]), todays_log().read_bytes()) == (2, 2, before)
    assert capsys.readouterr().err.count("--encoding") == 2
    assert main(["retune", "--encoding", encoding]) == main(["report", "--encoding", encoding]) == 0
    assert name in Path(capsys.readouterr().out.splitlines()[-1]).read_text("utf-8")
    assert load_rounds(todays_log()) == [first, second]
    assert len(rows()) == 2


def test_a_log_from_a_newer_game_takes_no_rows():
    save_round(lasting(10), todays_log())
    resave(lambda table: [table[0], [*table[1][:-1], "99"]])
    before = todays_log().read_bytes()
    with pytest.raises(RowWaitsError, match="99 is from a newer Dual Fist"):
        save_round(lasting(20), todays_log())
    assert todays_log().read_bytes() == before


@pytest.mark.parametrize("text", ["a\0b", "\0", "\ud800", "\x1a\r", "x" * 200_000, "=1+1"], ids=len)
@pytest.mark.parametrize("field", ["names", "sources"])
def test_nothing_in_a_replay_can_make_the_log_unreadable(tmp_path, field, text):
    path = save_replay(finished().replay(evolve(PEOPLE, **{field: (text, "keyboard")})))
    assert main(["report", "--add", str(path)]) == main(["report"]) == main(["retune"]) == 0
    assert not any(cell.startswith("=") or "\0" in cell for cell in rows()[0].values())


def test_a_log_that_already_holds_a_nul_opens():
    round_ = logged(names=("a\0b", ""))
    assert load_rounds(todays_log()) == [round_]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",600,", ",soon,", 'row 2, ticks: must be a whole number, not "soon"'),
        (",600,", ",0,", "row 2, ticks: must be at least 1"),
        (",draw,", ",3,", 'row 2, winner: must be "p1", "p2" or "draw"'),
        (",1\r\n", ",2\r\n", "row 2, version: 2 is from a newer Dual Fist"),
        (",reversals,", ",turns,", 'the column "reversals" is missing'),
        (",keyboard,", ',"keyboard,', "row 2: a quotation mark is never closed"),
        ("round,", "match,", "not a round log"),
    ],
)
def test_a_fault_is_named_with_its_file_and_place(old, new, message):
    save_round(evolve(lasting(10), replay="a"), todays_log())
    todays_log().write_bytes(todays_log().read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(UserError, match=re.escape(f"{todays_log()}: {message}")):
        load_rounds(todays_log())
