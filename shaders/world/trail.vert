#version 150
// A ribbon that widens and brightens towards its glove. A record is its points, and then its paint.
#define POINTS 12
#define RECORD (POINTS + 1)
#pragma include "../records.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec3 p3d_Vertex;  // which corner, and of which stretch
out vec2 point;
out vec4 paint;

const float WIDTH = 0.12;

vec3 seen(int number) {
    return (p3d_ModelViewMatrix * vec4(field(clamp(number, 0, POINTS - 1)).xyz, 1)).xyz;
}

void main() {
    int number = int(p3d_Vertex.z + 0.5 * p3d_Vertex.x + 0.5);
    float along = number / (POINTS - 1.0);
    vec3 place = seen(number), sideways = cross(seen(number + 1) - seen(number - 1), place);
    place += sideways / max(length(sideways), 1e-9) * WIDTH * along * p3d_Vertex.y;
    point = p3d_Vertex.xy;
    // Seen end on, a ribbon is only a tangle.
    float side_on = distance(normalize(seen(0)), normalize(seen(POINTS - 1)));
    paint = field(POINTS) * vec4(1, 1, 1, 0.85 * sqrt(along) * smoothstep(0.25, 0.45, side_on));
    gl_Position = p3d_ProjectionMatrix * vec4(place, 1);
    // Behind both fighters, so that it covers neither a face nor its own arm.
    gl_Position.z = 0.946 * gl_Position.w;
}
