"""The wardrobe's tabs and headings."""

from ui.phrases import Phrase

ME, KIT = Phrase("Me", "我"), Phrase("Kit", "裝備")
HAIR_TAB = Phrase("Hair", "髮型")
PARTS = {
    "skin": Phrase("Skin", "膚色"),
    "hair": Phrase("Hair colour", "髮色"),
    "eyes": Phrase("Eyes", "眼睛"),
    "hairstyle": Phrase("Hairstyle", "髮型"),
    "body": Phrase("Fighter", "角色"),
    "colour": Phrase("Colour", "顏色"),
    "gloves": Phrase("Gloves", "拳套"),
}
