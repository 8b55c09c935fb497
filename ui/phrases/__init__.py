"""Everything that the game says, in English and Traditional Chinese."""

# ruff: noqa: RUF001

import re
from collections.abc import Sequence
from enum import StrEnum

from attrs import field, frozen

from rules.core.inputs import Action, Hand
from rules.core.setup import LONGEST_NAME

_SIDE = re.compile(r"\b([12])P\b", re.ASCII)


class Language(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh-TW"

    @property
    def other(self) -> "Language":
        return Language.CHINESE if self is Language.ENGLISH else Language.ENGLISH


@frozen
class Phrase:
    """A piece of text in both of the game's languages."""

    english: str
    chinese: str
    parts: tuple["Phrase", ...] = field(default=(), eq=False, repr=False, kw_only=True)
    """The phrases that `filled` made this one from."""

    def spelled(self, language: Language, names: Sequence[str] = ()) -> str:
        """Return the text in this language, with the players' `names` in place of "1P" and "2P"."""
        text = self.english if language is Language.ENGLISH else self.chinese
        if any(names):
            return _SIDE.sub(lambda side: names[int(side[1]) - 1][:LONGEST_NAME] or side[0], text)
        return text

    def filled(self, *values: object) -> "Phrase":
        """Return this phrase with each `{}` replaced by a value, which may itself be a phrase."""

        def fill(language: Language) -> str:
            words = (v.spelled(language) if isinstance(v, Phrase) else v for v in values)
            return self.spelled(language).format(*words)

        parts = self, *(each for each in values if isinstance(each, Phrase))
        return Phrase(fill(Language.ENGLISH), fill(Language.CHINESE), parts=parts)


# Title
GAME = Phrase("DUAL FIST", "雙拳對決")
MOTTO = Phrase("Read it. Block it. Hit back!", "看準、擋下、反擊！")
START = Phrase("PLAY!", "開始！")
HOW_TO_PLAY = Phrase("How to play", "遊戲教學")
SETTINGS = Phrase("Settings", "設定")
REPLAYS = Phrase("Replays", "重播")
QUIT = Phrase("Quit", "離開")
BACK = Phrase("Back", "返回")
OTHER_LANGUAGE = Phrase("中文", "English")
NO_SOUND = Phrase("No speaker was found, so the game is silent", "找不到喇叭，所以沒有聲音")
NO_GAMEPADS = Phrase("Gamepads cannot be used on this computer", "這台電腦無法使用手把")
CRASHED = Phrase(
    "The game stopped unexpectedly last time. The report is in {}",
    "上次遊戲意外關閉，報告存在 {}",
)

# Choosing fighters
CHOOSE = Phrase("Choose your fighters", "選擇角色")
VERSUS = Phrase("VS", "VS")
PLAYER = Phrase("{}P", "{}P")
YOUR_NAME = Phrase("What's your name?", "你叫什麼名字？")
SPACE = Phrase("Space", "空格")
RUB_OUT = Phrase("Delete", "刪除")
DONE = Phrase("Done", "完成")
PLAYS_WITH = Phrase("{}P plays with...", "{}P 用什麼玩？")
FOUND = Phrase("Found", "找到了")
FOUND_SOME = Phrase("{} found", "找到 {} 個")
NONE_FOUND = Phrase("None found", "找不到")
CANNOT_BE_USED = Phrase("Unavailable", "無法使用")
KEYBOARD = Phrase("Keyboard", "鍵盤")
GAMEPAD = Phrase("Gamepad", "手把")
BANDS = Phrase("Wristbands", "手環")
ABOUT_KEYBOARD = Phrase("Two can share one keyboard.", "兩個人可以共用一個鍵盤。")
ABOUT_GAMEPAD = Phrase("Plug one in for each player.", "一人接一支手把。")
ABOUT_BANDS = Phrase("Punch for real! A band on each wrist.", "兩手各戴一個手環，動手揮拳！")
BOT_LEVELS = {
    "gentle": (
        Phrase("Gentle bot", "入門電腦"),
        Phrase("Takes its time. Good for a first match.", "動作比較慢，適合第一次玩。"),
    ),
    "easy": (Phrase("Easy bot", "簡單電腦"), Phrase("Blocks now and then.", "偶爾會擋一下。")),
    "keen": (Phrase("Keen bot", "積極電腦"), Phrase("Punches more often.", "比較常出拳。")),
    "steady": (
        Phrase("Steady bot", "穩健電腦"),
        Phrase("Hits back twice when you are open.", "你一露出破綻，就連打兩拳。"),
    ),
    "normal": (
        Phrase("Normal bot", "普通電腦"),
        Phrase("Blocks and hits back. Watch its arms!", "會擋也會反擊，看清楚它的手！"),
    ),
    "sharp": (
        Phrase("Sharp bot", "高手電腦"),
        Phrase("Punches round your guard.", "專打你沒防的那一邊。"),
    ),
    "hard": (
        Phrase("Hard bot", "困難電腦"),
        Phrase("Quick, and punishes every mistake.", "反應超快，你一失誤就會挨打。"),
    ),
    "master": (
        Phrase("Master bot", "大師電腦"),
        Phrase("Learns your habits. Keep it guessing!", "會記住你的習慣，別讓它猜到！"),
    ),
}
"""Each bot level's name, and a line on what it is like."""

# Settings
LANGUAGE = Phrase("Language", "語言")
THIS_LANGUAGE = Phrase("English", "繁體中文")
EFFECTS_VOLUME = Phrase("Sound effects", "音效")
MUSIC_VOLUME = Phrase("Music", "音樂")
FLASH_AND_SHAKE = Phrase("Flashes and shakes", "閃光與震動")
FULL = Phrase("Full", "完整")
REDUCED = Phrase("Reduced", "減弱")
GAME_SPEED = Phrase("Speed of new matches", "比賽速度（下一場起）")
FULL_SCREEN = Phrase("Full screen", "全螢幕")
ON = Phrase("On", "開")
OFF = Phrase("Off", "關")
CONTROLS = Phrase("Keys and buttons", "按鍵設定")
CHANGE = Phrase("Change", "變更")
RESET = Phrase("Reset all", "還原預設值")
PRESS_A_KEY = Phrase("Press the new key. Esc keeps the old one.", "請按新的按鍵，按 Esc 取消。")
PRESS_A_BUTTON = Phrase(
    "Press the new button. Start keeps the old one.", "請按新的按鈕，按 Start 取消。"
)
KEY_TAKEN = Phrase(
    "That was {}P's {}, {}. That is now {}.", "這個鍵原本是 {}P 的{}（{}），已經幫它換成 {}。"
)

# Replays
NO_REPLAYS = Phrase("Play a match, and you can watch it here.", "打完一場，就能在這裡重看。")
UNFINISHED = Phrase("Unfinished", "未打完")
UNREADABLE = Phrase("This file cannot be played", "這個檔案無法播放")
WATCH_AGAIN = Phrase("Watch again", "再看一次")
NEWER = Phrase("Newer", "較新")
OLDER = Phrase("Older", "較舊")

# Moves
STRAIGHT = Phrase("Punch", "直拳")
HOOK = Phrase("Hook", "鉤拳")
UPPERCUT = Phrase("Uppercut", "上鉤拳")
PUNCH_NAMES = {Action.STRAIGHT: STRAIGHT, Action.HOOK: HOOK, Action.UPPERCUT: UPPERCUT}
GUARD = Phrase("Guard", "防禦")
HANDS = {Hand.LEFT: Phrase("left hand", "左手"), Hand.RIGHT: Phrase("right hand", "右手")}

# The match
READY = Phrase("READY", "準備")
FIGHT = Phrase("FIGHT!!", "開打！")
KO = Phrase("K.O.", "K.O.")
TIME_UP = Phrase("TIME UP", "時間到")
HIT = Phrase("HIT!", "HIT!")
BLOCK = Phrase("BLOCK!", "擋下！")
COUNTER = Phrase("COUNTER!", "反擊！")
BLOCKED = Phrase("blocked", "被擋下")
CANNOT_GUARD = Phrase("Can't guard", "無法防禦")
OPENING = Phrase("WIDE OPEN!", "破綻！")
WINDED = Phrase("OUT OF BREATH", "力竭")
FEVER = Phrase("FEVER", "FEVER")
FEVER_TIME = Phrase("FEVER TIME", "FEVER TIME")

# Pause
PAUSED = Phrase("PAUSED", "暫停")
GETTING_READY = Phrase("GET SET", "等待連線")
RESUME = Phrase("Keep going", "繼續")
RESTART = Phrase("Start over", "重新開始")
LEAVE_MATCH = Phrase("Leave", "離開比賽")
LOST_FOCUS = Phrase("Another window took over", "剛才切到別的視窗了")
STALLED = Phrase("The computer needed a breather", "電腦剛才卡了一下")
NEEDS_GAMEPAD = Phrase("{}P: plug in a gamepad", "{}P：請接上手把")

# Results
WINNER = Phrase("WINNER!", "獲勝！")
WINS = Phrase("{} WINS!", "{} 獲勝！")
DRAW = Phrase("DRAW!", "平手！")
SCORE = Phrase("Score", "分數")
HITS = Phrase("Hits", "命中")
BLOCKS = Phrase("Blocks", "擋下")
COUNTERS = Phrase("Counters", "反擊")
PUNCHES = Phrase("Punches thrown", "出拳次數")
ACTIVE_TIME = Phrase("Active time", "活動時間")
CALORIES = Phrase("Calories, roughly", "熱量（估計）")
KILOCALORIES = Phrase("{:.1f} kcal", "{:.1f} 大卡")
REMATCH = Phrase("Rematch!", "再次挑戰")
CHANGE_FIGHTERS = Phrase("Change fighters", "換角色")
TO_TITLE = Phrase("Title screen", "回主選單")

# The tutorial
YOU = Phrase("YOU", "你")
YOU_DO = Phrase("You do this", "你這樣做")
YOU_SEE = Phrase("You see this", "你會看到")
NEXT = Phrase("Next", "下一頁")
PREVIOUS = Phrase("Previous", "上一頁")
STRAIGHT_LESSON = Phrase("Straight punch", "直拳")
ABOUT_STRAIGHT = Phrase(
    "Punch straight ahead, fast! Each hand must come back before it can punch again.",
    "朝正前方快速出拳！同一隻手要先收回來，才能再出下一拳。",
)
HOOK_LESSON = Phrase("Hook", "鉤拳")
ABOUT_HOOK = Phrase(
    "Lift your elbow to shoulder height and swing in from the side.",
    "手肘抬到和肩膀一樣高，從側面快速揮過去。",
)
UPPERCUT_LESSON = Phrase("Uppercut", "上鉤拳")
ABOUT_UPPERCUT = Phrase(
    "Start low and punch up at the chin. Hits in a row make a combo and hurt more!",
    "由下往上，瞄準對手的下巴出拳。打出連段，傷害更高！",
)
GUARD_LESSON = Phrase("Guard", "舉手防禦")
ABOUT_GUARD = Phrase(
    "Raise the hand on the side where the punch appears. A guard drops by itself after 3 seconds.",
    "拳頭從哪一邊來，就舉起哪一邊的手。舉滿 3 秒，手會自動放下。",
)
DOUBLE_GUARD_LESSON = Phrase("Double guard", "雙手防禦")
ABOUT_DOUBLE_GUARD = Phrase(
    "Two hands cover both sides, but block your view. "
    "Unlike one, they open nobody and win back no stamina.",
    "雙手擋得住兩邊，卻會擋住視野、不回體力，對手也不會露出破綻。想反擊就用單手擋。",
)
COUNTER_LESSON = Phrase("Counter", "反擊")
ABOUT_COUNTER = Phrase(
    "Block with one hand and your opponent is wide open. Hit back on either side for huge damage!",
    "用單手擋下，對手就會露出破綻。馬上打回去，兩邊都能打，傷害超高！",
)
HOLDING_LESSON = Phrase("Don't hide", "別一直舉著手")
ABOUT_HOLDING = Phrase(
    "Holding a guard drains the yellow bar until you are out of breath. Wait for the punch!",
    "一直舉著手，黃色的體力條會一路掉到力竭。看到拳頭來了再舉手。",
)
WINDED_LESSON = Phrase("Out of breath", "力竭")
ABOUT_WINDED = Phrase(
    "Wild swings empty the yellow bar. Then you punch slowly and weakly, and you can't guard.",
    "亂揮拳會把黃色的體力條用光。力竭時出拳又慢又輕，而且無法防禦。",
)
