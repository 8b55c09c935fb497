"""The versus config's fields in words, in groups for the tuning panel."""

# ruff: noqa: RUF001

from game.match.fields import described
from ui.phrases import Phrase

FIELD_GROUPS = {
    Phrase("Match", "比賽"): {
        "match.health": described(
            "Health", "More makes matches longer.", "血量", "越多，比賽越久。"
        ),
        "match.ticks": described(
            "Time limit",
            "When it runs out, whoever has more health wins.",
            "時間限制",
            "時間到時，血量多的人獲勝。",
        ),
    },
    Phrase("Punch", "出拳"): {
        "punch.straight_damage": described(
            "Straight's damage",
            "Health that one straight punch takes.",
            "直拳傷害",
            "一記直拳扣的血量。",
        ),
        "punch.hook_damage": described(
            "Hook's damage", "Health that one hook takes.", "鉤拳傷害", "一記鉤拳扣的血量。"
        ),
        "punch.uppercut_damage": described(
            "Uppercut's damage",
            "Health that one uppercut takes.",
            "上鉤拳傷害",
            "一記上鉤拳扣的血量。",
        ),
        "punch.windup_ticks": described(
            "Wind-up",
            "From the swing to the blow: the time to read it.",
            "前搖",
            "從出拳到命中，也就是能判讀的時間。",
        ),
        "punch.lock_ticks": described(
            "Time between punches",
            "From a swing until that hand can punch again.",
            "出拳間隔",
            "出拳後，同一隻手多久才能再出拳。",
        ),
        "punch.windup_share_of_lock": described(
            "Longest wind-up",
            "As a share of the time between punches.",
            "前搖上限",
            "佔出拳間隔的比例。",
        ),
        "punch.correction_ticks": described(
            "Time to rename a punch",
            "A sensor may change a punch's kind for this long.",
            "可更正拳種的時間",
            "感測器在這段時間內可以更正拳種。",
        ),
    },
    Phrase("Stamina", "體力"): {
        "stamina.maximum": described(
            "Full stamina", "At none, a fighter is out of breath.", "體力上限", "用完就會力竭。"
        ),
        "stamina.swing_cost": described(
            "Cost of a punch",
            "Paid for every swing, even one that came too soon.",
            "出拳消耗",
            "每次揮拳都要扣，太早揮也一樣。",
        ),
        "stamina.landing_gain": described(
            "Gain for a hit", "Given back when a punch lands.", "命中獲得", "打中時回復的體力。"
        ),
        "stamina.blocked_cost": described(
            "Cost of being blocked",
            "On top of the punch's own cost.",
            "被擋扣除",
            "在出拳消耗之外另外扣除。",
        ),
        "stamina.hit_cost": described(
            "Cost of being hit",
            "Lost by whoever takes a punch.",
            "被打中扣除",
            "挨打的人失去的體力。",
        ),
        "stamina.block_gain": described(
            "Gain for a block",
            "For a block with one hand, up to the allowance.",
            "擋下獲得",
            "單手擋下回復的體力，以額度為限。",
        ),
        "stamina.block_budget": described(
            "Allowance for blocks",
            "The most that a run of blocks can give back.",
            "擋下額度",
            "連續擋下最多能回復的體力。",
        ),
        "stamina.block_budget_per_second": described(
            "Allowance a second",
            "How fast that allowance refills.",
            "額度每秒回復",
            "擋下額度恢復的速度。",
        ),
        "stamina.guard_drain_per_second": described(
            "Guard's cost a second",
            "Drains while one hand is up.",
            "防禦每秒消耗",
            "舉著一隻手時持續扣除。",
        ),
        "stamina.double_guard_drain_factor": described(
            "Two hands cost, times",
            "Multiplies that while both hands are up.",
            "雙手消耗倍率",
            "雙手都舉時，消耗乘上這個數。",
        ),
        "stamina.idle_drain_per_second": described(
            "Idling's cost a second",
            "Drains while neither punching nor guarding.",
            "站樁每秒消耗",
            "不出拳也不防禦時持續扣除。",
        ),
    },
    Phrase("Guard", "防禦"): {
        "guard.single_damage_factor": described(
            "Through one hand",
            "The share of a punch that still hurts.",
            "單防吃傷比",
            "擋下後仍會受到的傷害比例。",
        ),
        "guard.double_damage_factor": described(
            "Through two hands",
            "The share that still hurts behind a double guard.",
            "雙防吃傷比",
            "雙手防禦時仍會受到的傷害比例。",
        ),
        "guard.hold_ticks": described(
            "Longest guard",
            "Then the hand drops by itself.",
            "最長舉手時間",
            "時間到，手會自動放下。",
        ),
        "guard.cooldown_ticks": described(
            "Rest after a drop",
            "Until a hand that dropped can guard again.",
            "防禦冷卻",
            "手自動放下後，多久才能再舉。",
        ),
        "guard.cooldown_growth": described(
            "Rest grows by",
            "The share added for each guard in a row. A punch starts the count again.",
            "累進冷卻",
            "每連續防禦一次，冷卻增加的比例。出拳後重新計算。",
        ),
        "guard.cooldown_limit": described(
            "Rest grows up to",
            "The longest rest is this many times the first.",
            "累進冷卻上限",
            "冷卻最多增加到幾倍。",
        ),
        "guard.mirrored": described(
            "Block as you see it",
            "If true, the hand on the punch's side of the screen blocks.",
            "鏡射防禦",
            "開啟時，用畫面上同一邊的手來擋。",
        ),
    },
    Phrase("Opening", "破綻"): {
        "opening.ticks": described(
            "Length",
            "How long a blocked attacker cannot guard.",
            "持續時間",
            "被擋下的人多久不能防禦。",
        ),
        "opening.damage_factor": described(
            "Counter's damage, times",
            "Multiplies a punch at an open fighter.",
            "反擊傷害倍率",
            "打中露出破綻的人時乘上這個數。",
        ),
        "opening.cooldown_ticks": described(
            "Time between openings",
            "From one opening's start until another can begin.",
            "破綻間隔",
            "從一次破綻開始，多久後才會再露出破綻。",
        ),
    },
    Phrase("Winded", "力竭"): {
        "winded.exit_share": described(
            "Stamina to recover",
            "The share of the bar at which breath comes back.",
            "解除所需體力",
            "體力回到這個比例就解除力竭。",
        ),
        "winded.recovery_per_second": described(
            "Recovery a second",
            "Stamina regained while out of breath.",
            "每秒回復",
            "力竭時每秒回復的體力。",
        ),
        "winded.damage_factor": described(
            "Damage dealt, times",
            "Multiplies punches thrown while out of breath.",
            "傷害倍率",
            "力竭時出拳的傷害乘上這個數。",
        ),
        "winded.lock_factor": described(
            "Slower by, times",
            "Multiplies the time between punches.",
            "變慢倍率",
            "出拳間隔乘上這個數。",
        ),
    },
    Phrase("Fever", "FEVER"): {
        "fever.ticks": described(
            "Length",
            "It begins when the opponent runs out of breath.",
            "持續時間",
            "對手力竭時開始。",
        ),
        "fever.damage_factor": described(
            "Damage dealt, times",
            "Multiplies punches thrown in Fever.",
            "傷害倍率",
            "FEVER 時的傷害乘上這個數。",
        ),
        "fever.stamina_needed": described(
            "Stamina needed",
            "With less than this, there is no Fever.",
            "所需體力",
            "體力不到這個數就不會發動。",
        ),
    },
    Phrase("Combo", "連段"): {
        "combo.damage_factors": described(
            "Damage, times",
            "For the first hit, the second, and so on.",
            "各段傷害倍率",
            "從第一拳起，每一拳各乘上多少。",
        ),
        "combo.window_ticks": described(
            "Time to keep it up",
            "The next hit must land within this.",
            "連段時限",
            "下一拳要在這段時間內命中。",
        ),
    },
    Phrase("Score", "分數"): {
        "score.hit_gain": described(
            "For a hit", "Score never decides who wins.", "命中得分", "分數不影響勝負。"
        ),
        "score.block_gain": described(
            "For a block", "Only a block with one hand scores.", "擋下得分", "只有單手擋下才得分。"
        ),
        "score.blocked_cost": described(
            "For being blocked",
            "Taken from the attacker's score.",
            "被擋扣分",
            "從出拳者的分數扣除。",
        ),
    },
}
