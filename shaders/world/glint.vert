#version 150
// The ring round a fist on its way.
#pragma include "billboard.glsl"
#pragma include "in_view.glsl"
flat out float glowing;

void main() {
    vec4 place = field(0);
    vec3 centre = seen(place.xyz);
    // Close to the eye it stops growing, as a glove does, and thins so as not to flash.
    float room = min(1.0, length(centre) / 1.05);
    paint = field(1) * vec4(1, 1, 1, mix(0.5, 1.0, smoothstep(0.7, 1.3, length(centre))));
    centre.x += into_view(centre);
    // Its points reach into the corners of a smaller square.
    point = 0.74 * mat2(1, 1, -1, 1) * p3d_Vertex.xy / sqrt(2);
    put(centre, place.w * room * point, field(2).x);
    // Just behind its fist, wherever `layered` in bones.glsl has put that.
    vec4 beyond = p3d_ProjectionMatrix * vec4(centre + 0.2 * normalize(centre), 1);
    bool facing_eye = normalize(p3d_ModelViewMatrix[1].xyz).z < -0.95;
    gl_Position.z = min(beyond.z / beyond.w, facing_eye ? 0.715 : 1) * gl_Position.w;
    // In front of everything, its glow would hide the fist.
    glowing = 1 - field(2).y;
    if (glowing == 0) set_in_front();
}
