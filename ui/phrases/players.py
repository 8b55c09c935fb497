"""What the game says of players, their looks and their rivalries."""

# ruff: noqa: RUF001

from rules.boss.medals import Medal
from rules.training.drills import Drill
from rules.versus.tips import Tip
from ui.phrases import Phrase

# Players
PLAYERS = Phrase("Players", "玩家")
WHO_IS = Phrase("Who is player {}?", "誰要當 {} 號玩家？")
GUEST = Phrase("Guest", "訪客")
GUESTS = Phrase("Guests", "訪客")
BOT = Phrase("Bot", "電腦")
NEW_PLAYER = Phrase("New player", "新玩家")
NAME_TAKEN = Phrase("Someone already has that name.", "已經有人用這個名字了。")
RENAME = Phrase("Rename", "改名字")
DELETE = Phrase("Delete", "刪除")
DELETE_PLAYER = Phrase("Delete {}?", "要刪除 {} 嗎？")
KEEP = Phrase("Keep", "保留")

# The calendar
MONTH = Phrase("{}-{:02}", "{} 年 {:02} 月")
WEEKDAYS = dict(
    enumerate(map(Phrase, ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"), "一二三四五六日"))
)
DAYS_PLAYED = Phrase("Days played", "遊玩天數")
ACTIVE_MINUTES = Phrase("Active minutes", "活動時間")
MINUTES = Phrase("{} min", "{} 分鐘")
PRAISE = {
    0: Phrase("Your stars will go here!", "你的星星會貼在這裡！"),
    1: Phrase("A great start!", "好的開始！"),
    3: Phrase("You're getting stronger!", "你越來越強了！"),
    8: Phrase("What a month, champion!", "這個月太棒了，小冠軍！"),
}
"""The praise for a month, by the least number of days played that earns it."""

# Looks and medals
YOUR_LOOK = Phrase("{}P's look", "{}P 的造型")
EARNED_BY = {
    Medal.WIN: Phrase("Beat this boss.", "打倒這個魔王。"),
    Medal.BLOCK: Phrase(
        "Beat this boss, blocking 8 punches in 10.", "打倒這個魔王，而且擋下八成的拳。"
    ),
    Medal.SPEED: Phrase("Beat this boss in about half the time.", "用大約一半的時間打倒這個魔王。"),
}
NEW_REWARD = {
    Medal.WIN: Phrase("New colour!", "新顏色！"),
    Medal.BLOCK: Phrase("New gloves!", "新拳套！"),
    Medal.SPEED: Phrase("New fighter!", "新角色！"),
}

# Versus
HOW_MANY = Phrase("One player or two?", "一個人還是兩個人？")
ONE_PLAYER = Phrase("One player", "一個人")
TWO_PLAYERS = Phrase("Two players", "兩個人")
TAKE_TURNS = Phrase("Take turns", "輪流上場")
WINNER_STAYS = Phrase("Winner stays on", "贏的留下")
PICK_SOME = Phrase("Pick up to six.", "最多選六個人。")
MORE_GUESTS = Phrase("Guests: {}", "訪客：{} 位")
ONE_MATCH = Phrase("One match", "一場決勝")
BEST_OF_THREE = Phrase("Best of 3", "三戰兩勝")
NEXT_UP = Phrase("Next: {}", "下一位：{}")
NEXT_BOT = Phrase("Next bot", "挑戰下一級")
WATCH = Phrase("Replay", "看重播")
TALLY = Phrase("Wins so far", "累計勝場")
IN_A_ROW = Phrase("{} in a row!", "{} 連勝！")

HANDICAP = Phrase("Handicap", "讓分")
CLOSER = Phrase("Make it a closer match?", "要不要讓分，比較勢均力敵？")
NO_HELP = Phrase("No help", "不讓分")
HELP_STEP = Phrase("Help {}", "讓 {} 級")
MORE_TIME = Phrase("+{:.2f} s to block", "防禦時間多 {:.2f} 秒")
MORE_HEALTH = Phrase("+{}% health", "血量多 {}%")
SOFTER = Phrase("Wrong hand up: {}% softer", "擋錯邊也減傷 {}%")
YES = Phrase("Yes, please!", "好啊！")
NO_THANKS = Phrase("No, thanks", "不用了")

TIPS = {
    Tip.BLOCK: Phrase("{}P, one hand up stops a punch.", "{}P，舉一隻手就能擋下對方的拳。"),
    Tip.PACE: Phrase(
        "Great energy, {}P! Let each glove come back first.", "{}P 好有活力！等拳頭收回來再出拳。"
    ),
    Tip.COUNTER: Phrase(
        "Good blocks, {}P! Hit back straight after.", "{}P 擋得好！擋下後馬上打回去。"
    ),
    Tip.READ: Phrase(
        "Well boxed, {}P! Ready for quicker punches?", "{}P 打得漂亮！想挑戰更快的拳嗎？"
    ),
}
TRY_DRILL = {
    Drill.MITTS: Phrase("{} Try the mitts!", "{}來練手靶吧！"),
    Drill.BAG: Phrase("{} Try the bag!", "{}來打沙包吧！"),
    Drill.COUNTERS: Phrase("{} Try counters!", "{}來練反擊吧！"),
    Drill.READING: Phrase("{} Try reading!", "{}來練眼力吧！"),
}
"""The invitation to each drill, which follows a tip."""
