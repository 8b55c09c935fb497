#pragma include "material.glsl"
in vec4 paint;
out vec4 colour;

void main() {
    colour = vec4(paint.rgb * texel() + paint.a, 1);
}
