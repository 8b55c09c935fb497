#version 150
// An impact, animated from the tick on which it began. Quad 0 lies behind the fighters, quad 1 marks
// the point of contact, and the rest fly out from it.
#define RECORD 3
#pragma include "billboard.glsl"

const float SPARK_TICKS = 16, TAU = 6.283185;
// As `Impact` in game/render/effects.py.
const float THIN = 0, BOLD = 1, BLOCKED = 2, TAKEN = 3;

float chance(float seed) {
    return fract(sin(seed * 12.9898) * 437.5453);
}

void block(vec3 centre, float size, vec4 colour, float life, float spread, float part) {
    size = min(0.65 * size / sqrt(colour.a), 0.155 * length(centre));
    // It soon makes way for a new wind-up, which may be by the hand that blocked.
    size *= 1 - TELL * smoothstep(0.3, 0.6, life);
    // Outwards, clear of the face, as far as the edge of the view allows.
    float room = -centre.z / p3d_ProjectionMatrix[0][0] - 1.3 * size;
    centre.x = clamp(1.1 * centre.x, -room, room);
    paint = vec4(colour.rgb, (1 - life * life) * sqrt(colour.a));
    shape = part == 0 ? STREAKS : SHIELD;
    billboard(centre, part > 1 ? 0 : size * (part == 0 ? 3.2 + 1.7 * spread : (0.85 + 0.2 * spread) * (1 - pow(life, 4))), 0);
    if (part == 0) set_behind(centre), paint.a *= 1 - TELL;
    else set_in_front();
}

void struck(vec3 centre, float size, vec4 colour, float life, float spread, float part, float turn) {
    shape = STREAKS, paint = vec4(1, 0.3, 0.25, (1 - smoothstep(0.2, 0.8, life)) * (1 - 0.6 * TELL) * colour.a);
    billboard(centre, part == 0 ? length(centre) * (0.8 + 0.25 * spread) : 0, turn);
    set_behind(centre);
}

void hit(vec3 centre, float size, vec4 colour, float life, float spread, float part, vec4 style) {
    float turn = TAU * chance(style.y);
    // The head goes with the punch, or across the picture if that is straight ahead.
    float away = 2 * p3d_ModelViewMatrix[1].x > centre.x ? 1 : -1;
    if (part == 0) {
        shape = BURST, paint = vec4(colour.rgb, style.z == BOLD);
        if (style.z == THIN) size = min(size, 0.25);
        centre.x += 0.35 * size * away;
        billboard(centre, size * (1.85 + 0.45 * spread) * (1 - smoothstep(0.5, 0.85, life)), turn);
        set_behind(centre);
        return;
    }
    if (part == 1) {
        shape = BURST, paint = vec4(colour.rgb, 1);
        billboard(centre, min(size, 0.21) * colour.a * (0.46 + 0.2 * spread) * (1 - smoothstep(0.27, 0.45, life)), -turn);
        set_in_front();
        return;
    }
    // Sweat goes the way of the head, and stars every other way.
    bool sweat = part < 6;
    shape = sweat ? DROP : STAR, paint = sweat ? vec4(0.62, 0.86, 1, 1) : vec4(1, 0.97, 0.8, 1);
    float rise = sweat ? 0.3 * part - 0.5 : 0.85 * part - 3.4, speed = 1.4 + 0.5 * chance(style.y + part);
    vec2 flight = vec2(away * cos(rise), sin(rise)) * speed;
    centre.xy += (flight * (0.8 + 0.55 * spread) - vec2(0, life * life / 2)) * size;
    float radius = size * 0.22 * (1 - life * life) * (sweat ? style.w : 1);
    billboard(centre, radius, atan(flight.y - life, flight.x));
}

void main() {
    vec4 place = field(0), colour = field(1), style = field(2);
    float life = (TICK - style.x) / SPARK_TICKS, spread = 1 - pow(1 - life, 3);
    vec3 centre = seen(place.xyz);
    // Smaller close to the eye, where it would hide everything, and never lunged through.
    centre.z = min(centre.z, -0.45);
    float size = place.w * sqrt(colour.a) * min(1.15, 0.25 + length(centre));
    if (style.z == BLOCKED) block(centre, size, colour, life, spread, p3d_Vertex.z);
    else if (style.z == TAKEN && p3d_Vertex.z != 1) struck(centre, size, colour, life, spread, p3d_Vertex.z, style.y);
    else hit(centre, size, colour, life, spread, p3d_Vertex.z, style);
}
