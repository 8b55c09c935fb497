// A square that faces the eye, for mark.frag.
#pragma include "../records.glsl"
#pragma include "shapes.glsl"
#pragma include "view.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec3 p3d_Vertex;  // which corner, and of which quad
out vec2 point;      // -1 to 1 across the square
flat out vec4 paint;
flat out int shape;

vec3 seen(vec3 place) {
    return (p3d_ModelViewMatrix * vec4(place, 1)).xyz;
}

void billboard(vec3 centre, float radius, float turn) {
    point = p3d_Vertex.xy;
    vec2 corner = radius * mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * point;
    gl_Position = p3d_ProjectionMatrix * vec4(centre + vec3(corner, 0), 1);
}

// Behind both fighters, so that it hides neither, but in front of Fever's waves.
void set_behind(vec3 centre) {
    vec4 further = p3d_ProjectionMatrix * vec4(centre + normalize(centre), 1);
    gl_Position.z = max(0.946, further.z / further.w) * gl_Position.w;
}

void set_in_front() {
    gl_Position.z = -0.999 * gl_Position.w;
}
