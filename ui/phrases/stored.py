"""What the game says of a player's files, when they are deleted or renamed."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

PROFILE = Phrase("Medals and calendar", "獎牌和月曆")
MATCHES = Phrase("Matches", "比賽")
SCORES = Phrase("Scores", "分數")
NOTES = Phrase("Notes", "筆記")
RATINGS = Phrase("Ratings and age", "評分和年齡")
MOTION = Phrase("Saved movements", "動作紀錄")
ANSWERS = Phrase("Test answers", "測試答案")
VIDEOS = Phrase("Videos", "影片")
REPORTS = Phrase("Reports", "報告")
DAMAGED_COPIES = Phrase("Damaged copies", "損壞的副本")
CRASHES = Phrase("Crash reports", "當機報告")
LOGS = Phrase("Lists of results", "比賽紀錄表")

GOES = Phrase("Gone for good", "永久刪除")
STAYS = Phrase("Kept, without the name", "保留，但拿掉名字")
SHARED = Phrase("What they played with others", "和別人一起玩的紀錄")
WITH_OTHERS = Phrase(
    "Notes, videos, reports and damaged copies go even if others are in them.",
    "筆記、影片、報告和損壞的副本裡就算有別人，也會一起刪除。",
)
COUNTING = Phrase("Counting...", "計算中…")
UNSURE = Phrase(
    "Files that may show them, left for a grown-up to check: {}",
    "還有 {} 個檔案可能和這位玩家有關，請大人檢查。",
)

DELETING = Phrase("Deleting...", "刪除中…")
RENAMING = Phrase("Changing the name...", "改名中…")
NAME_WAITS = Phrase(
    "That name is still being taken out of some files. Try again later.",
    "這個名字還在從檔案中移除，請稍後再試。",
)
