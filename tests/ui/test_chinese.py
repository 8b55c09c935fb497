"""The game's Chinese is written as a reader in Taiwan expects, and in the design's own terms."""

import ast
import re

import pytest

from tests.support.places import ROOT

HAN = "[\u4e00-\u9fff]"
MAKERS = "Phrase", "described"
# A value's place, a decimal, and Latin words such as "K.O." and "A,B" keep their own marks.
NOT_PROSE = re.compile(r"\{[^}]*\}|\d[.,:]\d|K\.O\.|[A-Za-z][.,][A-Za-z]")
HALF_WIDTH = re.compile(r"""[,.!?:;()"']""")
TERMS = {
    # The design's terms.
    "格擋": "擋下",
    "連擊": "連段",
    "鏡像": "鏡射",
    "勾拳": "鉤拳",
    "耐力": "體力",
    "生命值": "血量",
    # Taiwan's words.
    "攝像頭": "鏡頭",
    "視頻": "影片",
    "屏幕": "螢幕",
    "設置": "設定",
    "默認": "預設",
    "手柄": "手把",
    "鼠標": "滑鼠",
    "回放": "重播",
    "菜單": "選單",
    "用戶": "使用者",
    "信息": "訊息",
    "軟件": "軟體",
    "網絡": "網路",
}


def chinese_phrases():
    """The Chinese of every phrase in the source, wherever it is written."""
    for path in [*(ROOT / "ui").rglob("*.py"), *(ROOT / "game").rglob("*.py")]:
        source = path.read_text("utf-8")
        if "Phrase" in source and re.search(HAN, source):
            for call in ast.walk(ast.parse(source)):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") in MAKERS:
                    texts = [getattr(each, "value", None) for each in call.args]
                    yield from (t for t in texts if isinstance(t, str) and re.search(HAN, t))


def faults(text):
    marks = HALF_WIDTH.findall(NOT_PROSE.sub("", text))
    terms = [f"{wrong} for {right}" for wrong, right in TERMS.items() if wrong in text]
    # Big5 holds Taiwan's characters, and few of the simplified ones.
    foreign = [each for each in re.findall(HAN, text) if not each.encode("cp950", "ignore")]
    return marks + terms + foreign


def test_every_phrase_has_full_width_marks_and_the_right_terms():
    found = list(chinese_phrases())
    assert len(found) > 500
    assert {text: faults(text) for text in found if faults(text)} == {}


@pytest.mark.parametrize(
    ("text", "fault"),
    [("{} 獲勝!", "!"), ("等一下...", "."), ("最高連擊", "連擊 for 連段"), ("开始", "开")],
)
def test_a_planted_fault_is_found(text, fault):
    assert fault in faults(text)
