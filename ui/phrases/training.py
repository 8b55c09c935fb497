"""What training says."""

# ruff: noqa: RUF001

from rules.core.inputs import Hand
from rules.training.drills import Drill
from rules.training.lane import Grade
from rules.training.routine import Combination
from ui.phrases import Phrase

TRAINING = Phrase("Training", "訓練")
ABOUT_TRAINING = Phrase("Drills, a bag and a workout.", "練習、沙包和有氧拳擊。")
CHOOSE_DRILL = Phrase("Choose a drill", "選擇練習")
CALENDAR = Phrase("Calendar", "月曆")
WORKOUT = Phrase("Workout: {} min", "有氧 {} 分鐘")
ABOUT_WORKOUT = Phrase("Copy the coach, on the beat.", "跟著教練和節拍出拳。")
NAMES = {
    Drill.MITTS: Phrase("Mitts", "手靶"),
    Drill.READING: Phrase("Reading", "眼力"),
    Drill.COUNTERS: Phrase("Counters", "反擊"),
    Drill.BAG: Phrase("Heavy bag", "沙包"),
} | {drill: WORKOUT.filled(drill.minutes) for drill in Drill if drill.minutes}
ABOUT = {
    Drill.MITTS: Phrase(
        "Learn to block and hit back. The coach waits.", "學會防禦和反擊，教練會等你。"
    ),
    Drill.READING: Phrase(
        "Left or right? It speeds up as you do.", "左邊還是右邊？你越快，教練就越快。"
    ),
    Drill.COUNTERS: Phrase("Block, then hit back at once.", "擋下來，馬上打回去。"),
    Drill.BAG: Phrase("How many can you land?", "你能打中幾拳？"),
} | {drill: ABOUT_WORKOUT for drill in Drill if drill.minutes}

NEW_HERE = Phrase("New here?", "第一次玩嗎？")
OFFER = Phrase("One minute on the mitts shows you how to block.", "練一分鐘手靶，就能學會防禦。")
TRY_MITTS = Phrase("Show me!", "教我！")
JUST_FIGHT = Phrase("Just fight", "直接開打")
ON_TO_THE_FIGHT = Phrase("Now fight!", "上場吧！")
OTHER_DRILL = Phrase("Go back", "回上一頁")

BLOCK = {
    Hand.LEFT: Phrase("Hold your LEFT hand up!", "舉起左手，別放下！"),
    Hand.RIGHT: Phrase("Hold your RIGHT hand up!", "舉起右手，別放下！"),
}
ONE_HAND = Phrase("Just one hand!", "只舉一隻手！")
HIT_BACK = Phrase("Wide open! PUNCH!", "有破綻！快出拳！")
CHEERS = dict(
    enumerate([Phrase("Nice!", "漂亮！"), Phrase("Great!", "很好！"), Phrase("Super!", "太棒了！")])
)
FASTER = Phrase("Faster!", "加速！")
REST = Phrase("REST {}", "休息 {}")
SHAKE_OUT = Phrase("Breathe, and shake out your arms.", "深呼吸，甩甩手。")

COMBINATIONS = {
    Combination.JAB: Phrase("Jab", "刺拳"),
    Combination.JAB_CROSS: Phrase("Jab, cross", "刺拳、直拳"),
    Combination.ONE_TWO: Phrase("One-two", "一二連段"),
    Combination.HOOKS: Phrase("Hook, hook", "鉤拳、鉤拳"),
    Combination.UPPERCUTS: Phrase("Uppercuts", "上鉤拳"),
    Combination.ONE_TWO_HOOK: Phrase("One-two-hook", "一二、鉤拳"),
    Combination.DOUBLE_JAB_CROSS: Phrase("Jab, jab, cross", "刺拳、刺拳、直拳"),
    Combination.CROSS_HOOK_CROSS: Phrase("Cross, hook, cross", "直拳、鉤拳、直拳"),
    Combination.JAB_UPPERCUT_HOOK: Phrase("Jab, uppercut, hook", "刺拳、上鉤、鉤拳"),
    Combination.GUARD_COUNTER: Phrase("Guard and counter", "擋下、反擊"),
    Combination.ONE_TWO_HOOK_CROSS: Phrase("One-two-hook-cross", "一二、鉤拳、直拳"),
    Combination.ONE_TWO_GUARD_COUNTER: Phrase("One-two, guard, counter", "一二、擋下、反擊"),
    Combination.FLURRY: Phrase("Big finish!", "最後衝刺！"),
}
PERFECT = Phrase("Perfect!", "完美！")
GOOD = Phrase("Good", "不錯")
MISS = Phrase("Miss", "漏掉了")
STRAY = Phrase("Wait!", "等一下！")

GRADES = {
    Grade.LOST: Phrase("COPY THE COACH!", "跟著教練做！"),
    Grade.GOOD_TRY: Phrase("GOOD TRY!", "再接再厲！"),
    Grade.WELL_DONE: Phrase("WELL DONE!", "做得好！"),
    Grade.SUPERB: Phrase("SUPERB!", "太厲害了！"),
}
BEST_PERCENT = Phrase("Best {}%", "最高 {}%")
ON_THE_BEAT = Phrase("On the beat", "正中節拍")
NEAR_THE_BEAT = Phrase("Near the beat", "接近節拍")
MISSED = Phrase("Missed", "漏掉")
STRAYS = Phrase("Stray punches", "多打的拳")
STARS = Phrase("Stars", "星星")
SPEED = Phrase("Top speed", "最高速度")
STREAK = Phrase("Most in a row", "最多連續成功")

BLOCK_FOR_MEDALS = Phrase("Stop and block to win medals!", "停下來防禦，就能拿到獎牌！")

DAILY_GOAL = Phrase("Goal: {} real punches a day", "每天的目標：動手打 {} 拳")
TODAY = Phrase("Today: {}/{}", "今天：{}/{}")
GOALS_MET = Phrase("Goals met", "完成目標")
