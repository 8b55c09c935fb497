"""Tesseract reads every state of a match, with the text masked and without."""

import csv
import os
import re
import subprocess

import pytest
from PIL import Image

from tests.support import needs, tour
from tests.support.lettering import lettering
from ui.phrases import Language

MODELS = {Language.ENGLISH: "eng", Language.CHINESE: "chi_tra"}
# Tesseract sees lone letters in any crowd, and "www" or "Vvy" in bunting. Those are not words.
WORD = re.compile(r"(?!(.)\1\1|(?i:[vwy]{3}))[A-Za-z]{3,}|[0-9]{2,}|(?!(.)\2)[\u4e00-\u9fff]{2,}")
CONFIDENT = 90
"""Below this it finds short words in hair and gloves. The unmasked test holds it to real ones."""
SOME_WORDS = {
    Language.ENGLISH: {"090", "READY", "PAUSED", "Score", "Counters", "Rematch"},
    Language.CHINESE: {
        "090",
        "反擊",
        "熱量",
        "分數",
        "重新",
        "設定",
        "角色",
        "出拳",
        "活動",
        "右手",
    },
}


def read(arcade, language, folder, states=None):
    tesseract = needs.program("tesseract")
    if MODELS[language] not in subprocess.check_output([tesseract, "--list-langs"], text=True):
        needs.lacking(f"tesseract has no {MODELS[language]} data")
    arcade.app.settings.language = language
    arcade.app.engine.resize(1280, 720)
    paths = []
    for state in tour.match_states(arcade):
        if states is None or state in states:
            paths.append(folder / f"{state}.bmp")
            Image.fromarray(arcade.look()).save(paths[-1])
    (folder / "list.txt").write_text("\n".join(map(str, paths)))
    table = subprocess.run(
        [tesseract, folder / "list.txt", "-", "-l", MODELS[language], "--psm", "11", "tsv"],
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    ).stdout.decode()
    rows = list(csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    assert len({row["page_num"] for row in rows}) == len(paths)
    confident = (row["text"] for row in rows if float(row["conf"]) >= CONFIDENT)
    return {found[0] for text in confident if (found := WORD.search(text))}


@pytest.mark.parametrize("language", Language)
def test_ocr_finds_nothing_in_any_masked_state(arcade, language, tmp_path):
    arcade.restart(mask_text=True)
    assert read(arcade, language, tmp_path) == set()


@pytest.mark.parametrize("language", Language)
def test_ocr_finds_the_words_unmasked(arcade, language, tmp_path):
    found = read(arcade, language, tmp_path, states=("ready", "pause", "details"))
    assert len(found & SOME_WORDS[language]) >= 2, found


@pytest.mark.parametrize("language", Language)
def test_not_even_one_digit_is_lettered_on_any_masked_screen(arcade, monkeypatch, language):
    monkeypatch.setattr(arcade.app.engine, "draw", lambda *_: None)
    arcade.restart(mask_text=True)
    arcade.app.settings.language = language
    with lettering() as lettered:
        for walk in (tour.pages, tour.match_states):
            for _ in walk(arcade):
                arcade.app.loop.draw()
    assert lettered == []
