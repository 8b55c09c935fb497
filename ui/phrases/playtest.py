"""What notes, the tuning panel and the replay viewer say."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

SAVE = Phrase("Save", "儲存")
CANCEL = Phrase("Cancel", "取消")
SAVED_AS = Phrase("Saved as {}", "已存成 {}")

# Notes
NOTE = Phrase("Note", "筆記")
WHAT_DID_YOU_NOTICE = Phrase("What did you notice?", "你注意到了什麼？")
KEPT_WITH_NOTE = Phrase(
    "Kept with a picture, the state and the replay up to {}",
    "會連同畫面、狀態和 {} 為止的重播一起儲存",
)
NOTE_SAVED = Phrase("Note saved", "筆記已儲存")

# The viewer
PLAY = Phrase("Play", "播放")
PAUSE = Phrase("Pause", "暫停")
STEP = Phrase("Step", "逐格")
EVENT = Phrase("Event", "事件")
SPEED = Phrase("Speed", "速度")
HIDE_WORDS = Phrase("Hide words", "遮住文字")
SHOW_WORDS = Phrase("Show words", "顯示文字")
NEXT_NOTE = Phrase("Next note", "下一則筆記")
VIDEO = Phrase("Video", "影片")
TICK = Phrase("tick {}", "第 {} 幀")
HITS_FOR = Phrase("{}P hits for {}", "{}P 命中，傷害 {}")
COUNTERS_FOR = Phrase("{}P counters for {}", "{}P 反擊，傷害 {}")
BLOCKS = Phrase("{}P blocks", "{}P 擋下")
OPENS = Phrase("{}P blocks, and {}P is wide open", "{}P 擋下，{}P 露出破綻")
IS_WINDED = Phrase("{}P is out of breath", "{}P 力竭")
GETS_FEVER = Phrase("{}P gets Fever", "{}P 進入 FEVER")
MAKING_VIDEO = Phrase("Making the video", "正在製作影片")

# Tuning
TUNING = Phrase("Tuning", "調整數值")
TUNED_TO = Phrase("{} = {}", "{} = {}")
AND_MORE = Phrase("and {} more", "還有 {} 項")
WAS = Phrase("was {}", "原為 {}")
NOW = Phrase("{} is now {}", "{} 目前是 {}")
SAVE_PRESET = Phrase("Save as a preset", "存成設定檔")
PRESETS = Phrase("Presets", "設定檔")
PRESET_NAME = Phrase("Name this preset", "幫這個設定檔取名")
ABOUT_PRESETS = Phrase(
    "dualfist --presets A,B plays two in turn, blind.", "用 dualfist --presets A,B 輪流盲測兩組。"
)
SECONDS = Phrase("{} s", "{} 秒")
IN_SECONDS = Phrase("In seconds. It is now {}", "以秒為單位，目前是 {}")
PIN_MONITORS = Phrase("Monitors in play: {}", "比賽中顯示即時數值：{}")
OFF_CONTRACT = Phrase(
    "The clips are made for a wind-up of {} ticks and a lock of {}. They will be stretched.",
    "動畫是依前搖 {} 幀、鎖定 {} 幀製作的，現在會被拉伸。",
)
FRAME_TIMES = Phrase(
    "Frames: median {:.1f} ms, worst {:.1f} ms", "每幀時間：中位數 {:.1f} ms，最慢 {:.1f} ms"
)
NUMBERS = Phrase("Rules", "規則")
NO_BAND = Phrase("no band", "沒有手環")

# A fighter's state
HEALTH = Phrase("health", "血量")
STAMINA = Phrase("stamina", "體力")
BLOCK_BUDGET = Phrase("block budget", "擋下額度")
SCORE = Phrase("score", "分數")
COMBO = Phrase("combo", "連段")
COMBO_WINDOW = Phrase("combo window", "連段時限")
OPENING = Phrase("opening", "破綻")
OPENING_COOLDOWN = Phrase("opening cooldown", "破綻冷卻")
FEVER = Phrase("fever", "FEVER")
WINDED = Phrase("winded", "力竭")
YES = Phrase("yes", "是")
NO = Phrase("no", "否")
DOWN = Phrase("down", "放下")
RAISED = Phrase("raised, not guarding", "舉著但沒有防禦")
GUARDING = Phrase("guarding, {} left", "防禦中，剩 {}")
COOLING = Phrase("cooldown {}", "冷卻 {}")
WINDING_UP = Phrase("{}, lands in {}", "{}，{} 幀後命中")
LOCKED = Phrase("locked {}", "鎖定 {}")

# Ratings
HOW_WAS_IT = Phrase("How was that?", "剛才好玩嗎？")
FACES = Phrase("Not fun", "不好玩"), Phrase("OK", "還可以"), Phrase("Fun!", "好玩！")
SKIP_RATING = Phrase("Skip", "跳過")
AGE_BANDS = (
    Phrase("Age: not given", "年齡：不填"),
    Phrase("Under 7", "未滿 7 歲"),
    Phrase("Age 7 to 9", "7 到 9 歲"),
    Phrase("Age 10 to 12", "10 到 12 歲"),
    Phrase("Age 13 to 17", "13 到 17 歲"),
    Phrase("Adult", "成人"),
)
