// The first three as `Shape` in game/render/effects.py.
const int RIPPLE = 0, STAR = 1, DOT = 2, BURST = 3, DROP = 4, SHIELD = 5, BARRED_SHIELD = 6;
