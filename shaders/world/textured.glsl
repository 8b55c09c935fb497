// An artist's surface. Its rim light is weak, since it would bleach hair and thin limbs.
#pragma include "bands.glsl"
#pragma include "material.glsl"

void main() {
    vec3 albedo = paint.rgb * texel();
    colour = banded(albedo, gl_FrontFacing ? facing : vec4(0, 0, 1, 0), 0.35);
}
