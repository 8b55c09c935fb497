"""What the boss modes say."""

# ruff: noqa: RUF001

from rules.boss.definition import Boss
from ui.phrases import Phrase


def name_of(boss: Boss) -> Phrase:
    return Phrase(boss.name.en, boss.name.zh)


# Menus
CHOOSE_MODE = Phrase("Choose a mode", "選擇模式")
VERSUS = Phrase("Versus", "雙人對戰")
ABOUT_VERSUS = Phrase("Box a friend or a bot.", "和朋友或電腦對打。")
BOSS = Phrase("Boss fight", "一般模式")
ABOUT_BOSS = Phrase("Pick a boss and knock it out.", "挑一個魔王，把它打倒。")
GAUNTLET = Phrase("Gauntlet", "闖關模式")
ABOUT_GAUNTLET = Phrase("Five bosses in a row. Can you last?", "連打五關，你撐得住嗎？")
DUET = Phrase("Duet", "雙人合作")
ABOUT_DUET = Phrase("Team up and strike together!", "兩人聯手，使出合體攻擊！")
CHOOSE_BOSS = Phrase("Choose a boss", "選擇魔王")
CHOOSE_FIGHTER = Phrase("Choose your fighter", "選擇角色")
BEST = Phrase("Best {:,}", "最高 {:,}")
ALONE = Phrase("Solo", "單人")

# The leaderboard
LEADERBOARD = Phrase("Leaderboard", "排行榜")
RANKING = Phrase("Ranking", "排行榜")
NO_SCORES = Phrase("No scores yet. Be the first!", "還沒有分數，快來當第一名！")

# The bout
STAGE = Phrase("STAGE {}", "第 {} 關")
FINAL_STAGE = Phrase("FINAL STAGE", "最終關")
GO = Phrase("GO!!", "開始！")
STRAIGHT = Phrase("Straight", "直拳")
PERFECT = Phrase("PERFECT!", "命中弱點！")
JOINT_STRIKE = Phrase("JOINT STRIKE!", "合體攻擊！")
SPECIAL = Phrase("SPECIAL ATTACK!", "必殺技來了！")
GUARD_UP = Phrase("Get ready to guard!", "準備防禦！")
DIZZY = Phrase("DIZZY!", "暈了！")
PUNCH_AWAY = Phrase("Punch! Punch!", "快打！快打！")
JOINS = Phrase("2P JOINS IN!", "2P 加入！")
TO_JOIN = Phrase("to join in", "加入戰鬥")
VICTORY = Phrase("VICTORY!", "勝利！")
DEFEAT = Phrase("YOU LOSE", "挑戰失敗")
CLEARED = Phrase("STAGE CLEAR!", "過關！")
ADD_ALLY = Phrase("Add 2P", "2P 加入")
DROP_ALLY = Phrase("2P leaves", "2P 離開")
ALLY_PLAYS_WITH = Phrase("Who joins in?", "誰來幫忙？")
BOT_ALLY = Phrase("Bot ally", "電腦夥伴")

IS_HIT = Phrase("{}P is hit for {}", "{}P 受到 {} 點傷害")

# Results
CHAMPION = Phrase("CHAMPION!", "全部過關！")
NEW_BEST = Phrase("NEW BEST!", "新紀錄！")
PLACE = Phrase("No. {}", "第 {} 名")
STAGE_POINTS = Phrase("Stage", "關卡分")
DAMAGE = Phrase("Damage", "總傷害")
COMBO = Phrase("Combo", "連段")
TIME_LEFT = Phrase("Time left", "剩餘時間")
HEALTH_LEFT = Phrase("Health left", "剩餘血量")
TOTAL = Phrase("Total", "總分")
WEAK_HITS = Phrase("Perfect", "命中弱點")
BEST_COMBO = Phrase("Best combo", "最高連段")
PUNCHES = Phrase("Punches", "出拳次數")
KILOCALORIES = Phrase("kcal (est.)", "大卡（估計）")
TRY_AGAIN = Phrase("Play again", "再次挑戰")
NEXT_BOSS = Phrase("Next boss", "下一關")

# The tutorial
ABOUT_STRAIGHT = Phrase(
    "A yellow target asks for a straight punch. Throw the punch that is shown to hit harder!",
    "看到黃色標靶，就朝正前方出直拳。照著提示出拳，威力更大！",
)
ABOUT_HOOK = Phrase(
    "Green arrows from the sides ask for a hook. Lift your elbow and swing in from the side.",
    "看到兩側的綠色箭頭，就出鉤拳：抬起手肘，從側面揮過去。",
)
ABOUT_UPPERCUT = Phrase(
    "Red arrows going up ask for an uppercut. Hits in a row fill the Fever bar faster!",
    "看到向上的紅色箭頭，就出上鉤拳。連續命中，FEVER 集得更快！",
)
ABOUT_GUARD = Phrase(
    "Raise only the hand on the side of the ring, and keep it up until the ring closes.",
    "圓圈在哪一邊，就只舉那一邊的手，等圓圈縮到底再放下。",
)
ABOUT_DOUBLE_GUARD = Phrase(
    "Two gold rings? Raise both hands! Miss twice in a row and you get dizzy.",
    "出現兩個金色圓圈，就舉起雙手！連續失誤兩次會被打暈。",
)

# The monitors and notes
BOSS_HEALTH = Phrase("boss's health", "魔王血量")
FEVER_GAUGE = Phrase("fever gauge", "FEVER 量表")
DIZZY_TICKS = Phrase("dizzy", "暈眩")
MISSES = Phrase("misses in a row", "連續失誤")
WEAK_POINT = Phrase("weak point", "弱點")
GUARDING = Phrase("guarding", "防禦中")
