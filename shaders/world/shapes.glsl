// As `Shape` in game/render/effects.py.
const int FLAME = 0, RIPPLE = 1, STAR = 2, GLINT = 3, DOT = 4, RAYS = 5, BURST = 6, DROP = 7, SHIELD = 8, STREAKS = 9;
