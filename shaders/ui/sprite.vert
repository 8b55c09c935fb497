#version 150
// One slanted quad, or only its border where it has a hole. See ui/toolkit/sprites.py.
#define RECORD 14
#pragma include "../records.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec3 p3d_Vertex;  // xy: which corner; z: 0 on the outside, 1 at the hole
out vec2 point;      // canvas pixels from the centre, before the slant; y is up
flat out vec4 body;  // 1 over the half size of what a gradient spans (xy), and alpha
flat out vec4 form, cell, fill_start, fill_end, rim_top, rim_bottom, ink, glow, widths, finish;

const vec2 CANVAS = vec2(1920, 1080);

void main() {
    vec4 place = field(0), style = field(1), extent = field(2), size = field(3);
    point = p3d_Vertex.xy * mix(extent.xy, extent.zw, p3d_Vertex.z);
    // With no hole, the border's eight triangles collapse into two.
    if (extent.z == 0 && p3d_Vertex.z > 0) point = -extent.xy;
    point.x = min(point.x, size.z);
    vec2 local = vec2(style.y * (point.x + style.z * point.y), -point.y);
    vec2 at = place.xy + local.x * place.zw + local.y * vec2(-place.w, place.z);
    // A tint that reaches the canvas's edge goes on to the window's.
    vec2 beyond = style.w * CANVAS * mix(-step(at, vec2(0.5)), step(CANVAS - 0.5, at), step(0.0, local));
    point.y -= beyond.y;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x + beyond.x, 0, -at.y - beyond.y, 1);

    body = vec4(1 / size.xy, style.x, 0);
    form = field(4), cell = field(5), fill_start = field(6), fill_end = field(7);
    rim_top = field(8), rim_bottom = field(9), ink = field(10), glow = field(11);
    widths = field(12), finish = field(13);
}
