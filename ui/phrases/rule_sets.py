"""What the game says of the two sets of versus rules."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

USUAL_RULES = Phrase("Usual rules", "一般規則")
QUICK_RULES = Phrase("Quick rules", "快手規則")
ABOUT_QUICK = Phrase("Fewer openings, so dare to punch first!", "破綻變少了，放膽先出拳！")
