// Paints a box, a word or an icon from its signed distance. See ui/toolkit/paint.py.
uniform sampler2D atlas;
in vec2 point;
flat in vec4 body;
// A box's corner radius, x of its right end, and thickness of line; and then 0.
// Or a field's texels to a pixel, the distance that 1.0 stands for, nothing, and 1.
flat in vec4 form;
flat in vec4 cell;  // a box's half size; or a field's middle and half size, in texels
flat in vec4 fill_start, fill_end, rim_top, rim_bottom, ink, glow;  // premultiplied
flat in vec4 widths;  // rim, ink, drop, glow
flat in vec4 finish;  // gradient direction (xy), gloss, dots
out vec4 colour;

const float DOT_PITCH = 9.0;

float to_box(vec2 p) {
    vec2 corner = abs(p) - cell.xy + form.x;
    float solid = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - form.x;
    return max(max(solid, -solid - form.z), p.x - form.y);
}

float to_field(vec2 p) {
    // Rounded, so that the result is the same wherever in the atlas the field has been put.
    vec2 texel = cell.xy + round(clamp(vec2(1, -1) * p * form.x, -cell.zw, cell.zw) * 128) / 128;
    return (2.0 * textureLod(atlas, texel / textureSize(atlas, 0), 0).r - 1.0) * form.y;
}

float cover(float distance, float sharpness) {
    return clamp(0.5 - distance * sharpness, 0.0, 1.0);
}

void main() {
    float sharpness = inversesqrt(dFdx(point.y) * dFdx(point.y) + dFdy(point.y) * dFdy(point.y));
    vec2 raised = point + vec2(0, widths.z);
    float distance, dropped;
    if (IS_BOX) {
        distance = to_box(point), dropped = to_box(raised);
    } else {
        distance = dropped = to_field(point);
        if (widths.z > 0) dropped = to_field(raised);
    }
    vec2 across = clamp(point * body.xy, -1.0, 1.0);
    float inside = cover(distance, sharpness);

    vec4 face = mix(fill_start, fill_end, 0.5 + 0.5 * dot(across, finish.xy));
    float shine = finish.z * cover(0.12 / body.y - point.y, sharpness);
    if (finish.w > 0) {
        vec2 grid = fract(mat2(1, 1, -1, 1) * point / (1.414 * DOT_PITCH)) - 0.5;
        float to_dot = DOT_PITCH * (length(grid) - 0.4 * across.x);
        shine += finish.w * cover(to_dot, sharpness) * step(0.0, across.x);
    }
    colour = vec4(mix(face.rgb, vec3(face.a), shine), face.a);

    if (inside < 1) {
        float rim = widths.x, outline = widths.x + widths.y;
        float halo = clamp(1.0 - (distance - outline) / max(widths.w, 0.001), 0.0, 1.0);
        vec4 edge = mix(glow * halo * halo, ink, cover(min(distance, dropped) - outline, sharpness));
        vec4 rim_colour = mix(rim_bottom, rim_top, 0.5 + 0.5 * across.y);
        edge = mix(edge, rim_colour, cover(distance - rim, sharpness) * step(0.001, rim));
        colour = mix(edge, colour, inside);
    }
    colour *= body.z;
}
