#version 150
in vec2 point;
in vec4 paint;
out vec4 colour;

void main() {
    colour = vec4(paint.rgb, paint.a * (1 - smoothstep(0.25, 1.0, length(point))));
}
