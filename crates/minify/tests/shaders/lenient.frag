#version 120
// Desktop GLSL: implicit conversions, old names, and globals that start from a clock.
uniform sampler2D iChannel0;
varying float t2;
float beat = t2 * 2, unused = 3;
float scale(float x, vec2 by) { return x * by.x / by.y; }
void main() {
    int n = int(gl_FragCoord.x);
    vec2 at = gl_FragCoord.xy / ivec2(24, 14);
    float ratio = float(n) / float(n + 2), third = 1.0 / 3.0, pick = n > 9 ? 1.0 : 2.0;
    vec3 noise = texture2D(iChannel0, at / 64).rgb;
    gl_FragData[0] = vec4(ratio * third + pick / 4, clamp(at.y, 0.0, 1.0) * sin(beat), noise.r * scale(1, at), 1);
}
