"""What every motion controller says: in its warm-up, and over menus."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

# The warm-up
ARMS_DOWN = Phrase("Arms down, keep still", "雙手垂下，不要動")
HANDS_ON_HEAD = Phrase("Hands on your head!", "雙手放在頭頂上！")
HANDS_ON_TUMMY = Phrase("Hands on your tummy!", "雙手放在肚子上！")
GUARD_UP = Phrase("Both fists up!", "雙拳舉到臉旁！")
PUNCH_LEFT = Phrase("Punch with your LEFT!", "用左手出拳！")
PUNCH_RIGHT = Phrase("Punch with your RIGHT!", "用右手出拳！")
STRAIGHTS = Phrase("Straight punches!", "左右手打直拳！")
HOOKS = Phrase("Hooks!", "左右手打鉤拳！")
UPPERCUTS = Phrase("Uppercuts!", "左右手打上鉤拳！")
ALL_SET = Phrase("All set!", "準備好了！")
HOLD_STILL = Phrase("Freeze like a statue", "像木頭人一樣不要動")
COPY_FIGHTER = Phrase("Copy your fighter", "跟著你的角色做")
HANDS_HIGHER = Phrase("Higher! Fists by your face", "再高一點，拳頭靠近臉")
PUNCH_HARDER = Phrase("Faster! Snap it out", "再快一點，用力打出去")
OTHER_HAND = Phrase("Other hand! The glove that glows", "換手！用發亮的那一隻")
SWAPPED = Phrase("Left and right were crossed. Fixed!", "左右拿反了，已經幫你換好")
SWAP_HANDS = Phrase("Swap left and right", "左右對調")
SKIP = Phrase("Skip", "跳過")
GUARD_LEFT = Phrase("LEFT fist as high as is easy", "舉高左拳，不用勉強")
GUARD_RIGHT = Phrase("RIGHT fist as high as is easy", "舉高右拳，不用勉強")
OTHER_FIST_DOWN = Phrase("Keep the other fist down", "另一隻手放下")
GO = Phrase("Let's go!", "開始！")
CALIBRATE = Phrase("Warm up", "暖身校正")
TEACH = Phrase("Teach my punches", "出拳校正")
NOTHING_TO_DO = Phrase("Nothing to set up", "不需要設定")

# Menus
FISTS_UP = Phrase("Hold both fists up to choose", "舉起雙拳確定")
FISTS_DOWN = Phrase("Lower your fists first", "先把雙手放下")
PUNCH_TO_MOVE = Phrase("Punch to move", "出拳切換選項")
