// An impact, animated from the tick on which it began.
const float SPARK_TICKS = 16;
// As `Impact` in game/render/effects.py.
const float THIN = 0, BOLD = 1, TAKEN = 2, BLOCKED = 3, STOPPED = 4;

struct Impact {
    vec3 centre, colour;
    float size, vigour, life, spread, seed, turn, away, kind, sweat;
};

float chance(float seed) {
    return fract(sin(seed * 12.9898) * 437.5453);
}

Impact impact() {
    vec4 place = field(0), colour = field(1), style = field(2);
    float life = (TICK - style.x) / SPARK_TICKS;
    vec3 centre = seen(place.xyz);
    // Smaller close to the eye, where it would hide everything, and never lunged through.
    centre.z = min(centre.z, -0.45);
    float size = place.w * min(1.15, 0.25 + length(centre));
    if (style.z >= BLOCKED) {
        size = min(0.65 * size, 0.155 * length(centre)) * (style.z == STOPPED ? 0.72 : 1.0);
        // It soon makes way for a new wind-up, which may be by the hand that blocked.
        size *= 1 - TELL * smoothstep(0.3, 0.6, life);
        // Outwards, clear of the face, as far as the edge of the view allows.
        float room = -centre.z / p3d_ProjectionMatrix[0][0] - 1.3 * size;
        centre.x = clamp(1.1 * centre.x, -room, room);
    } else {
        size *= sqrt(colour.a);
    }
    // The head goes with the punch, or across the picture if that is straight ahead.
    float away = 2 * p3d_ModelViewMatrix[1].x > centre.x ? 1 : -1;
    float spread = 1 - pow(1 - life, 3.0), turn = TAU * chance(style.y);
    return Impact(centre, colour.rgb, size, colour.a, life, spread, style.y, turn, away, style.z, style.w);
}
