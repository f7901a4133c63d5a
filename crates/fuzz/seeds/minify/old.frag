#ifdef FAST
#define STEPS 2
#else
#define STEPS 4
#endif
varying vec2 at;
float twice(float x) { float y = -x; return x - -y * (1.0 + 1.0); }
void main() { float sum = 0.0; for (int i = 0; i < STEPS; i++) { if (at.x > sum) sum = sum + twice(at.y); else break; } gl_FragColor = vec4(sum, sum, sum, 1.0); }
