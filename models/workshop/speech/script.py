"""The words of every line, and who says them."""

# ruff: noqa: RUF001

from attrs import frozen

from game.audio.lines import Announcement, Explanation, Line, Prompt
from ui.phrases import Language, Phrase


@frozen
class Voice:
    """One of Kokoro's voices, and its pace as a multiple of the usual one."""

    name: str
    speed: float


ANNOUNCERS = {
    Language.ENGLISH: Voice("am_fenrir", 0.9),
    Language.CHINESE: Voice("zm_yunjian", 0.95),
}
COACHES = {Language.ENGLISH: Voice("af_heart", 0.95), Language.CHINESE: Voice("zf_xiaoxiao", 0.9)}

WORDS: dict[Line, Phrase] = {
    Announcement.ROUND_ONE: Phrase("Round one!", "第一回合！"),
    Announcement.ROUND_TWO: Phrase("Round two!", "第二回合！"),
    Announcement.FINAL_ROUND: Phrase("Final round!", "決勝回合！"),
    Announcement.READY: Phrase("Ready?", "準備！"),
    Announcement.FIGHT: Phrase("Fight!", "開始！"),
    Announcement.GO: Phrase("Go!", "開始！"),
    Announcement.KNOCKOUT: Phrase("Knockout!", "打倒了！"),
    Announcement.TIME_UP: Phrase("Time's up!", "時間到！"),
    Announcement.PINK_WINS: Phrase("Pink wins!", "獲勝的是粉紅隊！"),
    Announcement.BLUE_WINS: Phrase("Blue wins!", "獲勝的是藍隊！"),
    Announcement.YOU_WIN: Phrase("You win!", "你贏了！"),
    Announcement.GOOD_TRY: Phrase("Good try!", "下次加油！"),
    Announcement.DRAW: Phrase("It's a draw!", "雙方平手！"),
    Announcement.PINK_IS_CHAMPION: Phrase("Pink is the champion!", "冠軍是粉紅隊！"),
    Announcement.BLUE_IS_CHAMPION: Phrase("Blue is the champion!", "冠軍是藍隊！"),
    Announcement.YOU_ARE_CHAMPION: Phrase("You are the champion!", "恭喜你得到冠軍！"),
    Announcement.WELL_DONE: Phrase("Well done!", "太棒了！"),
    Prompt.STEP_IN: Phrase("Stand where I can see you!", "請站到鏡頭前面！"),
    Prompt.STEP_BACK: Phrase("Step back a little.", "往後退一步。"),
    Prompt.STEP_APART: Phrase("Too close! Move apart.", "太近了，分開一點。"),
    Prompt.MORE_LIGHT: Phrase("Turn on a light, please.", "太暗了，請開燈。"),
    Prompt.RAISE_BOTH_FISTS: Phrase("Raise both fists!", "兩隻手都舉起來！"),
    Prompt.RAISE_THIS_HAND: Phrase("Raise this hand!", "把這隻手舉起來！"),
    Prompt.RAISE_OTHER_HAND: Phrase("Now the other hand!", "換另一隻手！"),
    Prompt.PUNCH_THIS_HAND: Phrase("Punch with this hand!", "用這一隻手出拳！"),
    Prompt.PUNCH_OTHER_HAND: Phrase("Punch with the other hand!", "換另一隻手出拳！"),
    Prompt.HIGHER: Phrase("A little higher!", "再舉高一點！"),
    Prompt.ONE_HAND: Phrase("Just one hand!", "只要用一隻手！"),
    Prompt.PUNCH: Phrase("Now punch!", "快出拳！"),
    Prompt.BLOCK: Phrase("Raise a fist to block!", "把手舉起來防禦！"),
    Prompt.ARMS_DOWN: Phrase("Arms down, and keep still.", "雙手放下，不要動。"),
    Prompt.HANDS_ON_HEAD: Phrase("Hands on your head!", "雙手放在頭上！"),
    Prompt.HANDS_ON_TUMMY: Phrase("Hands on your tummy!", "雙手放在肚皮上！"),
    Explanation.CAMERA_QUESTION: Phrase(
        "Play with the camera? Its pictures are never saved or sent.",
        "要不要用鏡頭玩？畫面不會存起來，也不會傳出去。",
    ),
    Explanation.PRIZE: Phrase("Here is your prize!", "恭喜你得到獎品！"),
    Explanation.REST: Phrase("Have a rest. Shake out your arms.", "休息一下，甩甩手。"),
    Explanation.MITTS_OFFER: Phrase(
        "New here? Let me show you how to block.", "要不要先練習防禦？"
    ),
    Explanation.STRAIGHT: Phrase(
        "Punch straight ahead, then bring your hand back.", "往前出拳，再把手收回來。"
    ),
    Explanation.HOOK: Phrase(
        "Lift your elbow, and swing from the side.", "把手抬高，從旁邊打過去。"
    ),
    Explanation.UPPERCUT: Phrase("Start low, and punch up!", "從下面往上出拳！"),
    Explanation.GUARD: Phrase(
        "See the punch coming? Raise the hand on that side.", "拳頭從哪邊來，就舉哪邊的手。"
    ),
    Explanation.DOUBLE_GUARD: Phrase(
        "Two hands make you tired. Block with one, so you can hit back.",
        "雙手防禦會很累，用一隻手才能反擊。",
    ),
    Explanation.COUNTER: Phrase(
        "Block with one hand, then hit back right away!", "用一隻手擋下，馬上打回去！"
    ),
    Explanation.HOLDING: Phrase(
        "Keep your hands down until the punch comes.", "看到拳頭來了，再把手舉起來。"
    ),
    Explanation.WINDED: Phrase(
        "Swing too much, and you run out of breath.", "一直亂打，就會沒有力氣。"
    ),
    Explanation.BOSS_GUARD: Phrase(
        "See the ring? Raise the hand on that side.", "圓圈在哪邊，就舉哪邊的手。"
    ),
    Explanation.BOSS_DOUBLE_GUARD: Phrase(
        "Two gold rings? Raise both hands!", "看到兩個圓圈，就舉起雙手！"
    ),
}


def voice_of(line: Line, language: Language) -> Voice:
    """Return the voice that says this line in this language."""
    return (ANNOUNCERS if isinstance(line, Announcement) else COACHES)[language]
