#version 430
layout(vertices = 3) out;
in Corner {
    vec3 tint;
    flat int number;
} corners[];
out vec3 controlTint[];
patch out float brightness;

void main() {
    int own = gl_InvocationID;
    gl_out[gl_InvocationID].gl_Position = gl_in[own].gl_Position;
    controlTint[gl_InvocationID] = corners[own].tint;
    barrier();
    float neighbour = controlTint[(own + 1) % 3].g;
    if (own == 0) {
        gl_TessLevelInner[0] = 3.0;
        gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = 2.0;
        gl_TessLevelOuter[2] = float(2 + corners[2].number);
        brightness = 0.5 + 0.5 * neighbour;
    }
}
