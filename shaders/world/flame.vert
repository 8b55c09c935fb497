#version 150
// Fever's fire on one glove. It streams back from a punch, clear of the opponent's face.
#pragma include "billboard.glsl"
#pragma include "punch_shift.glsl"

void main() {
    vec4 place = field(0);
    bool behind = field(2).x > 0;
    float side = field(2).y, punch = reached(place.xyz), turn = -2.1 * side * punch;
    vec3 centre = seen(place.xyz + punch * PUNCH_SHIFT * vec3(side, 1, 1));
    centre += normalize(centre) * 0.04 + 0.1 * vec3(-sin(turn), cos(turn), 0);
    paint = field(1);
    // The fire is narrower than it is tall.
    point = p3d_Vertex.xy * vec2(0.56, 1);
    put(centre, place.w * point, turn);
    if (behind || punch > 0.5) set_behind(centre);
}
