#version 150
// One eye under the canvas, softened as game/platform/flashes/limiter.py has decided.
#pragma include "picture.glsl"
uniform sampler2D eye;
uniform sampler2D softening;  // the gain, and how far to mix with grey
in vec2 on_card;
in vec2 on_screen;
out vec4 colour;

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

void main() {
    vec3 light = to_light(under_canvas(texture(eye, on_card).rgb, on_screen));
    vec2 amounts = texture(softening, on_screen).rg;
    colour = vec4(to_srgb(amounts.x * mix(light, vec3(dot(light, LUMINANCE)), amounts.y)), 1);
}
