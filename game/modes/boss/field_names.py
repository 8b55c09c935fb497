"""The boss config's fields in words, in groups for the tuning panel."""

# ruff: noqa: RUF001

from game.match.fields import described
from ui.phrases import Phrase

FIELD_GROUPS = {
    Phrase("Players", "玩家"): {
        "health": described(
            "Health", "One bar, which a duet shares.", "血量", "雙人合作時共用一條。"
        ),
        "shield_healing": described(
            "Healing for a block",
            "Given between the stages of a gauntlet.",
            "每次擋下回血",
            "闖關模式過關時回復。",
        ),
        "dizzy_misses": described(
            "Misses until dizzy",
            "In a row, within one attack.",
            "失誤幾次會暈眩",
            "同一波攻擊裡連續失誤的次數。",
        ),
        "dizzy_ticks": described(
            "Time dizzy",
            "No punching for this long. Guards still work.",
            "暈眩時間",
            "這段時間不能出拳，但還能防禦。",
        ),
    },
    Phrase("Damage", "傷害"): {
        "hit_damage": described(
            "Any punch", "Health that the boss loses.", "一般命中", "魔王扣的血量。"
        ),
        "weak_damage": described(
            "On the weak point",
            "For the kind of punch that is shown.",
            "命中弱點",
            "照提示出拳時的傷害。",
        ),
        "fever_damage": described("In Fever", "For any kind of punch.", "FEVER 命中", "不分拳種。"),
        "joint_damage": described(
            "Joint strike", "For a duet's shared blow.", "合體攻擊", "兩人合力一擊的傷害。"
        ),
        "joint_every": described(
            "Hits to a joint strike", "By either player.", "幾拳合體一次", "兩個人的命中都算。"
        ),
    },
    Phrase("Fever", "FEVER"): {
        "fever_full": described(
            "Full gauge", "Fever begins when it is reached.", "量表上限", "集滿就進入 FEVER。"
        ),
        "fever_gain": described(
            "Gain for a hit", "The combo is added to it.", "命中獲得", "會再加上連段數。"
        ),
        "fever_ticks": described(
            "Length", "Unless its punches run out first.", "持續時間", "拳數先用完就提早結束。"
        ),
        "fever_hits": described(
            "Most punches", "For each player in the ring.", "最多拳數", "每位玩家各算一份。"
        ),
    },
    Phrase("Score", "分數"): {
        "combo_cap": described(
            "Longest combo that counts",
            "A longer one adds no more.",
            "連段計算上限",
            "超過的部分不再加成。",
        ),
        "damage_score": described(
            "For damage", "For each point dealt.", "傷害得分", "每一點傷害的分數。"
        ),
        "combo_score": described(
            "For the combo",
            "For each hit or block, times the combo.",
            "連段得分",
            "每次命中或擋下，乘上連段數。",
        ),
        "second_score": described(
            "For time left", "For each second, at a victory.", "時間得分", "獲勝時每剩一秒的分數。"
        ),
        "health_score": described(
            "For health left",
            "For each point, at a victory.",
            "血量得分",
            "獲勝時每剩一點血的分數。",
        ),
    },
}
