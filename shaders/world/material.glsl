// An artist's material. See `Material` in game/render/meshes.py.
uniform sampler2D p3d_Texture0;
uniform float cutoff;
in vec2 uv;

vec3 texel() {
    vec4 found = texture(p3d_Texture0, uv);
#ifdef CUT_OUT
    // A shader that may discard is run even for what is hidden, so only cut-out materials have one.
    if (found.a < cutoff) discard;
#endif
    return found.rgb;
}
