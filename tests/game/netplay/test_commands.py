"""`host` and `join` as scripts run them: in processes of their own, over UDP, with no screen."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from main import main
from tests.support.places import ROOT


@contextmanager
def running(home, *arguments):
    environment = os.environ | {"DUALFIST_HOME": str(home), "DISPLAY": ""}
    command = [sys.executable, str(ROOT / "main.py"), *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def meet(folder, guests_ticks=90):
    def flags(name, ticks):
        (config := folder / f"{name}.toml").write_text(f"[match]\nticks = {ticks}\n")
        return "--code", "red cat", "--with", "bot:hard", "--json", "--config", str(config)

    with running(folder / "host", "host", "--port", "0", *flags("host", 90)) as host:
        address = "127.0.0.1:" + re.search(r"port (\d+)", host.stderr.readline())[1]
        with running(folder / "guest", "join", address, *flags("guest", guests_ticks)) as guest:
            return [(*each.communicate(timeout=90), each.returncode) for each in (host, guest)]


no_screen = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a screen")


@no_screen
def test_two_bots_play_one_match_and_keep_the_same_replay(tmp_path):
    ends = meet(tmp_path)
    assert [(errors, status) for _, errors, status in ends] == [("", 0)] * 2
    host, guest = (json.loads(output) for output, _, _ in ends)
    assert Path(host["replay"]).read_bytes() == Path(guest["replay"]).read_bytes()
    assert (host["ending"], host["result"]["ticks"]) == ("finished", 90)
    assert (guest["player"], guest["link"]["route"]) == (2, "direct")
    assert host["link"]["delay_ticks"] == guest["link"]["delay_ticks"] >= 2


@no_screen
def test_other_rules_end_both_with_one_message(tmp_path):
    for output, errors, status in meet(tmp_path, guests_ticks=91):
        assert (output, status, errors.count("\n")) == ("", 2, 1)
        assert "different rules" in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("join 127.0.0.1:9", "add --code"),
        ("join 127.0.0.1:nine --code a", "is not HOST:PORT"),
        ("join 7-12345 --code a", "only an address takes --code"),
        ("host --port 0 --boss frog", "add --mode duet"),
        ("host --port 0 --mode duet --boss cow", "choose from frog"),
        ("host --port 0 --mode duet --rules quick", "has no quick rules"),
        ("host --port 0 --config missing.toml", "missing.toml"),
    ],
)
def test_bad_input_is_refused_before_anything_listens(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err
