"""The Mac app's name, identifier and Info.plist."""

import re
from importlib import metadata

APP = "Dual Fist"
IDENTIFIER = "org.dualfist.game"


def app_details() -> dict[str, str]:
    """Return the entries for the app's Info.plist.

    macOS ends an app that opens a device without a usage description for it.
    """
    return {
        "CFBundleDisplayName": APP,
        "CFBundleShortVersionString": metadata.version("dualfist"),
        "LSApplicationCategoryType": "public.app-category.sports-games",
        "LSMinimumSystemVersion": _oldest_macos(),
        "NSCameraUsageDescription": (
            "Dual Fist watches your arms to see you punch and block. Pictures are never saved or "
            "sent. 遊戲用鏡頭看你出拳和防禦。影像不會儲存，也不會傳出去。"  # noqa: RUF001
        ),
        "NSBluetoothAlwaysUsageDescription": (
            "Dual Fist reads punches from your wristbands. 遊戲會透過手環偵測你出拳。"
        ),
        "NSLocalNetworkUsageDescription": (
            "Dual Fist finds your friend's computer when you choose Two computers. "
            "選「兩台電腦」時，遊戲會尋找朋友的電腦。"  # noqa: RUF001
        ),
    }


def _oldest_macos() -> str:
    """Name the oldest macOS that all of the installed wheels run on."""
    tags = "".join(each.read_text("WHEEL") or "" for each in metadata.distributions())
    majors = map(int, re.findall(r"macosx_(\d+)_", tags))
    return f"{max([11, *majors])}.0"
