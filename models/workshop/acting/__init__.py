"""The clips that give each body its character, by name."""

from models.workshop.acting import entrances, gestures, losing, stances
from models.workshop.clips import OWN_OPENING

ACTING = stances.CLIPS | gestures.CLIPS | entrances.CLIPS | losing.CLIPS
ACTING["Opening_Own"] = OWN_OPENING
