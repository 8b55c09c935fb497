"""What the retuning page says."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

LONGER = Phrase("Longer matches?", "要讓比賽長一點嗎？")
SHORTER = Phrase("Shorter matches?", "要讓比賽短一點嗎？")
APPLIED = Phrase("New health is set!", "已套用新血量！")
PASSED = Phrase("Just the right length!", "比賽長度剛剛好！")
FAILED = Phrase("Not quite there yet", "還差一點點")
LAST_FOUR = Phrase("Your last four matches (median {} s)", "最近四局（中位數 {} 秒）")
NEXT_TWO = Phrase("The next two should end in the green", "接下來兩局應該在綠色區結束")
FIRST_TWO = Phrase("Two matches with the new health", "用新血量打的兩局")
PLAY_TWO_MORE = Phrase("Play two more, and we will try again", "再打兩局，就會重新計算")
SECONDS = Phrase("{} s", "{} 秒")
MAX_HEALTH = Phrase("Max health", "血量上限")
APPLY = Phrase("Use it", "套用")
NOT_NOW = Phrase("Not now", "先不要")
PLAY_ON = Phrase("Play on", "繼續玩")
TESTING = Phrase("Bots are testing it. No need to wait!", "電腦正在測試，不用等！")
TESTED = Phrase("Bot test, {} matches each", "電腦測試，各 {} 局")
STARTS_RETUNED = Phrase("Max health is retuned to {}", "血量上限已調整為 {}")
FIGURES = {
    "turtle": Phrase("Turtle wins", "龜防勝率"),
    "double-guard": Phrase("Double guard wins", "雙防勝率"),
    "aggressive": Phrase("Aggressive wins", "進攻勝率"),
    "idle": Phrase("Idle wins", "站樁勝率"),
    "flail": Phrase("Flailing wins", "亂揮勝率"),
    "reversal_share": Phrase("Lead changes", "攻守易位"),
    "ko_share": Phrase("K.O. endings", "KO 收場"),
    "mean_seconds": Phrase("Bots' match length", "電腦局長"),
    "single_guard_share": Phrase("One-hand blocks", "單防率"),
}
