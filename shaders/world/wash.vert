#version 150
// A player's full-screen effects. They vary slowly, so a coarse grid of vertices carries them.
#pragma include "view.glsl"
in vec3 p3d_Vertex;
out vec4 paint;  // premultiplied

vec4 over(vec3 colour, float alpha, vec4 under) {
    return mix(under, vec4(colour, 1), alpha);
}

void main() {
    float edge = smoothstep(0.25, 0.68, length(on_canvas(p3d_Vertex.xy) / vec2(HALVES_WIDE, 1)));
    paint = over(vec3(0.46), 0.3 * WINDED * mix(0.4, 1.0, edge), vec4(0));
    paint = over(vec3(0.82, 0.86, 0.9), 0.4 * WINDED * edge * edge, paint);
    paint = over(vec3(0), VIGNETTE * edge, paint);
    paint = over(FLASH.rgb, FLASH.a * mix(1.0, 0.12 + 1.3 * edge, FLASH_AT_EDGES), paint);
    gl_Position = vec4(p3d_Vertex.xy, 0, 1);
}
