#version 150
// The small parts of an impact. Quad 0 marks the point of contact, and the rest fly out from it.
#pragma include "billboard.glsl"
#pragma include "impact.glsl"
#pragma include "shapes.glsl"
flat out int shape;

void contact(Impact hit) {
    if (hit.kind >= BLOCKED) {
        shape = hit.kind == BLOCKED ? SHIELD : BARRED_SHIELD;
        paint = vec4(hit.colour, (1 - hit.life * hit.life) * sqrt(hit.vigour));
        billboard(hit.centre, hit.size * (0.85 + 0.2 * hit.spread) * (1 - pow(hit.life, 4.0)), 0);
    } else {
        shape = BURST, paint = vec4(hit.colour, hit.kind == TAKEN ? 0.4 : 1);
        float radius = min(hit.size, 0.21) * hit.vigour * (0.46 + 0.2 * hit.spread);
        billboard(hit.centre, radius * (1 - smoothstep(0.27, 0.45, hit.life)), -hit.turn);
    }
    set_in_front();
}

// Sweat goes the way of the head, and stars every other way.
void flying(Impact hit, float part) {
    bool sweat = part < 5;
    shape = sweat ? DROP : STAR, paint = sweat ? vec4(0.62, 0.86, 1, 1) : vec4(1);
    float rise = sweat ? 0.3 * part - 0.2 : 0.85 * part - 2.55, speed = 1.4 + 0.5 * chance(hit.seed + part + 1);
    vec2 flight = vec2(hit.away * cos(rise), sin(rise)) * speed;
    vec2 flown = (flight * (0.8 + 0.55 * hit.spread) - vec2(0, hit.life * hit.life / 2)) * hit.size;
    float radius = hit.size * 0.22 * (1 - hit.life * hit.life) * (sweat ? hit.sweat : 1);
    billboard(hit.centre + vec3(flown, 0), hit.kind > BOLD ? 0 : radius, atan(flight.y - hit.life, flight.x));
}

void main() {
    if (p3d_Vertex.z == 0) contact(impact());
    else flying(impact(), p3d_Vertex.z);
}
