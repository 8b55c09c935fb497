// The final picture, which the meter and the window must both work out in the same way.
uniform sampler2D canvas;  // premultiplied

vec3 under_canvas(vec3 scene, vec2 place) {
    vec4 over = texture(canvas, place);
    return over.rgb + scene * (1.0 - over.a);
}

vec3 to_light(vec3 srgb) {
    srgb = min(srgb, vec3(1));
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(vec3(0.04045), srgb));
}

vec3 to_srgb(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, vec3(0.003)), vec3(1.0 / 2.4)) - 0.055;
    return mix(light * 12.92, curved, step(vec3(0.0031308), light));
}
