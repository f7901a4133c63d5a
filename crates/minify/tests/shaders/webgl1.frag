#ifdef GL_ES
precision mediump float;
#endif
// WebGL 1 wants constant loop bounds.
uniform vec2 resolution;
uniform float time;
const int RINGS = 4;
const float GAP = 0.123456;
void main(void) {
    lowp float glow = 0.0;
    vec2 at = gl_FragCoord.xy / resolution.xy;
    for (int ring = 0; ring < RINGS; ring += 1) {
        glow += GAP * abs(sin(time + length(at) * float(ring) / GAP));
    }
    gl_FragColor = vec4(glow, at.x, at.y * GAP, 1.0);
}
