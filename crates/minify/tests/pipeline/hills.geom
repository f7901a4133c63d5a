#version 430
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in vec3 surfaceTint[];
out vec3 faceTint;
uniform float swell;

void corner(vec4 place, vec3 tint) {
    gl_Position = place;
    faceTint = tint;
    EmitVertex();
}

void main() {
    vec4 centre = (gl_in[0].gl_Position + gl_in[1].gl_Position + gl_in[2].gl_Position) / 3.0;
    for (int index = 0; index < gl_in.length(); index++)
        corner(mix(centre, gl_in[index].gl_Position, swell), surfaceTint[index]);
    EndPrimitive();
}
