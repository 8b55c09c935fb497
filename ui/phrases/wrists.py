"""What the pages for bands and Joy-Cons say."""

# ruff: noqa: RUF001

from attrs import frozen

from ui.phrases import Phrase
from ui.phrases.motion import GO


@frozen
class Wording:
    """What the pages say differently of bands and of Joy-Cons."""

    heading: Phrase
    empty_slot: Phrase
    needs: Phrase
    choose_for: Phrase
    searching: Phrase
    waking: Phrase
    telling_apart: Phrase
    safety: Phrase
    safety_how: Phrase
    go: Phrase
    has_straps: bool = False


# Pairing
LEFT_HAND = Phrase("Left hand", "左手")
RIGHT_HAND = Phrase("Right hand", "右手")
CONNECTED = Phrase("Connected", "已連線")
NOT_CONNECTED = Phrase("Not connected", "未連線")
SHAKE = Phrase("Shake a wrist and see which glove moves", "甩甩手，看看哪個拳套在動")
KEYBOARD_PLAYS = Phrase("Or go back and play on the keyboard", "也可以返回，改用鍵盤玩")
NEEDS_WARM_UP = Phrase("{}P: warm up first, under {}", "{}P：請先到「{}」做暖身校正")

# Bands
BLUETOOTH_OFF = Phrase("Bluetooth is off. Switch it on", "藍牙沒有開，請打開藍牙")
NO_BLUETOOTH = Phrase("No Bluetooth here. Plug in an adapter", "找不到藍牙，請接上藍牙接收器")
BLUETOOTH_REFUSED = Phrase(
    "Allow Bluetooth in the computer's privacy settings", "請到電腦的隱私權設定允許使用藍牙"
)
NO_BAND = Phrase("No wristband connected", "尚未連接手環")
OF_BANDS = Wording(
    heading=Phrase("WRISTBANDS", "連接手環"),
    empty_slot=Phrase("Choose a band", "點此選擇手環"),
    needs=Phrase("{}P {}: band not connected", "{}P {}：手環未連線"),
    choose_for=Phrase("Which band is on {}P's {}?", "選擇 {}P {}的手環"),
    searching=Phrase("Looking for bands...", "正在尋找手環…"),
    waking=Phrase(
        "Switch it on, and disconnect it from any phone", "打開手環，並中斷它和手機的連線"
    ),
    telling_apart=Phrase(
        "Hold it by the computer: it moves to the top", "把手環靠近電腦，它就會排到最上面"
    ),
    safety=Phrase("Stand well apart!", "兩個人站遠一點！"),
    safety_how=Phrase("Arms out: touch nobody and nothing", "雙手伸直，不能碰到人或東西"),
    go=GO,
)

# Joy-Cons
JOY_CONS = Phrase("Joy-Cons", "Joy-Con")
ABOUT_JOY_CONS = Phrase("Punch for real! One in each fist.", "兩手各握一支，動手揮拳！")
JOY_CON_REFUSED = Phrase(
    "The computer refuses a Joy-Con. Run: dualfist doctor",
    "電腦不允許使用 Joy-Con，請執行 dualfist doctor",
)
OF_JOY_CONS = Wording(
    heading=Phrase("JOY-CONS", "連接 Joy-Con"),
    empty_slot=Phrase("Press a button on it", "按一下任意鍵"),
    needs=Phrase("{}P {}: press a button on the Joy-Con", "{}P {}：請按一下 Joy-Con 的按鈕"),
    choose_for=Phrase("Which Joy-Con is in {}P's {}?", "選擇 {}P {}的 Joy-Con"),
    searching=Phrase("Looking for Joy-Cons...", "正在尋找 Joy-Con…"),
    waking=Phrase(
        "New one? Hold its small round button, and add it in Bluetooth settings",
        "第一次用？按住側邊的小圓鈕，再到電腦的藍牙設定加入",
    ),
    telling_apart=Phrase("1P's have one light on, and 2P's have two", "1P 亮一顆燈，2P 亮兩顆燈"),
    safety=Phrase("Put on both wrist straps!", "請戴上兩邊的腕帶！"),
    safety_how=Phrase("Pull them tight, and stand well apart", "把腕帶拉緊，兩個人站遠一點"),
    go=Phrase("Straps are on!", "腕帶戴好了！"),
    has_straps=True,
)
