"""What the game says while it plays with another computer."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

TOGETHER = Phrase("Two computers", "兩台電腦")
READY = Phrase("READY!", "準備好了！")
CHOOSING = Phrase("Choosing", "選擇中")
WAITING_FOR = Phrase("Waiting for {}P", "等待 {}P")
NOT_YET = Phrase("Not yet", "等一下")
HOST_CHOOSES = Phrase("1P chooses the match", "由 1P 選擇比賽")
DUET_WITH = Phrase("Duet: {}", "合作：{}")
LINK_DELAY = Phrase("Link {} ms", "連線 {} 毫秒")
EXTRA_TIME_FOR_LINK = Phrase("For the link: {} s more to block", "連線有延遲，防禦時間多 {} 秒")

PAUSED_BY = Phrase("{}P has paused", "{}P 暫停了比賽")
LOST_CONTROLLER = Phrase("{}P cannot play just now", "{}P 暫時無法操作")
LINK_DOWN = Phrase("The link has dropped. Waiting {} s more", "連線中斷，再等 {} 秒")
LINK_WEAK = Phrase("The link has dropped", "連線中斷")
LEFT_MATCH = Phrase("{}P left the match, so nobody wins", "{}P 離開了比賽，不分勝負")

NOBODY_WINS = Phrase("The replay is kept, and nobody wins.", "重播已保留，這場不分勝負。")
LEFT = Phrase("The other player has left.", "對方已經離開。")
LOST = Phrase(
    "The link did not come back. Check both computers' Wi-Fi.",
    "連線沒有恢復，請檢查兩台電腦的網路。",
)
OTHER_VERSION = Phrase(
    "The two games are different versions. Update both.", "兩邊的遊戲版本不同，請都更新。"
)
OTHER_RULES = Phrase(
    "The two games have different rules. Update both, and give both the same config file or none.",
    "兩邊的規則不同，請都更新，並使用相同的規則檔。",
)
BAD_DATA = Phrase(
    "One game sent something that makes no sense, so the link was closed.",
    "有一邊傳來無法理解的資料，連線已關閉。",
)
FLOOD = Phrase(
    "One game sent far too much, so the link was closed.", "有一邊傳來太多資料，連線已關閉。"
)
DESYNC = Phrase("The two games stopped agreeing.", "兩邊的比賽結果不一致。")
DESYNC_AT = Phrase(
    "The two games stopped agreeing at tick {}. The evidence is in {}",
    "兩邊的比賽從第 {} 格起不一致，紀錄存在 {}",
)
