#version 430
// One patch of three corners, with no vertex buffer.
layout(std140, binding = 1) uniform Camera {
    mat4 projection;
    float zoom, unusedPadding;
    vec2 shift;
};
uniform float swell;
out Corner {
    vec3 tint;
    flat int number;
} corner;

vec2 around(float angle) { return vec2(cos(angle), sin(angle)); }

void main() {
    float angle = float(gl_VertexID) * 2.0944;
    vec2 place = around(angle) * zoom * swell + shift;
    corner.tint = 0.5 + 0.5 * cos(angle + vec3(0.0, 2.0, 4.0));
    corner.number = gl_VertexID;
    gl_Position = projection * vec4(place, 0.0, 1.0);
}
