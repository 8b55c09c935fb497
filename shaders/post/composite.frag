#version 150
// One eye under the canvas, in a frame that the flash limiter leaves alone.
#pragma include "picture.glsl"
uniform sampler2D eye;
in vec2 on_card;
in vec2 on_screen;
out vec4 colour;

void main() {
    colour = vec4(under_canvas(texture(eye, on_card).rgb, on_screen), 1);
}
