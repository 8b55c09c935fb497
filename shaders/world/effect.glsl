// Placing an effect in the eye's space. Its record is a place and size, a paint, and a style.
#define RECORD 3
#pragma include "../records.glsl"
#pragma include "view.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec3 p3d_Vertex;  // which corner, and of which quad

const float TAU = 6.283185;

vec3 seen(vec3 place) {
    return (p3d_ModelViewMatrix * vec4(place, 1)).xyz;
}

void put(vec3 centre, vec2 offset, float turn) {
    vec2 turned = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * offset;
    gl_Position = p3d_ProjectionMatrix * vec4(centre + vec3(turned, 0), 1);
}

// Behind both fighters, so that it hides neither, but in front of Fever's waves.
void set_behind(vec3 centre) {
    vec4 further = p3d_ProjectionMatrix * vec4(centre + normalize(centre), 1);
    gl_Position.z = max(0.946, further.z / further.w) * gl_Position.w;
}

void set_in_front() {
    gl_Position.z = -0.999 * gl_Position.w;
}
