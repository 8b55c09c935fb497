"""All that the text-masking test says: in the game, on its web page and in its report."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

TITLE = Phrase("No-words test", "遮字測試")
HARD_TITLE = Phrase("No-words test: no bars", "遮字測試：隱藏介面")
INTRODUCTION = (
    Phrase(
        "You will see {} short clips, with every word hidden.",
        "你會看到 {} 段短片，文字都被遮住了。",
    ),
    Phrase(
        "You look through a boxer's eyes. The near gloves are yours.",
        "畫面是拳手看到的樣子，近處的拳套是你的。",
    ),
    Phrase(
        "Not sure? Just guess. This tests the game, not you!",
        "不確定就用猜的。考的是遊戲，不是你！",
    ),
)
YOUR_NAME = Phrase("Your name, if you like", "你的名字（可以不填）")
START = Phrase("Start", "開始")
NO_BARS = Phrase("Hide the bars too: {}", "連介面也隱藏：{}")
ANSWERS_SAVED = Phrase("Thank you! Your answers are saved.", "謝謝你！答案已經儲存。")
NUMBER = Phrase("{} of {}", "{} / {}")
THANKS = Phrase("Thank you!", "謝謝你！")
HAND_IN = Phrase(
    "Show or send this code to whoever gave you the test.", "請把這組代碼交給請你做測試的人。"
)
SAVE_ANSWERS = Phrase("Or save it as a file", "或存成檔案")
NEXT_VIEWER = Phrase("Next person", "換下一位")
NEEDS_A_BROWSER = Phrase(
    "Open this file in a web browser: a preview cannot play it.",
    "請用瀏覽器開啟這個檔案，預覽無法播放。",
)

WHO_IS_LOSING = Phrase("Who is losing?", "誰快輸了？")
ABOUT_LOSING = Phrase("Each half is one player's own view.", "左右兩半，各是一位玩家看到的畫面。")
LEFT_HALF = Phrase("Left half's player", "左半邊的玩家")
RIGHT_HALF = Phrase("Right half's player", "右半邊的玩家")
DID_IT_LAND = Phrase("Did that punch land?", "剛才那拳打中了嗎？")
ABOUT_LANDED = Phrase("It may be your punch or theirs.", "可能是你出的拳，也可能是對手的。")
LANDED = Phrase("It landed", "打中了")
BLOCKED = Phrase("It was blocked", "被擋下了")
WHICH_SIDE = Phrase("Which side is it coming to?", "下一拳會打向哪一邊？")
ABOUT_SIDE = Phrase("The clip stops just as their punch begins.", "短片會停在對手剛要出拳的時候。")
MY_LEFT = Phrase("My left", "我的左邊")
MY_RIGHT = Phrase("My right", "我的右邊")
WHO_IS_OPEN = Phrase("Who is wide open?", "誰露出了破綻？")
ABOUT_OPEN = Phrase("Whoever is wide open cannot guard.", "露出破綻的人暫時不能防禦。")
ME = Phrase("Me", "我")
OPPONENT = Phrase("My opponent", "對手")
WHICH_PLAYER = Phrase("Whose view is the left half?", "左半邊是哪一位玩家的畫面？")
ABOUT_PLAYER = Phrase("The halves may have changed places.", "左右兩半可能對調過。")
PINK = Phrase("1P (pink)", "1P（粉紅）")
BLUE = Phrase("2P (blue)", "2P（藍）")

RESULTS = Phrase("Results", "結果")
SUMMARY = Phrase("{}. People asked: {}", "{}。作答人數：{}")
QUESTION = Phrase("Question", "題目")
RIGHT_ANSWERS = Phrase("Right", "答對")
INTERVAL = Phrase("95% interval", "95% 信賴區間")
CHANCE = Phrase("Chance {:.0%}", "亂猜 {:.0%}")
PASS_MARK = Phrase("Pass mark {:.0%}", "及格線 {:.0%}")
VERDICTS = {
    "pass": Phrase("Pass", "通過"),
    "fail": Phrase("Fail", "未通過"),
    "too_few_answers": Phrase("Too few answers", "答案太少"),
    "not_asked": Phrase("Not in this match", "這場沒有出現"),
    "incomplete": Phrase("Incomplete", "尚未完成"),
}
MORE_NEEDED = Phrase("Too few answers: {} more", "答案太少：還要 {} 個")
BUSYNESS = Phrase("calm", "單純"), Phrase("busy", "有點亂"), Phrase("very busy", "很混亂")
"""The words for a moment, by how many other things are going on in it."""
BY_BUSYNESS = Phrase("By how busy the moment was", "依畫面的混亂程度")
READ_AS = Phrase("Read as: {}", "被看成：{}")
FIRST_EDITION = Phrase(
    "These answers are to an earlier test, which preferred calm moments.",
    "這些答案來自偏重單純畫面的舊版測試。",
)
HOW_JUDGED = Phrase(
    "A question passes when its share right reaches the pass mark and its whole interval lies "
    "above chance. It fails when its whole interval lies below the pass mark. Ask several people.",
    "答對率達到及格線，而且整個信賴區間都高於亂猜，該題才算通過；整個區間都低於及格線才算未通過。請多找幾個人作答。",
)
PEOPLE = Phrase("People", "作答者")
UNNAMED = Phrase("(no name)", "（未填名字）")
MISSED = Phrase("Moments that people missed", "有人答錯的片段")
NONE_MISSED = Phrase("Nobody missed any.", "沒有人答錯。")
MISSED_BY = Phrase("Missed by {} of {}: {}", "{} 人答錯（共 {} 人）：{}")
RIGHT_ANSWER = Phrase("Right answer: {}", "正確答案：{}")
TICKS = Phrase("Ticks {} to {}", "第 {} 到 {} 幀")
PLAYERS_SWAPPED = Phrase("players swapped", "玩家對調")
HANDS_SWAPPED = Phrase("hands swapped", "左右手對調")
HALVES_SWAPPED = Phrase("halves swapped", "畫面對調")
NO_MOMENTS = Phrase("This match is too short for the test", "這場比賽太短，無法出題")

# Against a boss
WHICH_GUARD = Phrase("Which hand should you raise?", "該舉起哪一隻手？")
ABOUT_GUARD = Phrase("The clip stops before the boss's punch.", "短片會停在魔王打到你之前。")
ABOUT_BOSS_LANDED = Phrase("It is the boss's punch.", "看的是魔王出的拳。")
WHICH_PUNCH = Phrase("Which punch is asked for?", "現在該出哪一種拳？")
ABOUT_PUNCH = Phrase("Look at the sign in the middle.", "請看畫面中間的記號。")
LEFT_OUT = Phrase(
    "This match cannot pass the test, because it has no fair clips for:",
    "這場比賽無法通過測試，因為這些題目沒有合適的片段：",
)
PICK_ANOTHER = Phrase(
    "Choose a longer match, with both hits and blocks.", "請改選時間較長、有命中也有擋下的比賽。"
)
