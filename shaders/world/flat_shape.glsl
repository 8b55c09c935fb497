// What a fragment shader needs to draw on a billboard. A large shape has a shader of its own, since
// in software each pixel pays for every branch.
#pragma include "../safe_red.glsl"
#pragma include "cover.glsl"
in vec2 point;
flat in vec4 paint;
out vec4 colour;

const vec3 INK = vec3(0.25, 0.1, 0.15);

void draw(vec4 shade) {
    colour = vec4(unsaturated(shade.rgb), shade.a);
}
