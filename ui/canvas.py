"""The 1920x1080 canvas. Coordinates run from its top left corner, with y downward."""

WIDTH = 1920
HEIGHT = 1080
HALF = WIDTH // 2
