#version 150
#pragma include "flat_shape.glsl"
#pragma include "burst.glsl"

void main() {
    draw(burst(length(point)));
}
