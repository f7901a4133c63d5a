#version 300 es
#define MIX(a, b) mix(a, b, .5)
#if defined(GL_ES) && __VERSION__ >= 300
precision highp float;
#endif
struct Ray { vec3 at, way; float reach[2]; };
const int N = 1 + (2 << 1) % 3;
uniform sampler2D wood;
uniform float time;
out vec4 colour;
float step_(inout Ray ray, out uint bits) { bits = 0xfu ^ uint(ray.at.x); return ray.reach[N & 1]++; }
void main() {
    Ray ray = Ray(vec3(gl_FragCoord.xy, 1), vec3(0), float[2](1., 2e1));
    mat3x2 turn = mat3x2(1);
    uint bits;
    for (int i = 0; i < N; ++i) switch (i) { case 0: continue; default: ray.at.zx += turn * ray.way; }
    do ray.way *= step_(ray, bits); while (bits > 3u);
    if (any(lessThan(ray.at, ray.way))) discard;
    colour = time > 1. ? MIX(texture(wood, ray.at.xy), vec4(dFdx(time))) : vec4(ray.reach.length());
}
