"""What the camera's screens say."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

CAMERA = Phrase("Camera", "鏡頭")
ABOUT_CAMERA = Phrase("Stand up and punch. Nothing to hold!", "站起來出拳，什麼都不用拿！")
PRIVATE = Phrase("Pictures are never saved or sent", "影像不會儲存，也不會傳出去")
OTHER_CAMERA = Phrase("Other camera", "換一個鏡頭")
SWITCHED_OFF = Phrase("The camera is switched off in the settings", "鏡頭已在設定中關閉")
STARTING = Phrase("Starting the camera...", "正在開啟鏡頭…")

INTEL_MAC = Phrase("The game for Intel Macs cannot use a camera", "Intel Mac 版不支援鏡頭")
NO_RUNTIME = Phrase(
    "For the camera, install Microsoft's Visual C++ Redistributable",
    "要使用鏡頭，請先安裝 Microsoft Visual C++ 可轉散發套件",
)
NOT_INSTALLED = Phrase("This copy of the game cannot use a camera", "這個版本不支援鏡頭")
NO_CAMERA = Phrase("No camera found. Plug one in", "找不到鏡頭，請接上鏡頭")
ASKING = Phrase(
    "The computer is asking about the camera. Allow it", "電腦在問能不能使用鏡頭，請按「允許」"
)
BUSY = Phrase("The camera is busy. Close any video call", "其他程式正在用鏡頭，請先關掉視訊通話")
REFUSED = Phrase("The computer refuses the camera. Allow it", "電腦不允許使用鏡頭，請開啟權限")
UNAVAILABLE = Phrase(
    "No picture. Close video calls; allow the camera in privacy settings",
    "沒有畫面。請關掉視訊通話，並在隱私權設定允許使用鏡頭",
)
BLACK = Phrase(
    "The picture is black. Close video calls; uncover the camera",
    "畫面全黑。請關掉視訊通話，並打開鏡頭蓋",
)
FAILED = Phrase(
    "The camera failed. Plug it in again, or restart", "鏡頭發生錯誤，請重新接上或重開遊戲"
)
PASSED_OVER = Phrase("{} gives no picture. Close any video call", "{} 沒有畫面，請關掉視訊通話")
UNPLUGGED = Phrase("The camera stopped. Plug it in again", "鏡頭斷線了，請重新接上")

MORE_LIGHT = Phrase("More light, please", "太暗了，請開燈")
STEP_IN = Phrase("Step into the picture", "請站進畫面裡")
STEP_BACK = Phrase("Step back", "往後退一步")
STEP_APART = Phrase("Too close! Step apart", "太近了！站開一點")
TO_PLAYER = Phrase("{}P: {}", "{}P：{}")

QUESTION = Phrase("Play with the camera?", "要用鏡頭玩嗎？")
NEVER_SAVED = Phrase("Its pictures are never saved or sent", "影像不會儲存，也不會傳出去")
TAKE_IT_BACK = Phrase("You can change this in the settings", "之後可以在設定中更改")
YES = Phrase("Yes, use the camera", "好，用鏡頭玩")
NO = Phrase("No, keys or a pad", "改用鍵盤或手把")
PLUG_IN = Phrase("Plug in a camera to punch for real", "接上鏡頭，就能動手揮拳")

BOTH_FISTS = Phrase("Both fists up!", "舉起雙拳！")
JOINED = Phrase("You're in!", "加入成功！")
ALL_GAMES = Phrase("All games", "所有玩法")
POINT = Phrase("Or point", "或伸手選擇")
PUNCH = Phrase("Punch!", "出拳！")
GUARD = Phrase("Fist up to block!", "舉手擋下！")
GUARD_HEIGHT = Phrase("Can't lift high?", "手舉不高？")
USUAL_HEIGHT = Phrase("Usual height", "一般高度")

EXTRA_TIME = Phrase("+{} s", "+{} 秒")
EXTRA_TIME_WHY = Phrase("Cameras see late: {} s more to block", "鏡頭有延遲，防禦時間多 {} 秒")
