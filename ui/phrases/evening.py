"""What the game says of rounds, champions, best moments and prizes."""

# ruff: noqa: RUF001

from ui.phrases import Phrase

ROUND = Phrase("Round {}", "第 {} 回合")
FINAL_ROUND = Phrase("Final round", "決勝回合")
WINS_ROUND = Phrase("{} wins round {}", "{} 拿下第 {} 回合")
CHAMPION = Phrase("{} IS CHAMPION!", "{} 是冠軍！")
NEW_SERIES = Phrase("Play again!", "再比一場！")
DETAILS = Phrase("Details", "詳細成績")
