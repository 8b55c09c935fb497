"""The career: rivals with habits, who play by the versus rules, and the ladder that they are on."""

from rules.core.inputs import PLAYERS

RIVAL_MODE = "rival"
CHALLENGER, RIVAL = PLAYERS
