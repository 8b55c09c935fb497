#version 150
// One small shape that is not part of an impact.
#pragma include "billboard.glsl"
#pragma include "shapes.glsl"
flat out int shape;

void main() {
    vec4 place = field(0), style = field(2);
    paint = field(1), shape = int(style.x);
    billboard(seen(place.xyz), place.w, style.y);
    if (shape == DOT) set_in_front();
}
