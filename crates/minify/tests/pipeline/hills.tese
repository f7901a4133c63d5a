#version 430
layout(triangles, equal_spacing) in;
in vec3 controlTint[];
patch in float brightness;
out vec3 surfaceTint;

void main() {
    gl_Position = vec4(0.0);
    surfaceTint = vec3(0.0);
    for (int index = 0; index < 3; index++) {
        float weight = gl_TessCoord[index];
        gl_Position += weight * gl_in[index].gl_Position;
        surfaceTint += weight * controlTint[index] * brightness;
    }
}
