#version 150
#pragma include "bands.glsl"

void main() {
    colour = banded(paint.rgb, facing, 1.0);
}
