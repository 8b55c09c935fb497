"""What the game says while two computers meet."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

# Why they did not meet
WRONG_CODE = Phrase("That was the wrong code.", "密碼不對。")
WRONG_GUESS = Phrase("Someone tried a wrong code.", "有人輸入了錯的密碼。")
NOT_A_CODE = Phrase("That is not a whole code.", "密碼不完整。")
UNKNOWN_CODE = Phrase("Nobody is waiting with that code.", "沒有人在用這組密碼等你。")
NOBODY_CAME = Phrase("Nobody came.", "沒有人加入。")
TAKEN = Phrase("That game already has its guest.", "那場遊戲已經有人加入了。")
TURNED_DOWN = Phrase("One of you said no.", "有一邊選了「不要」。")
LEFT = Phrase("The other game has gone.", "對方離開了。")
PESTERED = Phrase("Too many games asked to come in.", "太多人要求加入了。")
OTHER_VERSION = Phrase("The other game is another version.", "對方的遊戲版本不一樣。")
OTHER_WAY = Phrase("The other game is meeting in another way.", "對方用的連線方式不一樣。")
GARBLED = Phrase("The other game sent nonsense.", "對方送來的資料不對。")
FLOODED = Phrase("The other game sent far too much.", "對方送來的資料太多了。")
PORT_IN_USE = Phrase("That port is in use, or not allowed.", "這個連接埠無法使用。")
UNKNOWN_ADDRESS = Phrase("That address cannot be found.", "找不到這個位址。")
NO_ANSWER = Phrase("Nobody answered at that address.", "這個位址沒有回應。")
NO_NETWORK = Phrase("This computer cannot use the network.", "這台電腦無法使用網路。")
FIREWALL = Phrase(
    "A firewall or guest Wi-Fi keeps the computers apart.", "防火牆或訪客 Wi-Fi 擋住了連線。"
)
NO_MAILBOX = Phrase("The mailbox server cannot be reached.", "連不上信箱伺服器。")
BAD_MAILBOX = Phrase("The mailbox server is not working.", "信箱伺服器出了問題。")
BLOCKED_HERE = Phrase(
    "This home's firewall blocks the game, or its STUN server is down.",
    "這邊的防火牆擋住了遊戲，或是 STUN 伺服器沒有回應。",
)
BLOCKED_THERE = Phrase(
    "The other home's firewall blocks the game, or its STUN server is down.",
    "對方的防火牆擋住了遊戲，或是 STUN 伺服器沒有回應。",
)
ROUTERS = Phrase("Your two routers allow no direct path.", "兩邊的路由器無法直接連線。")
NO_RELAY = Phrase(
    "The routers need a relay, and the TURN server did not give one.",
    "路由器需要中繼，但是 TURN 伺服器無法使用。",
)

# What to try
ASK_FOR_NEW_CODE = Phrase(
    "A code is good for one try, so ask for a new one.", "密碼只能試一次，請對方給你新的。"
)
MAKE_NEW_CODE = Phrase(
    "A code is good for one try, so invite again.", "密碼只能試一次，請重新邀請。"
)
CHECK_CODE = Phrase("Ask your friend to read it again.", "請朋友再唸一次。")
START_AGAIN = Phrase("Try again when you are both ready.", "兩邊都準備好了再試一次。")
ASK_TO_INVITE = Phrase("Ask your friend to invite you again.", "請朋友重新邀請你。")
UPDATE_BOTH = Phrase(
    "Put the newest Dual Fist on both computers.", "請把兩邊的遊戲都更新到最新版。"
)
CHOOSE_SAME_WAY = Phrase("Choose the same way on both computers.", "請在兩邊選一樣的方式。")
TRY_OTHER_PORT = Phrase("Try another, from 1024 to 65535.", "請換一個，從 1024 到 65535。")
CHECK_ADDRESS = Phrase("Check its spelling and its port.", "請檢查位址和連接埠。")
CHECK_HOST = Phrase(
    "Check that the host is waiting, and that its firewall and router let that UDP port in.",
    "請確認對方正在等你，而且防火牆和路由器開放了這個 UDP 連接埠。",
)
CHECK_WIFI = Phrase(
    "Turn on Wi-Fi, and allow Dual Fist on the local network.",
    "請打開 Wi-Fi，並允許遊戲使用區域網路。",
)
ALLOW_IN_FIREWALL = Phrase(
    "Allow Dual Fist in both firewalls, and use the same Wi-Fi, not a guest one.",
    "請在兩邊的防火牆允許遊戲，並使用同一個 Wi-Fi，不要用訪客網路。",
)
CHECK_MAILBOX = Phrase(
    "Check the internet, try later, or have a grown-up set another mailbox in both games.",
    "請檢查網路、稍後再試，或請大人在兩邊設定別的信箱伺服器。",
)
CHECK_STUN = Phrase(
    "Allow Dual Fist and UDP in that firewall, try another network, or set another STUN server.",
    "請在防火牆允許遊戲和 UDP、換一個網路，或設定別的 STUN 伺服器。",
)
ADD_RELAY = Phrase(
    "Try another network, or have a grown-up set a TURN server in either game.",
    "請換一個網路，或請大人在其中一邊設定 TURN 伺服器。",
)
CHECK_RELAY = Phrase(
    "Have a grown-up check its address, user and password.", "請大人檢查它的位址、帳號和密碼。"
)

# Choosing a way
TWO_COMPUTERS = Phrase("Two computers", "兩台電腦")
ABOUT = Phrase("A screen each, near or far.", "一人一台，遠近都能打。")
SAME_HOME = Phrase("In one home", "在同一個家")
FAR_AWAY = Phrase("In two homes", "在不同的家")
INVITE = Phrase("Invite", "邀請")
JOIN = Phrase("Join", "加入")
ONE_EACH = Phrase("One of you invites, and the other joins.", "一個人邀請，另一個人加入。")

# Waiting
WAITING = Phrase("Waiting for your friend", "等朋友加入")
CONNECTING = Phrase("Connecting...", "連線中…")
YOUR_BADGE = Phrase(
    "On the other computer, choose Join, and then these pictures.",
    "在另一台電腦選「加入」，再選這兩個圖案。",
)
READ_IT_OUT = Phrase(
    "Read this code to your friend, and nobody else.", "把密碼唸給朋友聽，不要給別人。"
)
YOUR_PORT = Phrase("Port {}", "連接埠 {}")
LOOKING = Phrase("Looking for your friend", "尋找朋友")
PICK_GAME = Phrase("Choose the pictures on your friend's screen.", "選朋友畫面上的圖案。")
INVITE_THERE = Phrase("On the other computer, choose Invite.", "在另一台電腦選「邀請」。")
NOT_SEEN = Phrase("Can't find each other? {}", "找不到對方嗎？{}")
SAME_PICTURES = Phrase("The same pictures?", "圖案一樣嗎？")
LOOK_ACROSS = Phrase("Look at your friend's screen.", "看看朋友的畫面。")
SAME = Phrase("The same!", "一樣！")
NOT_SAME = Phrase("No", "不要")
FRIEND_DECIDES = Phrase("Now your friend says yes too.", "等朋友也按「一樣」。")
NOT_MET = Phrase("Not connected", "沒有連上")
TRY_AGAIN = Phrase("Try again", "再試一次")
ENTER_CODE = Phrase("Your friend's code", "朋友的密碼")

# For adults
GROWN_UPS = Phrase("Grown-ups", "給大人")
ASK_A_GROWN_UP = Phrase("Ask a grown-up", "請大人來")
WHAT_IT_MEANS = Phrase(
    "Internet play lets your child box someone with whom they share a code. That game gets their "
    "moves, look and name. It and the meeting servers see your internet address. There is no "
    "chat, and no picture is sent. To allow it, answer:",
    "開啟網路對戰後，孩子可以和知道密碼的人對打。對方會收到動作、造型和名字；"
    "對方和連線用的伺服器看得到你的 IP 位址。沒有聊天，也不會傳送影像。同意的話請回答：",
)
INTERNET_PLAY = Phrase("Internet play", "網路對戰")
MAILBOX = Phrase("Mailbox server", "信箱伺服器")
STUN = Phrase("STUN server", "STUN 伺服器")
TURN = Phrase("TURN server", "TURN 伺服器")
NO_SERVER = Phrase("None", "無")
USUAL_SERVERS = Phrase("Usual servers", "預設的伺服器")
SERVERS_NOTE = Phrase(
    "Other people run these. Both games need the same mailbox, and one TURN server is enough.",
    "這些伺服器由別人提供。兩邊要用同一個信箱伺服器，TURN 伺服器只要一邊有就可以。",
)
