#version 150
// Golden rays, with a shorter rosy one between each two.
#pragma include "beam.glsl"

const float RAYS = 24;

void main() {
    vec4 place = field(0), gold = field(1);
    bool long_one = mod(BEAM, 2.0) == 0;
    float along = (long_one ? vec3(0, 0.22, 0.87) : vec3(0, 0.16, 0.64))[JOINT];
    float alpha = gold.a * (1 - 0.85 * TELL) * (long_one ? vec3(0.95, 0.92, 0) : vec3(0.75, 0.73, 0))[JOINT];
    paint = vec4(long_one ? gold.rgb : unsaturated(vec3(1, 0.45, 0.4)), alpha), core = 0;
    beam(seen(place.xyz), place.w, field(2).x + TAU * BEAM / RAYS, along, along * tan(TAU / RAYS / 2));
}
