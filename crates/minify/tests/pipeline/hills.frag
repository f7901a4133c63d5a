#version 430
in vec3 faceTint;
layout(location = 0) out vec4 colour;
layout(std430, binding = 0) readonly buffer Sums {
    uint total;
    uint running[];
};
layout(binding = 0, r32ui) readonly uniform uimage2D marks;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float stripe = float(running[pixel.x % running.length()] % 7u) / 7.0;
    float check = float(imageLoad(marks, pixel & 7).x % 5u) / 5.0;
#ifdef NIGHT
    vec3 shade = faceTint.bgr * 0.5;
#else
    vec3 shade = faceTint;
#endif
    colour = vec4(shade * (0.6 + 0.2 * stripe + 0.2 * check), 1.0);
}
